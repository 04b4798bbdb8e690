// One contest: entering it, playing its boards, its ranking, and what its organiser may do.

import { change, download, post } from "../client/api.js";
import { open } from "../client/owner.js";
import { action, address, confirmed, copyField, reopen } from "../ui/controls.js";
import { button, focusStart, h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";
import { outsideAddress, roomForm } from "../ui/room.js";
import { describeRegles } from "../ui/words.js";
import { entry, lookAt } from "./entry.js";
import { saveKey } from "./key.js";
import { Ranking, rankingTable } from "./ranking.js";
import { summaryOf, titreOf } from "./titre.js";

export async function showConcours({ root, signal, jeux }, id, invitation) {
  const jeu = jeux.find(({ nom }) => nom === "mastermind");
  const ranking = new Ranking(await open(`concours/${id}`, signal), signal, draw);
  const slip = invitation && (await lookAt(invitation, ranking));
  if (slip && slip.numero === ranking.concours.moi?.numero) return location.replace(`#${ranking.path}`);

  function draw() {
    const { concours } = ranking;
    render(root,
      h("header", { class: "hero" },
        h("h1", { tabindex: -1 }, titreOf(concours)),
        h("p", {}, summaryOf(concours)),
        h("p", { class: "muted" }, describeRegles(jeu, concours)),
      ),
      h("div", { class: "columns reversed" },
        h("div", { class: "stack" },
          concours.organisateur && organiserPanel(ranking),
          h("section", { class: "panel" }, entry(ranking, slip)),
        ),
        h("section", { class: "panel" },
          h("h2", {}, t("concours.ranking")),
          ranking.readable ? standings(ranking) : h("p", {}, t("concours.private")),
        ),
      ),
    );
  }

  setTitle(titreOf(ranking.concours));
  if (!ranking.readable) {
    draw();
    return focusStart(root);
  }
  try {
    await ranking.refresh();
    focusStart(root);
    await ranking.follow();
  } catch (error) {
    if (error.status !== 403) throw error;
    reopen(); // the place was removed, or has changed hands
  }
}

function standings(ranking) {
  const { concours: { id, regles, organisateur, sur_invitation }, rows, path, options } = ranking;
  const csv = `${path}/classement.csv?${new URLSearchParams({ separateur: t("csv.separator") })}`;
  const save = action(() => download(csv, `classement-${id}.csv`, options));
  return [
    rows.length ? rankingTable(ranking) : h("p", {}, t("concours.nobody")),
    ranking.more && ranking.extent.button(() => ranking.refresh()),
    h("p", { class: "muted" }, t("concours.scoring", { penalty: regles.tours_max + 1 })),
    h("div", { class: "row" },
      link(`#${path}/projection`, { class: "button" }, t("projection")),
      (organisateur || !sur_invitation) && button({ class: "quiet", onclick: save }, t("concours.csv")),
    ),
  ];
}

function organiserPanel(ranking) {
  const { concours: { statut, sur_invitation }, path, options } = ranking;
  const running = statut === "en_cours";
  const forAll = running && !sur_invitation;
  const close = action(async () => {
    if (!(await confirmed("concours.close"))) return;
    await post(`${path}/cloture`, undefined, options);
    await ranking.refresh();
  });
  const remove = action(async () => {
    if (!(await confirmed("concours.delete"))) return;
    await change("DELETE", path, undefined, options);
    location.replace("#concours");
  });
  return h("section", { class: "panel" },
    h("h2", {}, t("concours.organising")),
    running && sur_invitation && link(`#${path}/invitations`, { class: "button primary" }, t("invitations")),
    copyField(t("concours.link"), outsideAddress(path) ?? address(path), { class: forAll && "primary" }),
    running && roomForm(() => ranking.refresh()),
    h("p", { class: "muted" }, t("key.why")),
    button({ onclick: () => saveKey(ranking.concours, options.token) }, t("key.save")),
    h("div", { class: "row" },
      running && button({ class: "quiet", onclick: close }, t("concours.close")),
      button({ class: "quiet", onclick: remove }, t("concours.delete")),
    ),
  );
}

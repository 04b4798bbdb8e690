// One participant's boards, with a way to each that the reader may see.

import { change, get } from "../client/api.js";
import { open } from "../client/owner.js";
import { action, confirmed } from "../ui/controls.js";
import { button, focusStart, h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";
import { titreOf } from "./titre.js";

export async function showParticipant({ root, signal }, id, numero) {
  const { token, vue: concours } = await open(`concours/${id}`, signal);
  const path = `concours/${concours.id}`;
  const { nom, rang, total, profil, manches } = await get(`${path}/participants/${numero}`, { token, signal });

  const remove = action(async () => {
    if (!(await confirmed("participant.remove", { nom }))) return;
    await change("DELETE", `${path}/participants/${numero}`, undefined, { token, signal });
    location.replace(`#${path}`);
  });

  const board = ({ manche, score, id: partie }) => {
    const title = t("manche.title", { manche, last: concours.manches });
    const content = [h("small", {}, title), h("strong", {}, score ?? "…")];
    return partie ? link(`#parties/${partie}`, { class: "tile" }, content) : h("div", { class: "tile" }, content);
  };

  setTitle(nom);
  render(root,
    h("div", { class: "stack medium" },
      h("header", { class: "hero" },
        h("h1", { tabindex: -1 }, h("bdi", {}, nom)),
        h("p", {}, link(`#${path}`, {}, titreOf(concours))),
      ),
      h("section", { class: "panel" },
        h("p", {}, t("concours.standing", { nom, rang, total })),
        manches.length
          ? h("div", { class: "row" }, manches.map(board))
          : h("p", { class: "muted" }, t("participant.none")),
        h("div", { class: "row" },
          profil && link(`#profils/${profil}`, { class: "button" }, t("nav.profil")),
          concours.organisateur && concours.statut === "en_cours" &&
            button({ class: "quiet", onclick: remove }, t("participant.remove")),
        ),
      ),
    ),
  );
  focusStart(root);
}

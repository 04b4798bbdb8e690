// A profile: its ratings and statistics, and for one's own the ways to change it.

import { change, get } from "../client/api.js";
import { otherPeople } from "../client/person.js";
import { inBrowser } from "../client/storage.js";
import { action, confirmed, nomField } from "../ui/controls.js";
import { button, dataTable, focusStart, h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { format, t } from "../ui/langue.js";
import { classementHref, defiLink, dotted, label } from "../ui/words.js";
import { devicesPanel } from "./devices.js";

const COUNTS = ["parties", "victoires", "egalites", "defaites"];

export async function showProfil({ root, signal }, id) {
  const [profil, { profil: moi }] = await Promise.all([get(`profils/${id}`, { signal }), get("moi", { signal })]);
  const defi = profil.id !== moi?.id && h("p", { class: "row" }, defiLink(profil.id, profil.pseudo));
  setTitle(profil.pseudo);
  render(root, h("div", { class: "stack medium" }, heading(profil.pseudo), defi, record(profil)));
  focusStart(root);
}

export async function showMoi({ root, signal }) {
  let { profil } = await get("moi", { signal });
  const devices = h("section", { class: "panel" });
  const others = await otherPeople(profil, signal);

  function named(renamed) {
    profil = renamed;
    draw();
  }

  const erase = action(async () => {
    if (!(await confirmed("profil.erase"))) return;
    await change("DELETE", "moi", undefined, { signal });
    profil = null;
    draw();
  });

  const own = h("div", { class: "stack" });
  const draw = () => render(own,
    heading(profil?.pseudo ?? t("profil.yours")),
    profil && record(profil),
    h("section", { class: "panel" },
      !profil && h("p", {}, t("profil.why")),
      pseudoForm(profil, named, signal),
      profil && h("div", { class: "row" }, button({ class: "quiet", onclick: erase }, t("profil.erase"))),
    ),
  );

  setTitle(t("nav.profil"));
  draw();
  devicesPanel(devices, others, signal);
  root.append(h("div", { class: "stack medium" }, own, devices));
  focusStart(root);
}

/** Makes our profile, or renames it. `then` is given the result. */
export function pseudoForm(profil, then, signal) {
  const onsubmit = action(async (data) => {
    const moi = await change("PUT", "moi", { pseudo: data.get("nom") }, { signal });
    inBrowser.set("nom", moi.profil.pseudo);
    then(moi.profil);
  });
  return h("form", { class: "inline", onsubmit },
    nomField(t("profil.pseudo"), profil?.pseudo ?? inBrowser.get("nom")),
    h("button", { class: !profil && "primary" }, profil ? t("profil.rename") : t("profil.create")),
  );
}

function heading(text) {
  return h("h1", { class: "title", tabindex: -1 }, h("bdi", {}, text));
}

function record({ cotes, statistiques }) {
  const cote = ({ jeu, regles, cote, ecart, parties }) => link(classementHref(jeu, regles), { class: "tile" },
    h("small", {}, dotted(label("jeu", jeu), label(`regles.${jeu}`, regles))),
    h("strong", {}, String(cote)),
    h("small", {}, dotted(`± ${ecart}`, t("profil.rated", { n: parties }))),
  );
  const row = (line) => h("tr", {},
    h("th", { scope: "row" }, label("jeu", line.jeu), h("small", {}, label(`regles.${line.jeu}`, line.regles))),
    COUNTS.map((count) => h("td", {}, format(line[count]))),
  );
  const titles = [t("creation.jeu"), ...COUNTS.map((count) => t(`column.${count}`))];
  return h("section", { class: "panel" },
    h("h2", {}, t("profil.cotes")),
    cotes.length ? h("div", { class: "row" }, cotes.map(cote)) : h("p", { class: "muted" }, t("profil.noCote")),
    h("h2", {}, t("profil.statistiques")),
    statistiques.length
      ? dataTable({ class: "figures" }, titles, statistiques.map(row))
      : h("p", { class: "muted" }, t("profil.noStatistique")),
  );
}

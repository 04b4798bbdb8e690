// The leaderboard of a rated game under one rule set.

import { getPages } from "../client/api.js";
import { Extent } from "../ui/controls.js";
import { dataTable, focusStart, h, link, render, tag } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { format, t } from "../ui/langue.js";
import { classementHref, defiLink, label } from "../ui/words.js";

const PAGE = 50;

export async function showClassement({ root, signal, jeux }, nomJeu = "mastermind", regles = "classique") {
  const jeu = jeux.find(({ nom }) => nom === nomJeu);
  const tabs = (each) => each.presets("rapide").map(({ nom }, _, { length }) =>
    link(classementHref(each.nom, nom), { class: "button", "aria-current": each === jeu && nom === regles && "page" },
      length > 1 ? label(`regles.${each.nom}`, nom) : label("jeu", each.nom)));
  const extent = new Extent(`classement/${nomJeu}/${regles}`, PAGE, PAGE);

  async function draw() {
    const page = await getPages(`classement?jeu=${nomJeu}&regles=${regles}`, "classement", extent.most, { signal });
    const { classement, moi, curseur_suivant } = page;
    const below = moi && !classement.some(({ profil }) => profil === moi.profil);
    const row = ({ rang, profil, pseudo, cote, parties }) => h("tr", { class: profil === moi?.profil && "mine" },
      h("td", { "data-rang": rang }, format(rang)),
      h("th", { scope: "row" },
        link(`#profils/${profil}`, {}, h("bdi", {}, pseudo)),
        profil === moi?.profil && tag(t("tag.you")),
      ),
      h("td", {}, h("strong", {}, String(cote))),
      h("td", {}, format(parties)),
      h("td", {}, profil !== moi?.profil && defiLink(`${profil}/${jeu.prefix}`, pseudo)),
    );
    const titles = ["rang", "nom", "cote", "parties"].map((column) => t(`column.${column}`));
    titles.push(h("span", { class: "sr-only" }, t("defi")));
    render(root,
      h("div", { class: "stack medium" },
        h("h1", { class: "title", tabindex: -1 }, t("classement", { jeu: label("jeu", nomJeu) })),
        h("div", { class: "row" }, jeux.filter(({ rated }) => rated).map(tabs)),
        h("section", { class: "panel" },
          classement.length
            ? dataTable({ class: "figures ranking leaders" }, titles, [...classement, ...(below ? [moi] : [])].map(row))
            : h("p", {}, t("classement.empty")),
          curseur_suivant && extent.button(draw),
          h("p", { class: "muted" }, t("classement.how")),
          link(`#rapide/${jeu.prefix}/${regles}`, { class: "button primary" }, t("rapide.find")),
        ),
      ),
    );
  }

  setTitle(t("nav.classement"));
  await draw();
  focusStart(root);
}

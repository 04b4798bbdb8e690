// Pegs and indicators. A peg bears its number and an indicator has a shape, so neither relies on colour.

import { h, times } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { label } from "../ui/words.js";

/** `couleurs` is the list of GET /regles. With no `couleur`, this is an empty hole. */
export function jeton(couleurs, couleur) {
  const number = couleurs.findIndex(({ nom }) => nom === couleur) + 1;
  return h("span", { class: "jeton", "data-couleur": couleur, "data-key": couleur }, number || null);
}

export function code(couleurs, jetons, taille = jetons.length) {
  return h("span", { class: "code", role: "img", "aria-label": describeCode(jetons) || t("code.empty") },
    times(taille, (index) => jeton(couleurs, jetons[index])));
}

export function indicateurs(ligne, taille) {
  const meaning = ligne ? { role: "img", "aria-label": describeScore(ligne), title: describeScore(ligne) } : {};
  return h("span", { class: "indicateurs", ...meaning },
    times(taille, (index) => indicateur(ligne?.indicateurs[index])));
}

export function indicateur(kind) {
  return h("span", { class: "indicateur", "data-indicateur": kind });
}

export function describeCode(jetons) {
  return jetons.map((couleur) => label("couleur", couleur)).join(", ");
}

export function describeScore({ bonne_place, bonne_couleur }) {
  return `${t("score.bonne_place", { n: bonne_place })}, ${t("score.bonne_couleur", { n: bonne_couleur })}`;
}

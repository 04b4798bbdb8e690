// Playing cards, with the faces of the reader's country: in France V, D and R, and 1 for the ace.

import { h } from "../ui/dom.js";
import { has, t } from "../ui/langue.js";

const AS_TEXT = "\uFE0E"; // or phones draw the suit as an emoji

/** A face-down card is null. */
export function drawCarte(carte) {
  const picture = { role: "img", "aria-label": describeCarte(carte) };
  if (!carte) return h("span", { class: "carte cachee", ...picture });
  const suit = carte.texte.at(-1) + AS_TEXT;
  const corner = () => h("span", { class: "corner" }, honour("face", carte), h("br"), suit);
  return h("span", { class: "carte", "data-couleur": carte.couleur, ...picture },
    corner(), h("span", { class: "pip" }, suit), corner());
}

export function describeCarte(carte) {
  if (!carte) return t("carte.hidden");
  return t("carte", { valeur: honour("valeur", carte), couleur: t(`enseigne.${carte.couleur}`) });
}

function honour(kind, { valeur, force }) {
  return has(`${kind}.${valeur}`) ? t(`${kind}.${valeur}`) : force;
}

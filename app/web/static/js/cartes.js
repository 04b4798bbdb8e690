// Playing cards, with the French faces: V, D and R for jack, queen and king, and 1 for the ace.

import { h } from "./dom.js";

const SUITS = { PIQUE: "spades", COEUR: "hearts", CARREAU: "diamonds", TREFLE: "clubs" };
const HONOURS = { VALET: "jack", DAME: "queen", ROI: "king", AS: "ace" };
const AS_TEXT = "\uFE0E"; // or phones draw the suit as an emoji

/** A face-down card is null. */
export function drawCarte(carte) {
  const picture = { role: "img", "aria-label": describeCarte(carte) };
  if (!carte) return h("span", { class: "carte cachee", ...picture });
  const [rank, suit] = [carte.texte.slice(0, -1), carte.texte.at(-1) + AS_TEXT];
  const corner = () => h("span", { class: "corner" }, rank, h("br"), suit);
  return h("span", { class: "carte", "data-couleur": carte.couleur, ...picture },
    corner(), h("span", { class: "pip" }, suit), corner());
}

export function describeCarte(carte) {
  return carte ? `${HONOURS[carte.valeur] ?? carte.force} of ${SUITS[carte.couleur]}` : "face down";
}

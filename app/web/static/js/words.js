// The phrases that several screens share.

import { duration } from "./clock.js";

const LIST = new Intl.ListFormat("en-GB");

export function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export function noms(partie, sieges) {
  return LIST.format(partie.joueurs.filter(({ siege }) => sieges.includes(siege)).map(({ nom }) => nom));
}

export function libelle(choices, nom) {
  return choices.find((choice) => choice.nom === nom)?.libelle ?? nom;
}

/** Takes a view, or an entry of a listing. */
export function describeRegles(jeu, { regles, delai, entrainement }) {
  const parts = [
    libelle(jeu.menus.regles, regles.nom),
    ...jeu.describe(regles),
    delai && `${duration(delai)} a move`,
    entrainement && "practice: the creator knows the draw",
  ];
  return parts.filter(Boolean).join(" · ");
}

// A rule set's options as form fields, built from GET /regles alone.

import { field, h, select } from "./dom.js";

export function optionFields(jeu, preset) {
  return optionsOf(jeu, preset).map(({ nom, libelle, min, max, valeurs, libelles }) => {
    const value = preset.options[nom];
    const control = valeurs
      ? select({ name: nom }, valeurs.map((valeur, index) => ({ nom: valeur, libelle: libelles[index] })), value)
      : h("input", { type: "number", name: nom, min, max, value, required: true });
    return h("div", { lang: "fr" }, field(libelle, control));
  });
}

/** The server reads numbers and booleans from strings, so form values go as they are. */
export function readOptions(jeu, preset, data) {
  return Object.fromEntries(optionsOf(jeu, preset).map(({ nom }) => [nom, data.get(nom)]));
}

/** The number of players is asked for with the company. */
function optionsOf(jeu, preset) {
  return jeu.menus.options.filter(({ nom }) => nom in preset.options && nom !== "nb_joueurs");
}

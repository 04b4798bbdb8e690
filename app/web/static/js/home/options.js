// A rule set's options as form fields, built from GET /regles.

import { field, h, select } from "../ui/dom.js";
import { choiceLabel, label } from "../ui/words.js";

export function optionFields(jeu, preset, values = preset.options) {
  const fields = optionsOf(jeu, preset).map(({ nom, min, max, valeurs }) => {
    const value = values[nom];
    const choices = valeurs?.map((valeur) => ({ nom: valeur, libelle: choiceLabel(jeu, nom, valeur) }));
    const name = fieldName(jeu, nom);
    const control = choices
      ? select({ name }, choices, value)
      : h("input", { type: "number", name, min, max, value, required: true });
    return field(label(`option.${jeu.nom}`, nom), control);
  });
  return h("div", { class: "contents", "data-key": `${jeu.nom} ${preset.nom}` }, fields);
}

/** The rules, as a view would have them. */
export function readOptions(jeu, preset, data) {
  const read = ({ nom, valeurs }) => {
    const text = data.get(fieldName(jeu, nom));
    return [nom, valeurs ? valeurs.find((valeur) => String(valeur) === text) : Number(text)];
  };
  return { nom: preset.nom, ...Object.fromEntries(optionsOf(jeu, preset).map(read)) };
}

/** A browser cannot point at a wrong value that is folded away. */
export function unfoldWhenInvalid(form) {
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);
}

/** The number of players is asked for with the company. */
function optionsOf(jeu, preset) {
  return jeu.menus.options.filter(({ nom }) => nom in preset.options && nom !== jeu.sieges.option);
}

/** An author may give an option the name of one of the form's own fields, such as `mode`. */
function fieldName(jeu, nom) {
  return jeu.menus.coups ? `option-${nom}` : nom;
}

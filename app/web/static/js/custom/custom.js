// A game from one file, as the screens around a table know it. All of it comes from its part of GET /regles.

import { h } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { describeOptions, label, learn } from "../ui/words.js";
import { Board } from "./board.js";

export function customJeu(nom, menus) {
  learnWords(nom, menus);
  return {
    nom,
    menus,
    prefix: menus.prefixe,
    sieges: { usual: menus.nb_sieges, option: menus.options.find((each) => each.nom === "nb_sieges")?.nom },
    rated: menus.classable,
    emblem: () => h("span", { class: "monogram" }, [...menus.titre][0]),
    presets: (mode) => (mode === "rapide" && !menus.rapide ? [] : menus.regles),
    describe(regles, changed) {
      return describeOptions(this, regles, changed);
    },
    beforeSitting: () => ({}),
    createBoard: (table) => new Board(table),
  };
}

function learnWords(jeu, { titre, description, regles, options, bots, fins }) {
  learn("jeu", jeu, titre);
  learn("pitch", jeu, description);
  for (const { nom } of regles) learn(`regles.${jeu}`, nom, label("regles.mastermind", nom));
  for (const { nom, libelle } of bots) learn("bot", nom, libelle);
  for (const [motif, words] of Object.entries(fins)) learn(`motif.${jeu}`, motif, words);
  for (const { nom, libelle, valeurs = [] } of options) {
    learn(`option.${jeu}`, nom, libelle);
    for (const valeur of valeurs) {
      const yesOrNo = valeur ? t("custom.yes") : t("custom.no");
      learn(`choice.${jeu}.${nom}`, valeur, typeof valeur === "boolean" ? yesOrNo : valeur);
    }
  }
}

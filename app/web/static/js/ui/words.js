// The phrases that several screens share.

import { link } from "./dom.js";
import { has, locale, t } from "./langue.js";

/** A bot that was given no name goes by its kind, as the API spells it: "debutant", then "debutant 2". */
export function nomOf({ nom, bot }) {
  return bot && nom.replace(/ \d+$/, "") === bot ? nom.replace(bot, label("bot", bot)) : nom;
}

export function noms(partie, sieges) {
  return listed(partie.joueurs.filter(({ siege }) => sieges.includes(siege)).map(nomOf));
}

export function listed(names) {
  return new Intl.ListFormat(locale()).format(names);
}

/**
 * `whom` is a profile's id, which may be followed by a game's prefix, or by the path of a game to play again.
 * `text` is for where the name does not stand beside it.
 */
export function defiLink(whom, nom, text = t("defi")) {
  return link(`#defi/${whom}`, { class: "button defi", "aria-label": t("defi.named", { nom }) }, text);
}

const learnt = new Map();

/** Gives `label` the words of a game's author. They are in no language file, and have no parameters. */
export function learn(kind, nom, text) {
  learnt.set(`${kind}.${nom}`, text);
}

/** The API may gain values: one that we have no words for is shown as it comes, or as `otherwise`. */
export function label(kind, nom, otherwise = String(nom)) {
  return has(`${kind}.${nom}`) ? t(`${kind}.${nom}`) : (learnt.get(`${kind}.${nom}`) ?? otherwise);
}

/** The value of one of a game's options. */
export function choiceLabel(jeu, option, valeur) {
  return label(`choice.${jeu.nom}.${option}`, valeur, label(`choice.${option}`, valeur));
}

export function describeOptions(jeu, regles, options) {
  return options.map((nom) => t("regles.option", {
    option: label(`option.${jeu.nom}`, nom),
    valeur: typeof regles[nom] === "number" ? regles[nom] : choiceLabel(jeu, nom, regles[nom]),
  }));
}

export function classementHref(jeu, regles) {
  return jeu === "mastermind" ? `#classement/${regles}` : `#classement/${jeu}/${regles}`;
}

/** A menu of GET /regles, in our language. */
export function labelled(kind, choices) {
  return choices.map(({ nom }) => ({ nom, libelle: label(kind, nom) }));
}

export function dotted(...parts) {
  return parts.flat().filter(Boolean).join(" · ");
}

/** In the largest unit that divides it: "5 minutes", "1 day". */
export function span(seconds) {
  const units = Object.entries({ day: 86400, hour: 3600, minute: 60, second: 1 });
  const [unit, size] = units.find(([, each]) => seconds % each === 0);
  return new Intl.NumberFormat(locale(), { style: "unit", unit, unitDisplay: "long" }).format(seconds / size);
}

export function dateAndTime(date) {
  return new Date(date).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** Takes a view, an entry of a listing, or a contest. */
export function describeRegles(jeu, { regles, delai, entrainement, classee }) {
  const usual = jeu.menus.regles.find(({ nom }) => nom === regles.nom)?.options ?? {};
  const changed = Object.keys(usual).filter((nom) => nom !== jeu.sieges.option && regles[nom] !== usual[nom]);
  const name = label(`regles.${jeu.nom}`, regles.nom);
  return dotted(
    changed.length ? t("regles.modified", { regles: name }) : name,
    jeu.describe(regles, changed),
    delai && t("clock.perMove", { span: span(delai) }),
    entrainement && t("regles.entrainement"),
    classee && t("regles.classee"),
  );
}

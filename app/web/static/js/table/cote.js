// What a rated game did to our rating. A view does not say, so the profile is read before the end and after.

import { get } from "../client/api.js";
import { inBrowser, inTab } from "../client/storage.js";
import { h, link } from "../ui/dom.js";
import { locale, t } from "../ui/langue.js";
import { classementHref } from "../ui/words.js";

const UNRATED = { cote: 1500, parties: 0 };
const ESTABLISHED = 5; // rated games, after which a player is no longer a newcomer
const CEILING = 1600; // the highest rating that games against newcomers give

/** Call it at each stage of the game. */
export async function noteCote(table) {
  const { partie, token, signal } = table;
  const stage = partie.resultat ? "after" : "before";
  if (!partie.classee || !partie.mes_sieges.length || noted(partie)[stage]) return;
  const { profil } = await get("moi", { token, signal });
  if (!profil) return;
  const coteOf = ({ cotes }) =>
    cotes.find(({ jeu, regles }) => jeu === partie.jeu && regles === partie.regles.nom) ?? UNRATED;
  const { cote, parties } = coteOf(profil);
  const other = stage === "after" && partie.joueurs.find((each) => each.profil && each.profil !== profil.id);
  const opponent = other && (await get(`profils/${other.profil}`, { signal }).catch(() => null)); // it may be erased
  const newcomer = Boolean(opponent) && coteOf(opponent).parties <= ESTABLISHED; // this game is counted by now
  inTab.setJson(`cote.${partie.id}`, { ...noted(partie), [stage]: { cote, parties, newcomer } });
  table.draw();
}

/** The change is this game's only if no other was rated in between. */
export function drawCote(partie) {
  const { before, after } = noted(partie);
  if (!partie.classee || !after) return null;
  const signed = new Intl.NumberFormat(locale(), { signDisplay: "always" });
  const text = after.parties === before?.parties + 1
    ? t("cote.change", { from: `${before.cote}`, to: `${after.cote}`, by: signed.format(after.cote - before.cote) })
    : t("cote.now", { cote: `${after.cote}` });
  const isHeld = after.newcomer && after.cote === before?.cote &&
    (before.parties >= ESTABLISHED || after.cote >= CEILING);
  return h("p", { class: "cote" },
    link(classementHref(partie.jeu, partie.regles.nom), {}, text),
    isHeld && h("small", {}, t("cote.newcomer")),
  );
}

/** A view does not say that it is a quick game's, so the search notes the one that it found. */
export function noteRapide({ id, classee }) {
  inBrowser.setJson("rapide", { id, classee });
}

/** For a game that its players may have expected to be rated. */
export function whyUnrated({ jeu, partie: { id, classee, precedente, joueurs, mes_sieges } }) {
  if (classee || !jeu.rated || !mes_sieges.length) return null;
  const rapide = inBrowser.getJson("rapide");
  const isBetweenProfiles = new Set(joueurs.map(({ profil }) => profil).filter(Boolean)).size === 2;
  if (precedente) return isBetweenProfiles && t("unrated.revanche");
  if (rapide?.id !== id) return null;
  if (rapide.classee) return t("unrated.unplayed");
  return isBetweenProfiles ? t("unrated.enough") : t("unrated.profiles");
}

function noted({ id }) {
  return inTab.getJson(`cote.${id}`) ?? {};
}

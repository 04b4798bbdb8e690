// What a rated game did to our rating. A view does not say, so the profile is read before the end and after.

import { get } from "../client/api.js";
import { inTab } from "../client/storage.js";
import { h, link } from "../ui/dom.js";
import { locale, t } from "../ui/langue.js";
import { classementHref } from "../ui/words.js";

const UNRATED = { cote: 1500, parties: 0 };

/** Call it at each stage of the game. */
export async function noteCote(table) {
  const { partie, token, signal } = table;
  const stage = partie.resultat ? "after" : "before";
  if (!partie.classee || !partie.mes_sieges.length || noted(partie)[stage]) return;
  const { profil } = await get("moi", { token, signal });
  if (!profil) return;
  const own = profil.cotes.find(({ jeu, regles }) => jeu === partie.jeu && regles === partie.regles.nom);
  const { cote, parties } = own ?? UNRATED;
  inTab.setJson(`cote.${partie.id}`, { ...noted(partie), [stage]: { cote, parties } });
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
  return h("p", { class: "cote" }, link(classementHref(partie.jeu, partie.regles.nom), {}, text));
}

function noted({ id }) {
  return inTab.getJson(`cote.${id}`) ?? {};
}

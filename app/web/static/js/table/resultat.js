// The end of a game: who won and why, the rematch, the export.

import { afterManche } from "../concours/manche.js";
import { action, confirmed } from "../ui/controls.js";
import { button, h, link } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { defiLink, label, listed, noms } from "../ui/words.js";
import { tableDeleteButton } from "./deletion.js";

export function resultatStatus(partie) {
  const { motif } = partie.resultat;
  const words = label(`motif.${partie.jeu}`, motif, label("motif", motif, null)); // the API may gain motifs
  return words ? t("resultat", { verdict: verdict(partie), motif: words }) : verdict(partie);
}

export function verdict(partie) {
  const { issue, gagnants } = partie.resultat;
  if (issue === "victoire") return t("verdict.victoire", { nom: noms(partie, gagnants), n: gagnants.length });
  return issue === "egalite" ? t("verdict.egalite", { noms: noms(partie, gagnants) }) : t("verdict.defaite");
}

/** Sits down at the rematch of `before`, and opens it if need be. Gives the answer, or null. */
export async function takeRevanche(table, before) {
  const secrets = [];
  for (const siege of before.mes_sieges) {
    const choice = await table.jeu.beforeSitting(before.regles, noms(before, [siege]));
    if (!choice) return null;
    secrets.push(choice.secret ?? null);
  }
  const body = secrets.some(Boolean) ? { secret: secrets.length > 1 ? secrets : secrets[0] } : {};
  return table.act("revanche", body, `${table.jeu.prefix}/${before.id}`);
}

export function hasDeclined(before, revanche) {
  return revanche.invites.some(({ siege, refus }) => refus && before.mes_sieges.includes(siege));
}

export function afterwards(table) {
  const { jeu, partie, path, next } = table;
  const declined = next && hasDeclined(partie, next);
  const refusers = next?.invites.filter(({ refus }) => refus).map(({ pseudo }) => pseudo) ?? [];
  const refusal = declined
    ? t("revanche.declined")
    : refusers.length > 0 && t("lobby.declinedRevanche", { noms: listed(refusers), n: refusers.length });
  const seated = partie.mes_sieges.length > 0 && !partie.concours;
  const offered = next && (table.can("refus") || next.mes_sieges.length > 0);
  const decline = action(async () => {
    if ((await confirmed("decline")) && (await table.act("refus"))) await table.lookAgain();
  });
  const opponents = partie.joueurs.filter(({ siege, profil }) => profil && !partie.mes_sieges.includes(siege));
  const revanche = action(async () => {
    const answer = await takeRevanche(table, partie);
    if (answer && !table.signal.aborted) location.hash = `${jeu.prefix}/${answer.id}`;
  });
  // The rematch does not take the focus: one Enter too many would skip the result.
  return h("div", { class: "row centred" },
    table.manche && afterManche(table),
    refusal && h("p", { class: "muted" }, refusal),
    !refusal && seated && button({ class: "primary", "aria-live": "polite", onclick: revanche },
      offered ? t("revanche.join") : t("revanche")),
    !declined && offered && table.can("refus") && button({ onclick: decline }, t("revanche.decline")),
    seated && opponents.map(({ profil, nom }) => defiLink(`${profil}/${path}`, nom, t("defi.named", { nom }))),
    !seated && partie.revanche &&
      link(`#${jeu.prefix}/${partie.revanche}`, { class: "button" }, t("revanche.watch")),
    link(`${path}/export`, { class: "button quiet", download: `${jeu.nom}-${partie.id}.json` }, t("export")),
    tableDeleteButton(table),
  );
}

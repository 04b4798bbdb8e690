// What a table says that its view does not hold: its contest, its rematch, and why a player of ours is out.

import { get } from "../client/api.js";
import { loadManche } from "../concours/manche.js";
import { findChallengeFrom } from "../home/rows.js";

const PAGE = 1000; // events

export async function readContext(prefix, partie, options) {
  const path = `${prefix}/${partie.id}`;
  const [manche, next, closed, timedOut, crossed] = await Promise.all([
    partie.concours && loadManche(partie, options),
    revancheOf(prefix, partie, options),
    wasClosed(path, partie, options),
    findTimedOut(path, partie, options),
    findCrossed(partie, options),
  ]);
  return { manche, next, closed, timedOut, crossed };
}

/** Whether the context can have changed between two views. */
export function isOutdated(before, after) {
  return Boolean(after.resultat) || before.statut !== after.statut || ownLeft(after).length > ownLeft(before).length;
}

/** The rematch's view, or null if it has been deleted. */
async function revancheOf(prefix, { revanche, mes_sieges }, options) {
  if (revanche && mes_sieges.length) return get(`${prefix}/${revanche}`, options).catch(orNull);
}

/** A board that its contest's close stops has the same `motif` as one whose own clock ran out. */
async function wasClosed(path, { concours, resultat, delai, version }, options) {
  if (!concours || resultat?.motif !== "delai") return false;
  if (!delai) return true;
  const contest = await get(`concours/${concours}`, options).catch(orNull);
  const [end] = (await get(`${path}/evenements?apres=${version - 1}`, options)).evenements;
  return !contest || Date.parse(end.date) >= Date.parse(contest.date_fin);
}

/** Our seats that ran out of time. With two players that ends the game, whose result says so. */
async function findTimedOut(path, partie, options) {
  const wanted = partie.joueurs.length > 2 ? ownLeft(partie) : [];
  const found = [];
  for (let end = partie.version; found.length < wanted.length && end > 0; end -= PAGE) {
    const query = `apres=${Math.max(0, end - PAGE)}&limite=${Math.min(end, PAGE)}`;
    const { evenements } = await get(`${path}/evenements?${query}`, options);
    found.push(...evenements.filter(({ type, siege }) => type === "abandon" && wanted.includes(siege)));
  }
  return found.filter(({ motif }) => motif === "delai").map(({ siege }) => siege);
}

/** A challenge to us from somebody whom this table is waiting for. */
function findCrossed({ invites, mes_sieges }, { signal }) {
  const awaited = invites.filter(({ profil, refus }) => profil && !refus).map(({ profil }) => profil);
  return mes_sieges.length && awaited.length ? findChallengeFrom(awaited, signal) : null;
}

function ownLeft({ joueurs, mes_sieges }) {
  return joueurs.filter(({ siege, abandon }) => abandon && mes_sieges.includes(siege)).map(({ siege }) => siege);
}

function orNull(error) {
  if (error.status !== 404) throw error;
  return null;
}

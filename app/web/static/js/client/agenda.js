// How many games wait for this person, whichever screen is shown.

import { get, pause } from "./api.js";
import { tokens } from "./keyring.js";
import { follow } from "./live.js";
import { isMyTurn } from "./owner.js";

/** A server may have further games, which this page cannot show. */
export const MINE = "moi/parties?jeu=mastermind,bataille";
const PATH = `${MINE}&limite=20`;
const REST = 1; // seconds: a run of quick moves is one piece of news

/** Fires "change" when any of their games has news. `detail` is the number that wait for them. */
export const agenda = new EventTarget();

export async function followAgenda(signal) {
  let marque, seen;

  async function onAnswer(first) {
    const others = await Promise.all(tokens().slice(1).map((token) => get(PATH, { token, signal })));
    const pages = [first, ...others];
    const marques = pages.map((page) => page.marque).join();
    marque = first.marque;
    if (marques === seen) return;
    const counts = await Promise.all(pages.map((page, n) => countTurns(page, tokens()[n], signal)));
    const detail = counts.reduce((sum, count) => sum + count, 0);
    seen = marques;
    agenda.dispatchEvent(new CustomEvent("change", { detail }));
    await pause(REST);
  }

  await onAnswer(await get(PATH, { signal }));
  await follow(PATH, { apres: () => marque, onAnswer, signal });
}

/** `nb_a_jouer` also counts the games that this page cannot show. Past a hundred, that matters little. */
async function countTurns({ parties, nb_a_jouer }, token, signal) {
  if (parties.filter(isMyTurn).length === nb_a_jouer) return nb_a_jouer;
  const turns = await get(`${MINE}&a_jouer=true&limite=100`, { token, signal });
  return turns.curseur_suivant ? nb_a_jouer : turns.parties.length;
}

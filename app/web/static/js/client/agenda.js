// How many games wait for this person, whichever screen is shown.

import { get, pause } from "./api.js";
import { tokens } from "./keyring.js";
import { follow, isPressing } from "./live.js";
import { isMyTurn } from "./owner.js";

/** A server may have further games, which this page cannot show. */
export const MINE = "moi/parties?jeu=mastermind,bataille";
const PATH = `${MINE}&limite=20`;
const REST = 1; // seconds: a run of quick moves is one piece of news

/** Fires "change" at any news. `detail` has the `turns` that wait for them, their `count`, and that of `challenges`. */
export const agenda = new EventTarget();

export async function followAgenda(signal) {
  let marque, seen, parties;

  async function onAnswer(first) {
    const others = await Promise.all(tokens().slice(1).map((token) => get(PATH, { token, signal })));
    const pages = [first, ...others];
    const marques = pages.map((page) => page.marque).join();
    marque = first.marque;
    parties = pages.flatMap((page) => page.parties);
    if (marques === seen) return;
    const found = await Promise.all(pages.map((page, n) => findTurns(page, tokens()[n], signal)));
    const challenges = sum(await Promise.all(pages.map((page, n) => countChallenges(page, tokens()[n], signal))));
    const count = sum(found.map((each) => each.count));
    const detail = { turns: found.flatMap((each) => each.turns), count, challenges };
    seen = marques;
    agenda.dispatchEvent(new CustomEvent("change", { detail }));
    await pause(REST);
  }

  // The game on the screen has a long poll of its own.
  const hurried = () => parties.some((partie) => isPressing(partie) && !location.hash.includes(partie.id));
  await onAnswer(await get(PATH, { signal }));
  await follow(PATH, { apres: () => marque, onAnswer, hurried, signal });
}

/** `nb_a_jouer` also counts the games that this page cannot show. Past a hundred, that matters little. */
async function findTurns({ parties, nb_a_jouer }, token, signal) {
  let page = { parties: parties.filter(isMyTurn) };
  if (page.parties.length !== nb_a_jouer) page = await get(`${MINE}&a_jouer=true&limite=100`, { token, signal });
  const turns = page.parties.map((partie) => ({ ...partie, token }));
  return { turns, count: page.curseur_suivant ? nb_a_jouer : turns.length };
}

async function countChallenges({ nb_invitations }, token, signal) {
  return nb_invitations && (await get(`${MINE}&invitation=true&limite=100`, { token, signal })).parties.length;
}

function sum(numbers) {
  return numbers.reduce((a, b) => a + b, 0);
}

// How many games wait for this person, whichever screen is shown.

import { get, pause } from "./api.js";
import { tokens } from "./keyring.js";
import { follow, isPressing } from "./live.js";
import { isMyTurn } from "./owner.js";

const PATH = "moi/parties?limite=20";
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
    const challenges = sum(pages.map((page) => page.nb_invitations));
    const detail = { turns: found.flat(), count: sum(pages.map((page) => page.nb_a_jouer)), challenges };
    seen = marques;
    agenda.dispatchEvent(new CustomEvent("change", { detail }));
    await pause(REST);
  }

  // The game on the screen has a long poll of its own.
  const hurried = () => parties.some((partie) => isPressing(partie) && !location.hash.includes(partie.id));
  await onAnswer(await get(PATH, { signal }));
  await follow(PATH, { apres: () => marque, onAnswer, hurried, signal });
}

async function findTurns({ parties, nb_a_jouer }, token, signal) {
  let page = { parties: parties.filter(isMyTurn) };
  if (page.parties.length !== nb_a_jouer) page = await get("moi/parties?a_jouer=true&limite=100", { token, signal });
  return page.parties.map((partie) => ({ ...partie, token }));
}

function sum(numbers) {
  return numbers.reduce((a, b) => a + b, 0);
}

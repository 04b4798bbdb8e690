// Who this browser is. Two people's tokens cannot be merged, so the one that has most comes first, and acts.

import { get, post, Problem, settle } from "./api.js";
import { forget, heirOf, keep, nameHeir, setShutOut, TOKEN, tokens } from "./keyring.js";
import { inBrowser } from "./storage.js";

const [NOTHING, GAMES, PROFILE] = [0, 1, 2];

/** Takes a code or a token, alone or in its link. Gives whether this browser is now that person. */
export async function linkTo(text) {
  const pasted = text.match(TOKEN)?.[0];
  const token = pasted ?? (await post("tokens", { liaison: text.trim().split("#liaison/").at(-1) })).token;
  if (!pasted) keep(token); // at once, since its code is spent
  const theirs = await describe({ bearer: token });
  if (pasted && theirs.holds === NOTHING) throw new Problem(403, { type: "acces-refuse" }, { path: "tokens" });

  const [own] = tokens();
  const ours = await describe({ token: own });
  const leads = theirs.holds >= ours.holds;
  if (leads) become(token, theirs.profil);
  else if (theirs.holds === NOTHING) forget(token);
  else keep(token);
  const redundant = ours.holds === NOTHING || (ours.profil && ours.profil.id === theirs.profil?.id);
  if (leads && redundant && own !== token) forget(own);
  setShutOut(null);
  return leads;
}

export function become(token, profil) {
  keep(token, 0);
  if (profil) inBrowser.set("nom", profil.pseudo);
}

/** After a rename on another device, the new pseudo becomes the name that this browser plays under. */
export async function syncNom(signal) {
  if (!tokens().length) return;
  const pseudo = (await get("moi", { signal })).profil?.pseudo ?? null;
  if (pseudo && pseudo !== inBrowser.get("pseudo")) inBrowser.set("nom", pseudo);
  inBrowser.set("pseudo", pseudo);
}

/** For a form that was filled in with our pseudo, which may have changed since. */
export async function latestNom(nom, signal) {
  if (nom !== inBrowser.get("pseudo")) return nom;
  await syncNom(signal);
  return inBrowser.get("pseudo") ?? nom;
}

/** Whoever else this browser can play as, besides our `own` profile: each a `token` and its `profil`, if any. */
export async function otherPeople(own, signal) {
  const read = async (token) => ({ token, ...(await describe({ token, signal })) });
  const held = await Promise.all(tokens().slice(1).map(read));
  const others = held.filter(({ profil, holds }) => holds !== NOTHING && !(profil && profil.id === own?.id));
  const distinct = new Map(others.map((each) => [each.profil?.id ?? each.token, each]));
  return [...distinct.values()].sort((a, b) => b.holds - a.holds);
}

/** Replaces every token. All heirs are named first, so that a page that is closed half way goes on at its next start. */
export async function shutOutOthers() {
  for (const token of tokens().filter((each) => !heirOf(each))) nameHeir(token, (await post("tokens")).token);
  await finishReplacing();
}

/** At the start. Gives whether a token that holds something has taken the place of one that does not. */
export async function tidy() {
  await finishReplacing();
  const [first, ...others] = tokens();
  if (!others.length || (await describe({ token: first })).holds !== NOTHING) return false;
  const [best] = await otherPeople(null);
  if (!best || tokens()[0] !== first) return false;
  become(best.token, best.profil);
  return true;
}

/** Forgets every token but those of the `spared` people. */
export function forgetAll(spared) {
  tokens().filter((token) => !spared.some((each) => each.token === token)).forEach(forget);
  inBrowser.set("heirs", null);
  inBrowser.set("pseudo", null);
  inBrowser.set("nom", spared[0]?.profil?.pseudo ?? null);
}

async function finishReplacing() {
  for (const token of tokens().filter(heirOf)) await settle(token);
}

async function describe(options) {
  const paths = ["moi", "moi/parties?limite=1", "concours?limite=1"];
  const [{ profil }, { parties }, { concours }] = await Promise.all(paths.map((path) => get(path, options)));
  if (profil) return { profil, holds: PROFILE };
  return { profil, holds: parties.length || concours.length ? GAMES : NOTHING };
}

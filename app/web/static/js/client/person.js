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
  setShutOut(false);
  return leads;
}

export function become(token, profil) {
  keep(token, 0);
  if (profil) inBrowser.set("nom", profil.pseudo);
}

/** The profiles of the other tokens, each with its token. */
export async function otherProfils(own, signal) {
  const read = async (token) => ({ token, ...(await get("moi", { token, signal })) });
  const held = (await Promise.all(tokens().slice(1).map(read))).filter(({ profil }) => profil && profil.id !== own?.id);
  return [...new Map(held.map((each) => [each.profil.id, each])).values()];
}

/** Replaces every token. All heirs are named first, so that a page that is closed half way goes on at its next start. */
export async function shutOutOthers() {
  for (const token of tokens()) nameHeir(token, (await post("tokens")).token);
  await finishReplacing();
}

/** At the start. Gives whether the browser has become somebody else. */
export async function tidy() {
  await finishReplacing();
  const [first, ...others] = tokens();
  if (!others.length || (await describe({ token: first })).holds !== NOTHING) return false;
  const held = await Promise.all(others.map(async (token) => ({ token, ...(await describe({ token })) })));
  const [best] = held.sort((a, b) => b.holds - a.holds);
  if (best.holds === NOTHING || tokens()[0] !== first) return false;
  become(best.token, best.profil);
  return true;
}

export function forgetAll() {
  tokens().forEach(forget);
  for (const key of ["heirs", "nom"]) inBrowser.set(key, null);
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

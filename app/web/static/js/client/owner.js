// Which of this browser's tokens to use for a game or a contest.

import { get, getPages } from "./api.js";
import { tokens } from "./keyring.js";

/** The token that has most to do there, and the view that it gets. */
export async function open(path, signal) {
  const held = tokens().length ? tokens() : [undefined];
  const views = await Promise.all(held.map(async (token) => ({ token, vue: await get(path, { token, signal }) })));
  const [best] = views.sort((a, b) => claim(b.vue) - claim(a.vue));
  if (claim(best.vue) || !best.vue.jeu) return best;

  // A view does not say who created a game, but its creator's list does.
  for (const other of views.slice(1)) {
    const { parties } = await getPages("moi/parties", "parties", Infinity, { token: other.token, signal });
    if (parties.some(({ id }) => id === best.vue.id)) return other;
  }
  return best;
}

/** Joins the lists of all tokens. Each item is given once, with the token that it came from. */
export async function getEveryones(path, name, most, signal) {
  const held = tokens().length ? tokens() : [undefined];
  const pages = await Promise.all(held.map((token) => getPages(path, name, most, { token, signal })));
  const items = pages.flatMap((page, index) => page[name].map((item) => ({ ...item, token: held[index] })));
  items.sort((a, b) => claim(a) - claim(b));
  return [...new Map(items.map((item) => [item.id, item])).values()];
}

export function isMyTurn({ mes_sieges = [], sieges_attendus }) {
  return mes_sieges.some((siege) => sieges_attendus.includes(siege));
}

function claim(vue) {
  if (isMyTurn(vue) || vue.organisateur) return 2;
  return vue.mes_sieges?.length || vue.actions?.includes("refus") || vue.moi ? 1 : 0;
}

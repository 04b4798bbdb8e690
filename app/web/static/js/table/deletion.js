// Deleting a game, which its creator may do unless somebody else has played in it.

import { change } from "../client/api.js";
import { action, confirmed } from "../ui/controls.js";
import { button } from "../ui/dom.js";
import { t } from "../ui/langue.js";

/** Deleting a challenge or a rematch that is yet to be answered is withdrawing it. */
export function isWithdrawable({ statut, invites }) {
  return statut === "en_attente" && invites.length > 0 && !invites.some(({ refus }) => refus);
}

/** `stem` is "delete" or "withdraw". `then` runs once it is gone. */
export function deleteButton({ path, token, stem, then }, attributes = {}, text = t(stem)) {
  const onclick = action(async () => {
    if (!(await confirmed(stem))) return;
    await change("DELETE", path, undefined, { token });
    await then();
  });
  return button({ class: "quiet", onclick, ...attributes }, text);
}

export function tableDeleteButton({ partie, path, token }) {
  const then = () => location.hash === `#${path}` && location.replace("#");
  const stem = isWithdrawable(partie) ? "withdraw" : "delete";
  return partie.supprimable && deleteButton({ path, token, stem, then });
}

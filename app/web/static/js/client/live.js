// Following a game, a list or a ranking. Each answer is the whole of it, so nothing can be missed.

import { attempt, get, pause, serverNow, withQuery } from "./api.js";
import { BEAT } from "./line.js";
import { holding } from "./tabs.js";

export const HOLD = 25; // seconds: under the idle timeout of common proxies
const GLANCE = { afterFailure: 0.5, visible: 2, hidden: 5 }; // seconds before a look that is not held
const PRESSING = 300; // seconds left on a clock

/**
 * `apres` gives the version or the marque that we have. It ends by throwing: `signal` aborted, or it is gone.
 * A lost answer is missed only at the end of its hold, which is therefore short while `hurried()`.
 */
export async function follow(path, { apres, onAnswer, hurried, token, signal }) {
  for (;;) {
    const front = holding("front");
    let answer = null;
    if (front) {
      const hold = hurried() ? BEAT : HOLD;
      const options = { token, signal, release: front, hold, copy: path };
      const held = attempt(withQuery(path, { attendre: hold, apres: apres() }), options);
      answer = await held.catch((error) => (error.unanswered ? null : pause(error.retryAfter || GLANCE.afterFailure)));
    } else {
      await pause(document.hidden ? GLANCE.hidden : GLANCE.visible);
    }
    // A plain read outlasts an outage, and its prompt answer is what takes the warning down.
    answer ??= await get(path, { token, signal });
    signal.throwIfAborted();
    await onAnswer(answer);
  }
}

/** Whether a clock is about to matter to us in that game. Takes a view, or a row of a list. */
export function isPressing({ delai, echeance, mes_sieges }) {
  return Boolean(delai && echeance && mes_sieges.length) && Date.parse(echeance) - serverNow() < (PRESSING + 1) * 1000;
}

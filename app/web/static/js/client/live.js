// Following a game, a list or a ranking. Each answer is the whole of it, so nothing can be missed.

import { attempt, get, pause, withQuery } from "./api.js";
import { holding } from "./tabs.js";

export const HOLD = 25; // seconds: under the idle timeout of common proxies
const MARGIN = 5; // seconds past the hold, after which the connection counts as dead
const GLANCE = { afterFailure: 0.5, visible: 2, hidden: 5 }; // seconds before a look that is not held

/** `apres` gives the version or the marque that we have. It ends by throwing: `signal` aborted, or it is gone. */
export async function follow(path, { apres, onAnswer, token, signal, hold = HOLD }) {
  for (;;) {
    const front = holding("front");
    const options = { token, signal, release: front, patience: hold + MARGIN };
    let answer = null;
    if (front) {
      const held = attempt(withQuery(path, { attendre: hold, apres: apres() }), options);
      answer = await held.catch((error) => pause(error.retryAfter || GLANCE.afterFailure));
    } else {
      await pause(document.hidden ? GLANCE.hidden : GLANCE.visible);
    }
    // A plain read outlasts an outage, and its prompt answer is what takes the warning down.
    answer ??= await get(path, { token, signal });
    signal.throwIfAborted();
    await onAnswer(answer);
  }
}

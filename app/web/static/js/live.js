// Following a game by long polling. Each answer is the whole view, so nothing can be missed.

import { get, pause } from "./api.js";

const HOLD = 25; // seconds: under the idle timeout of common proxies

/** Goes on after the end, which is how a rematch is noticed. Throws if the game is deleted. */
export async function follow(path, { version, onPartie, onOutage, signal }) {
  let outage = null;
  while (!signal.aborted) {
    try {
      // After an outage, ask for an answer at once: it is what takes the warning down.
      onPartie(await get(outage ? path : `${path}?attendre=${HOLD}&apres=${version()}`, signal));
      if (outage) onOutage((outage = null));
    } catch (error) {
      if (signal.aborted || !error.transient) throw error;
      onOutage((outage = error));
      await pause(error.retryAfter || 2);
    }
  }
}

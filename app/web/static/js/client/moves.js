// Moves on their way. Each stays here, under the same key and with the same body, until the server accepts or
// refuses it: through an outage, a reload, or a visit to another screen.

import { post, randomKey } from "./api.js";
import { inTab } from "./storage.js";

const LATE = 400; // milliseconds after which a move is worth a word

/** Fires "change", whose `detail` has the `move`, and at the end its `answer` or its `refusal`. */
export const outbox = new EventTarget();

const moves = new Set(inTab.getJson("moves"));
const lanes = new Map();

export function pending(path) {
  return [...moves].filter((move) => move.path === path);
}

/** Gives the answer, or null if the move was refused. `options` are those of `post`. */
export function play(path, action, body, options) {
  const move = { path, action, body, ...options, key: randomKey(), late: false };
  moves.add(move);
  changed({ move });
  return queue(move);
}

export function resumeMoves() {
  moves.forEach(queue);
}

/** Moves of one kind keep their order. A resignation waits for none of them. */
function queue(move) {
  const lane = `${move.path}/${move.action}`;
  const delivery = Promise.resolve(lanes.get(lane)).then(() => deliver(move));
  lanes.set(lane, delivery);
  setTimeout(() => {
    move.late = true;
    if (moves.has(move)) changed({ move });
  }, LATE);
  return delivery;
}

async function deliver(move) {
  const { path, action, body, late, ...options } = move;
  const outcome = await post(`${path}/${action}`, body, options)
    .then((answer) => ({ answer }), (refusal) => ({ refusal }));
  moves.delete(move);
  changed({ move, ...outcome });
  return outcome.answer ?? null;
}

function changed(detail) {
  inTab.setJson("moves", [...moves]);
  outbox.dispatchEvent(new CustomEvent("change", { detail }));
}

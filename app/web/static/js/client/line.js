// The line to the server. A request that is late may be lost or only slow, and nothing tells which. So it is left
// open, while a copy goes every two seconds on one spare connection. The first answer counts.

import { holding, listen, tell } from "./tabs.js";

export const BEAT = 2; // seconds
const AFTER_HOLD = 0.8; // seconds past its hold, after which a long poll is late
const READS = 4; // at once. A browser has six connections: one is the spare, and one is for a move.

/** Fires "change" when `silent` does. It is true from a copy that went unanswered until the next answer. */
export const line = Object.assign(new EventTarget(), { silent: false });

/** A request that was given up with no answer. Unless it `hung` for all its patience, it only made way. */
export class Unanswered extends Error {
  constructor(hung = false) {
    super();
    this.hung = hung;
  }
}

const flights = new Set();
const waiting = [];
let sparing = false;
let hush = null;

/** `send` and `sendCopy` take a signal, and give a { response }. The server may keep it for `hold` seconds. */
export async function carry({ send, sendCopy, isChange, hold = 0, patience, signals }) {
  const reads = () => [...flights].filter((each) => !each.isChange).length;
  while (!isChange && (hush || reads() >= READS)) await new Promise((resolve) => waiting.push(resolve));

  const over = new AbortController();
  const flight = { sendCopy, isChange, hold, late: false, drop: (hung) => flight.reject(new Unanswered(hung)) };
  flight.outcome = new Promise((resolve, reject) => Object.assign(flight, { resolve, reject }));
  const timers = [
    setTimeout(() => useSpare(flight), (hold ? hold + AFTER_HOLD : BEAT) * 1000),
    setTimeout(() => flight.drop(true), (hold + patience) * 1000),
  ];
  for (const signal of signals) signal?.addEventListener("abort", () => flight.drop(), { signal: over.signal });
  // A silence may have swallowed the answer of any long poll.
  const polls = [...flights].filter((each) => each.hold);
  flights.add(flight);
  try {
    if (signals.some((signal) => signal?.aborted)) flight.drop();
    else send(over.signal).then((answer) => land(flight, answer, line.silent ? polls : []), flight.reject);
    return await flight.outcome;
  } finally {
    flights.delete(flight);
    timers.forEach(clearTimeout);
    over.abort();
    wakeReads();
  }
}

function land(flight, answer, lost) {
  flight.resolve(answer);
  lost.forEach((each) => each.drop());
  setSilent(false);
}

/** Copies go for as long as any request is late: of the latest move, or else of the oldest read. */
async function useSpare(overdue) {
  overdue.late = true;
  if (sparing) return;
  sparing = true;
  for (let late; (late = [...flights].filter((each) => each.late)).length; ) {
    await tryCopy(late.findLast((each) => each.isChange) ?? late[0]);
  }
  sparing = false;
}

async function tryCopy(flight) {
  if (flight.isChange || holding("front")) tell("hush");
  const beat = new AbortController();
  // A copy that overtakes its original shows that what was sent before it is lost. One that fails shows nothing.
  const earlier = [...flights];
  const onAnswer = (answer) => answer.response.status < 429 && land(flight, answer, earlier);
  flight.sendCopy(beat.signal).then(onAnswer, () => {});
  await new Promise((resolve) => {
    setTimeout(resolve, BEAT * 1000);
    flight.outcome.then(resolve, resolve);
  });
  beat.abort();
  if (flights.has(flight)) setSilent(true);
}

function setSilent(silent) {
  if (line.silent === silent) return;
  line.silent = silent;
  line.dispatchEvent(new Event("change"));
}

function wakeReads() {
  waiting.splice(0).forEach((resolve) => resolve());
}

addEventListener("online", () => flights.forEach((flight) => flight.drop()));

// The six connections are for all tabs, so those in the background give up theirs to one that is in trouble.
listen("hush", () => {
  if (holding("front")) return;
  clearTimeout(hush);
  hush = setTimeout(() => {
    hush = null;
    wakeReads();
  }, (BEAT + 1) * 1000);
  flights.forEach((flight) => flight.isChange || flight.drop());
});

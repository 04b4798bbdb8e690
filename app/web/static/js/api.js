// The only module that talks to the server. Paths are relative, so the page works under any prefix.

import { noteServerDate } from "./clock.js";
import { recall, remember } from "./storage.js";

const ATTEMPTS = 5;
const LONGEST_WAIT = 10; // seconds: beyond this, it is better to say so than to hang

/** An RFC 9457 problem. `status` is 0 when the server could not be reached. */
export class Problem extends Error {
  constructor(status, detail, retryAfter = 0) {
    super(detail);
    this.status = status;
    this.retryAfter = retryAfter;
  }

  get transient() {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

export function get(path, signal) {
  return send(path, { signal });
}

/** Every attempt carries the same key, so a move whose answer was lost is not played twice. */
export function post(path, body = {}) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": randomKey() };
  return send(path, { method: "POST", headers, body: JSON.stringify(body) });
}

export function pause(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}

async function send(path, init) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await fetchJson(path, { ...init, headers: { ...init.headers, Authorization: `Bearer ${await token()}` } });
    } catch (error) {
      if (error.status === 401 && attempt === 1) remember("token", ""); // what was stored is not a token
      else if (!error.transient || attempt === ATTEMPTS || error.retryAfter > LONGEST_WAIT) throw error;
      else await pause(error.retryAfter || 0.125 * 2 ** attempt);
    }
  }
}

let tokenRequest = null;

/** One token holds all of this browser's seats. It comes first because an Idempotency-Key needs one. */
async function token() {
  if (!recall("token")) {
    tokenRequest ??= fetchJson("tokens", { method: "POST" })
      .then((answer) => remember("token", answer.token))
      .finally(() => (tokenRequest = null));
    await tokenRequest;
  }
  return recall("token");
}

async function fetchJson(path, init) {
  let response, body;
  try {
    response = await fetch(path, { ...init, cache: "no-store" });
    // An error may come from a proxy, and not be JSON.
    body = await (response.ok ? response.json() : response.json().catch(() => ({})));
  } catch {
    init.signal?.throwIfAborted();
    throw new Problem(0, "The server cannot be reached. Check your connection.");
  }
  noteServerDate(response.headers.get("Date"));
  if (response.ok) return body;
  const detail = body.detail ?? `The server answered ${response.status}.`;
  throw new Problem(response.status, detail, Number(response.headers.get("Retry-After")));
}

/** Not crypto.randomUUID: it is missing on plain http, which is how a classroom reaches a laptop. */
function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

// The only module that talks to the server. Paths are relative, so the page works under any prefix.

import { current, heirOf, keep, lose, nameHeir, succeed, tokens } from "./keyring.js";
import { carry, Unanswered } from "./line.js";

const PATIENCE = { first: 10, longest: 40 }; // seconds before a request counts as hung
export const LONG_WORK = 10; // seconds: the `hold` of a request that costs too much to be copied early
const LONGEST_PAUSE = 2; // seconds between attempts: a clock may be running

/** Fires "trouble" when `troubles` changes. */
export const connection = new EventTarget();
/** For each request that is being tried again, its last problem. */
export const troubles = new Map();

/** An RFC 9457 problem. `status` is 0 when the server could not be reached. */
export class Problem extends Error {
  constructor(status, { type = "", title, detail, errors = [] } = {}, { path = "", retryAfter = 0, unanswered } = {}) {
    super(title);
    Object.assign(this, { status, slug: type.split("/").at(-1), detail, errors, path, retryAfter, unanswered });
  }

  /** The server has neither accepted nor refused: the same request is worth sending again. */
  get transient() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

export function get(path, options) {
  return send(path, options);
}

/** A link cannot carry the token, so the file is fetched, then handed to the browser under `name`. */
export async function download(path, name, options) {
  const href = URL.createObjectURL(await send(path, { ...options, as: "blob", hold: LONG_WORK }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // some browsers read it only once the user has chosen a folder
}

export function post(path, body, options) {
  return change("POST", path, body, options);
}

/** A POST that changes nothing. A Blob is sent as it is. */
export function compute(path, body, options) {
  return send(path, { ...options, method: "POST", body });
}

/** Every attempt carries the same key, so a change whose answer was lost is not made twice. */
export function change(method, path, body, options) {
  return send(path, { key: randomKey(), ...options, method, body });
}

/** Follows a list's cursor, until `most` items are in. Gives the last page, with all of them under `name`. */
export async function getPages(path, name, most, options) {
  const items = [];
  let page = { curseur_suivant: "" };
  while (page.curseur_suivant !== null && items.length < most) {
    const limite = Math.min(100, most - items.length);
    page = await get(withQuery(path, { limite, curseur: page.curseur_suivant }), options);
    items.push(...page[name]);
  }
  return { ...page, [name]: items };
}

/** Tries until the server accepts or refuses, or `signal` aborts. The problem whose slug is `fatal` is a refusal. */
async function send(path, options = {}) {
  const request = Symbol(path);
  let patience = PATIENCE.first;
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await attempt(path, { ...options, patience });
      } catch (error) {
        if (!error.transient || error.slug === options.fatal) throw error;
        if (error.unanswered?.hung) patience = Math.min(2 * patience, PATIENCE.longest); // it may only be slow
        if (error.unanswered) continue;
        report(request, error);
        await pause(error.retryAfter || Math.min(0.25 * 2 ** failures, LONGEST_PAUSE));
      }
    }
  } finally {
    report(request, null);
  }
}

/** One try. `token` is one of the keyring's, by default the first. A `bearer` is sent as it is. */
export async function attempt(path, { token, ...options }) {
  if (options.bearer) return exchange(path, options);
  if (!tokens().length) {
    // It comes first, because an Idempotency-Key needs one.
    const fresh = await exchange("tokens", { method: "POST", patience: options.patience, signal: options.signal });
    if (!tokens().length) keep(fresh.token); // unless another request, or another tab, was quicker
  }
  const bearer = current(token);
  try {
    return await exchange(path, { ...options, bearer });
  } catch (error) {
    if (error.slug !== "token-remplace") throw error;
    if (heirOf(bearer)) await settle(bearer);
    else lose(bearer);
    return attempt(path, { token, ...options });
  }
}

/** Hands a token over to its heir. Asking again does no harm, and tells our own replacement from somebody else's. */
export async function settle(token) {
  try {
    await change("PUT", "moi/token", { token: heirOf(token) }, { bearer: token });
    succeed(token);
  } catch (error) {
    if (error.slug === "token-remplace") return lose(token);
    nameHeir(token, undefined);
    throw error;
  }
}

/**
 * `signal` ends the request for good. `release` only gives its connection back.
 * `hold` is how many seconds the server may take, and `copy` is what to ask for once it is late.
 */
async function exchange(path, { copy = path, hold, patience = PATIENCE.first, signal, release, ...request }) {
  const { response, answer } = await carry({
    send: (limit) => transmit(path, request, limit),
    sendCopy: (limit) => transmit(copy, request, limit),
    isChange: Boolean(request.key),
    hold,
    patience,
    signals: [signal, release],
  }).catch((error) => {
    signal?.throwIfAborted();
    throw new Problem(0, {}, { unanswered: error instanceof Unanswered ? error : null });
  });
  if (response.ok) return answer;
  throw new Problem(response.status, answer ?? {}, { path, retryAfter: Number(response.headers.get("Retry-After")) });
}

async function transmit(path, { method, body, key, bearer, as = "json" }, signal) {
  const headers = { "Accept-Language": document.documentElement.lang };
  if (bearer) headers.Authorization = `Bearer ${bearer}`;
  if (key) headers["Idempotency-Key"] = key;
  const isJson = body && !(body instanceof Blob);
  if (isJson) headers["Content-Type"] = "application/json";
  const content = isJson ? JSON.stringify(body) : body;
  const response = await fetch(path, { method, headers, body: content, cache: "no-store", signal });
  noteServerDate(response.headers.get("Date"));
  // An error may come from a proxy, and not be JSON.
  if (!response.ok) return { response, answer: await response.json().catch(() => ({})) };
  return { response, answer: response.status === 204 ? {} : await response[as]() };
}

function report(request, problem) {
  if (problem) troubles.set(request, problem);
  else if (!troubles.delete(request)) return;
  connection.dispatchEvent(new Event("trouble"));
}

/** Ends early when the network or the user comes back. */
export function pause(seconds) {
  return new Promise((resolve) => {
    const over = new AbortController();
    const end = () => resolve(over.abort());
    setTimeout(end, seconds * 1000);
    for (const type of ["online", "focus"]) addEventListener(type, end, { signal: over.signal });
  });
}

export function withQuery(path, parameters) {
  return `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(parameters)}`;
}

/** Not crypto.randomUUID: it is missing on plain http, which is how a classroom reaches a laptop. */
export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

let offset = -Infinity;

/** In milliseconds. A visitor's own clock may be hours off. */
export function serverNow() {
  return Number.isFinite(offset) ? offset + performance.now() : Date.now();
}

/** A Date header is always a little behind, so the one that is furthest ahead is the best. */
function noteServerDate(header) {
  const date = Date.parse(header);
  if (date) offset = Math.max(offset, date - performance.now());
}

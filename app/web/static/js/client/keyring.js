// This browser's tokens, which the page and Swagger UI share. The first is used for everything new.
// There is usually no other, but two tokens cannot be merged, so none that may hold a seat is thrown away.

import { inBrowser } from "./storage.js";

export const TOKEN = /tapis_[\w-]{43}/;

/** Fires "change" when `shutOut` may have changed, and "lost" when a token is shut out. */
export const keyring = new EventTarget();

export function tokens() {
  return [inBrowser.get("token"), inBrowser.getJson("otherTokens")].flat().filter(isToken);
}

/** `position` is 0 to make it the first. By default it comes last. */
export function keep(token, position = Infinity) {
  const others = tokens().filter((each) => each !== token);
  save([...others.slice(0, position), token, ...others.slice(position)]);
}

export function forget(token) {
  save(tokens().filter((each) => each !== token));
}

/** The token that has replaced this one, or is about to. */
export function heirOf(token) {
  return inBrowser.getJson("heirs")?.[token];
}

/** It is stored before it is sent, since the answer may be lost, and used only once the server has taken it. */
export function nameHeir(token, heir) {
  inBrowser.setJson("heirs", { ...inBrowser.getJson("heirs"), [token]: heir });
}

export function succeed(token) {
  save([...new Set(tokens().map((each) => (each === token ? heirOf(token) : each)))]);
}

/** What to send for `token`, which may have been replaced since it was picked. By default, the first. */
export function current(token) {
  if (tokens().includes(token)) return token;
  return heirOf(token) ? current(heirOf(token)) : tokens()[0];
}

/** The server refuses it. Our own replacement does that to a second token of the same person, which is no loss. */
export function lose(token) {
  if (!tokens().includes(token)) return;
  const [first, next] = tokens();
  forget(token);
  if (token === first) {
    for (const key of ["nom", "pseudo"]) inBrowser.set(key, null); // they are the owner's, not the device's
    setShutOut(next ? "first" : "only");
  } else if (heirOf(token)) return;
  else setShutOut(shutOut() ?? "other");
  keyring.dispatchEvent(new Event("lost"));
}

/** Which token was lost: the "only" one, the "first" of several, an "other", or null. */
export function shutOut() {
  return inBrowser.get("shutOut");
}

export function setShutOut(lost) {
  inBrowser.set("shutOut", lost);
  keyring.dispatchEvent(new Event("change"));
}

function save([first = null, ...others]) {
  inBrowser.set("token", first);
  inBrowser.setJson("otherTokens", others);
}

function isToken(value) {
  return typeof value === "string" && value.match(TOKEN)?.[0] === value;
}

/** In release 0.1.0, Swagger UI kept a token of its own. */
function adoptFromSwaggerUi() {
  try {
    const token = JSON.parse(localStorage.getItem("authorized")).token.value.trim();
    if (!isToken(token)) return;
    if (!tokens().includes(token)) keep(token);
    localStorage.removeItem("authorized");
  } catch {
    // There is none.
  }
}

adoptFromSwaggerUi();
addEventListener("storage", () => keyring.dispatchEvent(new Event("change")));

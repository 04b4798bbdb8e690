// This browser's tokens, which the page and Swagger UI share. The first is used for everything new.
// There is usually no other, but two tokens cannot be merged, so none that may hold a seat is thrown away.

import { inBrowser } from "./storage.js";

export const TOKEN = /tapis_[\w-]{43}/;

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

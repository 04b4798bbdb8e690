// The page's language. Each is one file in static/langues, which the server lists in a <meta> of the page.

import { get } from "../client/api.js";
import { inBrowser } from "../client/storage.js";

export const LANGUES = document.querySelector("meta[name=langues]").content.split(" ");

let messages, numbers, plurals;

export function preferredLangue() {
  const wishes = [inBrowser.get("langue"), ...navigator.languages.map((each) => each.split("-")[0].toLowerCase())];
  return wishes.find((each) => LANGUES.includes(each)) ?? "en";
}

export async function loadLangue(langue) {
  messages = await get(`static/langues/${langue}.json`);
  numbers = new Intl.NumberFormat(locale(), { maximumFractionDigits: 2 });
  plurals = new Intl.PluralRules(locale());
  document.documentElement.lang = langue;
}

/** For Intl. */
export function locale() {
  return messages.locale;
}

export function has(key) {
  return Object.hasOwn(messages, key);
}

/** A message, with its {parameters} filled in. One that has plural forms is chosen by `n`. */
export function t(key, parameters = {}) {
  const message = messages[key];
  const text = typeof message === "string" ? message : (message[plurals.select(parameters.n)] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => format(parameters[name]));
}

export function format(value) {
  return typeof value === "number" ? numbers.format(value) : value;
}

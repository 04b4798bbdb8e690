// The banners at the top: a refusal until the next action, and an outage or a shut-out for as long as it lasts.

import { connection, Problem, troubles } from "../client/api.js";
import { keyring, setShutOut, shutOut } from "../client/keyring.js";
import { line } from "../client/line.js";
import { button, h, link, render } from "./dom.js";
import { has, t } from "./langue.js";

export function showError(error) {
  if (error?.name === "AbortError") return; // its screen has been left
  showMessage(error && explain(error));
}

/** The API's advice is for programmers. Where we have no words of our own, only what went wrong is shown. */
export function explain(error) {
  if (!(error instanceof Problem)) {
    console.error(error);
    return t("problem.unexpected");
  }
  if (error.slug === "coup-illegal" && error.detail) return error.detail; // the words of the game's author
  const [fault] = error.errors;
  const pointer = fault?.pointer.split("/") ?? [];
  // The most particular words come first: for a field, and for the place, which is the start of the path.
  const stems = [`problem.${error.path.split(/[/?]/)[0]}.${error.slug}`, `problem.${error.slug}`];
  const forFields = pointer.toReversed().flatMap((part) => stems.map((stem) => `${stem}.${part}`));
  const key = [...forFields, ...stems].find(has);
  if (key) return t(key, { line: Number(pointer.at(-1)) + 1 });
  if (error.path === "noms" && error.detail) return error.detail; // this advice is for teachers
  return fault?.detail || error.message || t("problem.unexpected");
}

export function showMessage(message) {
  render(document.getElementById("error"), message ? [h("p", {}, message), dismiss(() => showMessage(null))] : []);
}

export function showShutOut() {
  const lost = shutOut();
  const text = lost && h("p", {}, t(`shutOut.${lost}`), " ", lost !== "other" && link("#moi", {}, t("shutOut.back")));
  render(document.getElementById("shut-out"), lost ? [text, dismiss(() => setShutOut(null))] : []);
}

function dismiss(onclick) {
  return button({ "aria-label": t("dismiss"), onclick }, "×");
}

export function watchConnection() {
  keyring.addEventListener("change", showShutOut);
  connection.addEventListener("trouble", showConnection);
  line.addEventListener("change", showConnection);
}

/** Whether the server may have news that cannot reach us. */
export function isCutOff() {
  return troubles.size > 0 || line.silent;
}

function showConnection() {
  const [problem] = troubles.values();
  const refused = problem && (problem.status ? t("connection.busy") : t("connection.lost"));
  const message = refused || (line.silent && t("connection.silent"));
  render(document.getElementById("connection"), message ? [h("p", {}, message)] : []);
}

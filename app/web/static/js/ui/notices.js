// The banners at the top: a refusal until the next action, and an outage for as long as it lasts.

import { connection, Problem, troubles } from "../client/api.js";
import { line } from "../client/line.js";
import { button, h, render } from "./dom.js";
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
  const [fault] = error.errors;
  const pointer = fault?.pointer.split("/") ?? [];
  // The most particular words come first: for a field, and for the place, which is the start of the path.
  const stems = [`problem.${error.path.split(/[/?]/)[0]}.${error.slug}`, `problem.${error.slug}`];
  const forFields = pointer.toReversed().flatMap((part) => stems.map((stem) => `${stem}.${part}`));
  const key = [...forFields, ...stems].find(has);
  if (key) return t(key, { line: Number(pointer.at(-1)) + 1 });
  return fault?.detail || error.message || t("problem.unexpected");
}

function showMessage(message) {
  const dismiss = () => button({ "aria-label": t("dismiss"), onclick: () => showMessage(null) }, "×");
  render(document.getElementById("error"), message ? [h("p", {}, message), dismiss()] : []);
}

export function watchConnection() {
  connection.addEventListener("replaced", () => showMessage(t("problem.token-remplace")));
  connection.addEventListener("trouble", showConnection);
  line.addEventListener("change", showConnection);
}

function showConnection() {
  const [problem] = troubles.values();
  const refused = problem && (problem.status ? t("connection.busy") : t("connection.lost"));
  const message = refused || (line.silent && t("connection.silent"));
  render(document.getElementById("connection"), message ? [h("p", {}, message)] : []);
}

// Chooses the screen from the fragment: "#parties/ID" and "#batailles/ID" are games, the rest is home.

import { get } from "./api.js";
import { bataille } from "./bataille.js";
import { h, render, showError } from "./dom.js";
import { showHome } from "./home.js";
import { mastermind } from "./mastermind.js";
import { showTable } from "./table.js";

const JEUX = [mastermind, bataille];

let visit = new AbortController();
let menus = null;

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  // Each screen has its own root, so that a late answer cannot draw over the next one.
  const root = h("div");
  document.querySelector("main").replaceChildren(root);
  document.title = "Tapis";
  showError(null);

  try {
    menus ??= await get("regles", signal);
    const jeux = JEUX.map((jeu) => ({ ...jeu, menus: menus[jeu.nom] }));
    const [, prefix, id] = location.hash.match(/^#(\w+)\/([\w-]+)$/) ?? [];
    const jeu = jeux.find((each) => each.prefix === prefix);
    await (jeu ? showTable(root, jeu, `${prefix}/${id}`, signal) : showHome(root, jeux, signal));
  } catch (error) {
    if (!signal.aborted) render(root, failure(error));
  }
}

function failure(error) {
  return h("section", { class: "panel narrow", role: "alert" },
    h("h1", {}, error.status === 404 ? "No such game" : "Something went wrong"),
    h("p", {}, error.message),
    h("a", { class: "button primary", href: "./" }, "Back to the start"),
  );
}

addEventListener("hashchange", route);
route();

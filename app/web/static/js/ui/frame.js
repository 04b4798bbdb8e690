// What surrounds every screen: the tab's title, the menu and the choice of language.

import { agenda } from "../client/agenda.js";
import { h, link, render, select } from "./dom.js";
import { LANGUES, t } from "./langue.js";
import { dotted } from "./words.js";

const SECTIONS = {
  "": "nav.play",
  amis: "nav.amis",
  concours: "nav.concours",
  classement: "nav.classement",
  moi: "nav.profil",
};

let title = null;
let [waiting, challenges] = [0, 0];

agenda.addEventListener("change", ({ detail }) => {
  ({ count: waiting, challenges } = detail);
  drawFrame();
});

export function setTitle(text) {
  title = text;
  drawFrame();
}

function drawFrame() {
  const challenged = challenges && t("title.challenged", { n: challenges });
  document.title = dotted(waiting && t("title.yourTurn", { n: waiting }), challenged, title, "Tapis");
  const [current] = location.hash.slice(1).split("/");
  const count = (n, text) => n > 0 && h("span", { class: "count", role: "img", "aria-label": text }, n);
  const counts = {
    "": count(waiting, t("home.waiting", { n: waiting })),
    amis: count(challenges, t("amis.waiting", { n: challenges })),
  };
  const entry = ([section, key]) =>
    link(`#${section}`, { "aria-current": section === current && "page" }, t(key), counts[section]);
  const langues = LANGUES.map((nom) => ({ nom, libelle: ownName(nom) }));
  const choice = select({ "aria-label": t("langue") }, langues, document.documentElement.lang);

  render(document.querySelector(".masthead nav"), Object.entries(SECTIONS).map(entry));
  render(document.getElementById("langue"), choice);
  render(document.querySelector("footer"), link("docs", {}, t("nav.api")));
}

function ownName(langue) {
  const name = new Intl.DisplayNames(langue, { type: "language" }).of(langue);
  return name[0].toUpperCase() + name.slice(1);
}

// The review of a finished Mastermind game: what each guess was worth.

import { get } from "./api.js";
import { button, h, showError } from "./dom.js";
import { code } from "./jetons.js";

const COLUMNS = ["Guess", "Codes left", "Solver's pick"];

/** Gives a function that draws the review. It is fetched on demand, since the server limits analyses. */
export function createAnalyse(table, couleurs) {
  let analyse = null;

  async function load() {
    try {
      analyse = await get(`${table.path}/analyse`, table.signal);
      table.draw();
      document.getElementById("review").focus();
    } catch (error) {
      if (!table.signal.aborted) showError(error);
    }
  }

  function review({ siege, lignes }) {
    return h("table", {},
      h("caption", {}, table.partie.joueurs.find((joueur) => joueur.siege === siege).nom),
      h("thead", {}, h("tr", {}, COLUMNS.map((title) => h("th", { scope: "col" }, title)))),
      h("tbody", {}, lignes.map(row)),
    );
  }

  function row({ jetons, candidats_avant, candidats_apres, coherent, suggestion }) {
    return h("tr", {},
      h("td", {}, code(couleurs, jetons)),
      h("td", {},
        `${candidats_avant.toLocaleString("en")} → `, h("strong", {}, candidats_apres.toLocaleString("en")),
        !coherent && h("small", {}, "already ruled out"),
      ),
      h("td", {}, suggestion && code(couleurs, suggestion)),
    );
  }

  return () => {
    if (!table.partie.joueurs.some(({ plateau }) => plateau.lignes.length)) return null;
    if (!analyse) return h("div", { class: "row centred" }, button({ onclick: load }, "Review the game"));
    return h("section", { class: "panel analyse" },
      h("h2", { id: "review", tabindex: -1 }, "Review"),
      h("div", {}, analyse.joueurs.filter(({ lignes }) => lignes.length).map(review)),
    );
  };
}

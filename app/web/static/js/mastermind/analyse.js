// The review of a finished Mastermind game: what each guess was worth.

import { get, LONG_WORK } from "../client/api.js";
import { action } from "../ui/controls.js";
import { button, dataTable, h } from "../ui/dom.js";
import { format, t } from "../ui/langue.js";
import { noms } from "../ui/words.js";
import { code, indicateurs } from "./jetons.js";

const COLUMNS = ["guess", "left", "pick"];
const GLOSSARY = ["left", "pick", "ruledOut", "probe"];

/** Gives a function that draws the review. It is fetched on demand, since the server limits analyses. */
export function createAnalyse(table, couleurs) {
  let analyse = null;

  const load = action(async () => {
    analyse = await get(`${table.path}/analyse`, { signal: table.signal, hold: LONG_WORK });
    table.draw();
    document.getElementById("review")?.focus();
  });

  function review({ siege, lignes }) {
    const { plateau } = table.partie.joueurs.find((joueur) => joueur.siege === siege);
    const rows = lignes.map((ligne, index) => row(ligne, plateau.lignes[index]));
    return h("div", {},
      h("h3", {}, h("bdi", {}, noms(table.partie, [siege]))),
      dataTable({}, COLUMNS.map((column) => t(`analyse.${column}`)), rows),
    );
  }

  function row({ jetons, candidats_avant, candidats_apres, coherent, suggestion, suggestion_coherente }, played) {
    const isPick = jetons.join() === suggestion.join();
    return h("tr", {},
      h("td", {},
        h("span", { class: "scored" }, code(couleurs, jetons), indicateurs(played, jetons.length)),
        !coherent && !isPick && h("small", {}, t("analyse.ruledOut")),
      ),
      h("td", {}, `${format(candidats_avant)} → `, h("strong", {}, format(candidats_apres))),
      h("td", {}, code(couleurs, suggestion), suggestion_coherente === false && h("small", {}, t("analyse.probe"))),
    );
  }

  return () => {
    if (!table.partie.joueurs.some(({ plateau }) => plateau.lignes.length)) return null;
    if (!analyse) return h("div", { class: "row centred" }, button({ onclick: load }, t("analyse.open")));
    const entry = (word) => [h("dt", {}, t(`analyse.${word}`)), h("dd", {}, t(`analyse.${word}.means`))];
    return h("section", { class: "panel analyse" },
      h("h2", { id: "review", tabindex: -1 }, t("analyse")),
      h("div", {}, analyse.joueurs.filter(({ lignes }) => lignes.length).map(review)),
      h("dl", {}, GLOSSARY.map(entry)),
    );
  };
}

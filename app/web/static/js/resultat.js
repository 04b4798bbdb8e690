// The end of a game: who won and why, the rematch, the export.

import { button, h } from "./dom.js";
import { noms } from "./words.js";

const MOTIFS = {
  code_trouve: "the code is broken",
  plus_de_cartes: "the cards ran out",
  tours_max: "the last round was played",
  cycle: "the cards go round in circles",
  abandon: "the game was resigned",
  delai: "time ran out",
};

export function resultatStatus(partie) {
  const { issue, motif, gagnants } = partie.resultat;
  const who = noms(partie, gagnants);
  const verdict = { victoire: `${who} wins`, egalite: `${who} tie` }[issue] ?? "Nobody wins";
  return motif in MOTIFS ? `${verdict}: ${MOTIFS[motif]}` : verdict; // the API may gain motifs
}

export function afterwards(table) {
  const { jeu, partie, path } = table;
  const seated = partie.mes_sieges.length > 0;
  const rematch = async () => {
    const answer = await table.act("revanche");
    if (answer && !table.signal.aborted) location.hash = `${jeu.prefix}/${answer.id}`;
  };
  // The rematch does not take the focus: one Enter too many would skip the result.
  return h("div", { class: "row centred" },
    seated && button({ class: "primary", "aria-live": "polite", onclick: rematch },
      partie.revanche ? "Join the rematch" : "Rematch"),
    !seated && partie.revanche &&
      h("a", { class: "button", href: `#${jeu.prefix}/${partie.revanche}` }, "Watch the rematch"),
    h("a", { class: "button", href: `${path}/export`, download: `${jeu.nom}-${partie.id}.json` }, "Export"),
  );
}

// The games to resume, join or watch.

import { get, pause } from "./api.js";
import { h, render } from "./dom.js";
import { describeRegles } from "./words.js";

const REFRESH = 5; // seconds
const MINE = { en_attente: "Waiting", en_cours: "Resume", terminee: "Review" };
const PUBLIC = { en_attente: "Join", en_cours: "Watch" };

export async function showListings(root, jeux, signal) {
  do {
    try {
      const [miennes, ouvertes, enCours] = await Promise.all(
        ["miennes=true", "statut=en_attente", "statut=en_cours"].map((query) => load(jeux, query, signal)),
      );
      const isOver = ({ statut }) => statut === "terminee";
      const others = [...ouvertes, ...enCours].filter(({ id }) => !miennes.some((mienne) => mienne.id === id));
      render(root,
        listing("Public games", others, PUBLIC, "Nobody is waiting. Start a public game and it shows here."),
        listing("Your games", miennes.sort((a, b) => isOver(a) - isOver(b)), MINE, "Your games will be kept here."),
      );
    } catch (error) {
      render(root, h("p", { class: "muted" }, error.message));
    }
    do await pause(REFRESH);
    while (document.hidden && !signal.aborted);
  } while (!signal.aborted);
}

async function load(jeux, query, signal) {
  const pages = await Promise.all(jeux.map((jeu) => get(`${jeu.prefix}?${query}`, signal)));
  return pages
    .flatMap(({ parties }, index) => parties.map((partie) => ({ ...partie, jeu: jeux[index] })))
    .sort((a, b) => Date.parse(b.date_creation) - Date.parse(a.date_creation));
}

function listing(title, parties, verbs, whenEmpty) {
  const entry = ({ jeu, ...partie }) => h("li", { "data-key": partie.id },
    h("a", { href: `#${jeu.prefix}/${partie.id}` },
      h("span", {},
        h("strong", {}, partie.joueurs.map(({ nom }) => nom).join(", ") || "Empty table"),
        h("small", {}, `${jeu.titre} · ${describeRegles(jeu, partie)}`),
      ),
      h("span", { class: "tag" }, verbs[partie.statut]),
    ),
  );
  return h("section", { "aria-label": title },
    h("h2", {}, title),
    parties.length ? h("ul", {}, parties.map(entry)) : h("p", { class: "muted" }, whenEmpty),
  );
}

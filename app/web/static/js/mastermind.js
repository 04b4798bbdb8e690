// Mastermind: a board for each player, and the tray where a code is put together.

import { createAnalyse } from "./analyse.js";
import { button, h, times } from "./dom.js";
import { code, describeCode, describeScore, indicateur, indicateurs, jeton } from "./jetons.js";
import { noms } from "./words.js";

export const mastermind = {
  nom: "mastermind",
  prefix: "parties",
  titre: "Mastermind",
  pitch: "Find your secret code first.",
  emblem() {
    return code(this.menus.couleurs, ["ROUGE", "JAUNE", "BLEU", "BLANC"]);
  },
  describe: ({ taille_code, nb_couleurs, doublons }) =>
    [`${taille_code} pegs`, `${nb_couleurs} colours`, !doublons && "no repeats"],
  createBoard: (table) => new Board(table),
};

class Board {
  // Kept here rather than through /jetons: it needs no round trip, and can be prepared during another's turn.
  #brouillon = [];

  constructor(table) {
    this.table = table;
    this.regles = table.partie.regles;
    this.couleurs = table.jeu.menus.couleurs.slice(0, this.regles.nb_couleurs);
    this.analyse = createAnalyse(table, this.couleurs);
    addEventListener("keydown", (event) => this.#onKey(event), { signal: table.signal });
  }

  status() {
    const { partie, siege } = this.table;
    const nom = noms(partie, partie.sieges_attendus);
    const whose = !siege ? `${nom} is thinking` : partie.mes_sieges.length > 1 ? `${nom}, your turn` : "Your turn";
    const found = partie.joueurs.some(({ plateau }) => plateau.victoire);
    return `${whose} · ${found ? "last chance to tie" : `round ${partie.tour} of ${this.regles.tours_max}`}`;
  }

  /** For screen readers: our own latest line, or for a spectator everyone's. */
  lastMove() {
    const { joueurs, mes_sieges } = this.table.partie;
    return joueurs.map(({ siege, nom, plateau }) => {
      const ligne = plateau.lignes.at(-1);
      if (!ligne || (mes_sieges.length && !mes_sieges.includes(siege))) return "";
      return `${nom} played ${describeCode(this.couleurs, ligne.jetons)}: ${describeScore(ligne)}. `;
    }).join("");
  }

  draw() {
    const { partie } = this.table;
    return h("div", { class: "mastermind", "data-taille": this.regles.taille_code },
      h("div", { class: "plateaux" }, partie.joueurs.map((joueur) => this.#plateau(joueur))),
      h("p", { class: "legend muted" },
        h("span", {}, indicateur("BONNE_PLACE"), "right place"),
        h("span", {}, indicateur("BONNE_COULEUR"), "right colour, wrong place"),
      ),
      this.#playing && this.#tray(),
      partie.resultat && this.analyse(),
    );
  }

  get #playing() {
    return this.table.partie.statut === "en_cours" && this.table.can("abandon");
  }

  get #ready() {
    return this.table.can("codes") && this.#brouillon.length === this.regles.taille_code;
  }

  #plateau({ siege, nom, bot, abandon, plateau }) {
    const { partie } = this.table;
    const { taille_code, tours_max } = this.regles;
    const expected = partie.sieges_attendus.includes(siege);
    const mine = partie.mes_sieges.includes(siege);
    const tag = abandon ? "out" : plateau.victoire ? "found" : bot ? "bot" : mine && "you";
    const row = (index) => {
      const ligne = plateau.lignes[index];
      const current = expected && index === plateau.lignes.length;
      const jetons = ligne?.jetons ?? (current ? (mine ? this.#brouillon : plateau.brouillon) : []);
      return h("li", { class: ["ligne", ligne && "played", current && "current"], "aria-hidden": !ligne },
        h("span", { class: "numero" }, index + 1),
        code(this.couleurs, jetons, taille_code),
        indicateurs(ligne, taille_code),
      );
    };
    return h("section", { class: ["plateau", expected && "expected"], "aria-label": nom },
      h("h2", {}, h("bdi", { title: nom }, nom), tag && h("span", { class: "tag" }, tag)),
      h("ol", {}, times(partie.resultat ? plateau.lignes.length : tours_max, row)),
      plateau.secret && h("p", { class: "secret" }, h("small", {}, "Secret"), code(this.couleurs, plateau.secret)),
    );
  }

  #tray() {
    const pick = ({ nom, libelle }, index) => {
      const labels = { "aria-label": libelle, "aria-keyshortcuts": index + 1, title: libelle, lang: "fr" };
      return button({ ...labels, idle: !this.#allows(nom), onclick: () => this.#add(nom) }, jeton(this.couleurs, nom));
    };
    const play = { id: "play", class: "primary", "data-focus": true, idle: !this.#ready, onclick: () => this.#play() };
    const brouillon = code(this.couleurs, this.#brouillon, this.regles.taille_code);
    return h("div", { class: "tray" },
      h("div", { class: "palette", role: "group", "aria-label": "Colours" }, this.couleurs.map(pick)),
      h("div", { class: "row centred" },
        h("span", { class: "brouillon", "aria-live": "polite" }, brouillon),
        button({ idle: !this.#brouillon.length, onclick: () => this.#undo() }, "Undo"),
        button(play, "Play"),
      ),
      h("p", { class: "keys muted" }, `Keys: 1–${this.couleurs.length} for pegs, Backspace to undo, Enter to play`),
    );
  }

  #allows(couleur) {
    const { taille_code, doublons } = this.regles;
    return this.#brouillon.length < taille_code && (doublons || !this.#brouillon.includes(couleur));
  }

  #add(couleur) {
    if (this.#allows(couleur)) this.#brouillon.push(couleur);
    this.table.draw();
  }

  #undo() {
    this.#brouillon.pop();
    this.table.draw();
  }

  async #play() {
    const { table } = this;
    if (!this.#ready) return;
    const jetons = this.#brouillon.splice(0); // at once, so that a quick typist can begin the next code
    // `tour` and `siege` name the move that is meant: a second tab cannot play it again.
    const coup = { jetons, tour: table.partie.tour, siege: table.siege };
    await table.pending; // the long poll may have brought this turn before the last move's own answer
    if (!(await table.act("codes", coup))) this.#brouillon = jetons;
    table.draw();
  }

  #onKey(event) {
    if (!this.#playing || event.ctrlKey || event.metaKey || event.altKey) return;
    // By position too: on a French keyboard, digits need Shift.
    const couleur = this.couleurs[(Number(event.key) || event.code.replace("Digit", "")) - 1];
    if (couleur) this.#add(couleur.nom);
    else if (event.key === "Backspace") this.#undo();
    else if (event.key === "Enter" && !event.target.closest("a, button")) this.#play();
    else return;
    event.preventDefault();
    document.getElementById("play").focus({ preventScroll: true }); // so that Enter plays, whatever was clicked last
  }
}

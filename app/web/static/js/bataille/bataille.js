// Bataille: the two hands, and the last trick between them.

import { button, h, tag } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { describeOptions, dotted, nomOf, noms } from "../ui/words.js";
import { describeCarte, drawCarte } from "./cartes.js";
import { Run } from "./run.js";

export const bataille = {
  nom: "bataille",
  prefix: "batailles",
  sieges: { usual: 2 },
  emblem: () => [
    { texte: "R♠", valeur: "ROI", couleur: "PIQUE" },
    { texte: "D♥", valeur: "DAME", couleur: "COEUR" },
  ].map(drawCarte),
  presets() {
    return this.menus.regles;
  },
  describe(regles, changed) {
    return describeOptions(this, regles, changed);
  },
  beforeSitting: () => ({}),
  createBoard: (table) => new Board(table),
};

class Board {
  constructor(table) {
    this.table = table;
    this.run = new Run(table);
  }

  status() {
    const { partie, siege } = this.table;
    const mine = this.run.running ? t("bataille.running") : t("bataille.turn");
    const whose = siege ? mine : t("bataille.waiting", { nom: noms(partie, partie.sieges_attendus) });
    return dotted(whose, t("bataille.trick", { tour: partie.tour }));
  }

  lastMove() {
    const { joueurs, dernier_pli: pli } = this.table.partie;
    if (!pli || this.run.running) return "";
    const shown = joueurs.map((joueur, index) =>
      t("bataille.laid", { nom: nomOf(joueur), carte: describeCarte(pli.tapis[index].at(-1)) }));
    return `${shown.join(" ")} ${this.#outcome()}. `;
  }

  onChange() {
    this.run.advance();
  }

  draw() {
    const { partie } = this.table;
    // Our own hand is the one nearest to us.
    const [far, near] = partie.mes_sieges.join() === "1" ? partie.joueurs.toReversed() : partie.joueurs;
    const hint = partie.regles.nom === "simplifiee" ? t("bataille.hintSimplifiee") : t("bataille.hint");
    return h("div", { class: "bataille board" },
      h("div", { class: "felt", tabindex: 0, role: "group", "aria-label": t("bataille.hands") },
        h("div", { class: "tapis" }, this.#hand(far), h("p", { class: "outcome" }, this.#outcome()), this.#hand(near)),
        h("p", { class: "legend muted" }, hint),
      ),
      this.table.can("tour") && this.#tray(),
    );
  }

  /** Start and stop are two buttons: a double click on a switch would undo itself. */
  #tray() {
    const { table, run } = this;
    const { tour } = table.partie;
    const idle = !table.siege || run.running || table.sending("tour").some((coup) => coup.tour === tour);
    // `tour` names the trick that is meant, so a second tab cannot play the next one by mistake.
    const playOne = () => table.act("tour", { nombre: 1, tour });
    return h("div", { class: "tray" },
      button({ class: "primary", "data-focus": true, idle, onclick: playOne }, t("bataille.playOne")),
      button({ idle: run.running, onclick: () => run.start() }, t("bataille.playAll")),
      button({ idle: !run.running, onclick: () => run.stop() }, t("bataille.stop")),
    );
  }

  #outcome() {
    const { partie } = this.table;
    if (!partie.dernier_pli) return t("bataille.dealt");
    const { tapis, batailles, gagnant, melange } = partie.dernier_pli;
    const taken = gagnant && t("bataille.takes", { nom: noms(partie, [gagnant]), n: tapis.flat().length });
    return dotted(
      [batailles && t("bataille.war", { n: batailles }), taken || t("bataille.nobody")].filter(Boolean).join(" "),
      melange.length && t("bataille.reshuffled", { noms: noms(partie, melange), n: melange.length }),
    );
  }

  #hand({ siege, bot, pioche, defausse }) {
    const nom = noms(this.table.partie, [siege]);
    const { dernier_pli: pli, mes_sieges } = this.table.partie;
    const state = bot ? "bot" : mes_sieges.includes(siege) && "you";
    const cartes = dotted(t("bataille.cards", { n: pioche }), defausse && t("bataille.won", { n: defausse }));
    return h("section", { class: "hand", "aria-label": nom },
      h("h2", {}, h("bdi", { title: nom }, nom), state && tag(t(`tag.${state}`)), h("small", {}, cartes)),
      h("div", { class: ["pioche", !pioche && "empty"], "aria-hidden": true }, drawCarte(null)),
      h("div", { class: ["laid", pli?.gagnant === siege && "won"], "data-key": pli?.tour },
        pli?.tapis[siege - 1].map((carte) => h("span", {}, drawCarte(carte)))),
    );
  }
}

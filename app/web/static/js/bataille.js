// Bataille: the two hands, and the last trick between them.

import { describeCarte, drawCarte } from "./cartes.js";
import { button, h } from "./dom.js";
import { count, noms } from "./words.js";

const LONGEST_RUN = 1000; // the most tricks that one request may ask for

export const bataille = {
  nom: "bataille",
  prefix: "batailles",
  titre: "Bataille",
  pitch: "War: the higher card takes all.",
  emblem: () => [
    { texte: "R♠", valeur: "ROI", couleur: "PIQUE" },
    { texte: "D♥", valeur: "DAME", couleur: "COEUR" },
  ].map(drawCarte),
  describe: () => [],
  createBoard: (table) => new Board(table),
};

class Board {
  #toTheEnd = false;

  constructor(table) {
    this.table = table;
  }

  status() {
    const { partie, siege } = this.table;
    const whose = siege ? "Turn your card" : `Waiting for ${noms(partie, partie.sieges_attendus)}`;
    return `${whose} · trick ${partie.tour}`;
  }

  lastMove() {
    const { joueurs, dernier_pli: pli } = this.table.partie;
    if (!pli) return "";
    const shown = joueurs.map(({ nom }, index) => `${nom}: ${describeCarte(pli.tapis[index].at(-1))}. `);
    return `${shown.join("")}${this.#outcome()}. `;
  }

  /** A game may outlast one run: ask for the next as soon as we are expected again. */
  async onChange() {
    const { table } = this;
    while (this.#toTheEnd && table.siege && !table.pending && !table.signal.aborted) {
      if (await this.#ask(LONGEST_RUN)) continue;
      this.#toTheEnd = false;
      table.draw();
    }
  }

  draw() {
    const { partie, siege } = this.table;
    // Our own hand is the one nearest to us.
    const [far, near] = partie.mes_sieges.join() === "1" ? partie.joueurs.toReversed() : partie.joueurs;
    return h("div", { class: "bataille" },
      h("div", { class: "tapis" }, this.#hand(far), h("p", { class: "outcome" }, this.#outcome()), this.#hand(near)),
      this.table.can("tour") && h("div", { class: "tray row centred" },
        button({ class: "primary", "data-focus": true, idle: !siege, onclick: () => this.#playOne() }, "Play a trick"),
        button({ onclick: () => this.#toggleRun() }, this.#toTheEnd ? "Stop after this trick" : "Play to the end"),
      ),
    );
  }

  async #playOne() {
    await this.#ask(1);
    await this.onChange(); // "Play to the end" may have been pressed meanwhile
  }

  #toggleRun() {
    this.#toTheEnd = !this.#toTheEnd;
    this.table.draw();
    // A run that is already promised can only be replaced by a shorter one.
    return this.#toTheEnd ? this.onChange() : this.#playOne();
  }

  /** `tour` names the trick that is meant, so a second tab cannot play the next one by mistake. */
  #ask(nombre) {
    return this.table.act("tour", { nombre, tour: this.table.partie.tour });
  }

  #outcome() {
    const { partie } = this.table;
    if (!partie.dernier_pli) return "The cards are dealt";
    const { tapis, batailles, gagnant, melange } = partie.dernier_pli;
    return [
      batailles && (batailles > 1 ? `Bataille ×${batailles}!` : "Bataille!"),
      gagnant ? `${noms(partie, [gagnant])} takes ${count(tapis.flat().length, "card")}` : "Nobody takes the trick",
      melange.length && `· ${noms(partie, melange)} reshuffled`,
    ].filter(Boolean).join(" ");
  }

  #hand({ siege, nom, bot, pioche, defausse }) {
    const { dernier_pli: pli, mes_sieges } = this.table.partie;
    const tag = bot ? "bot" : mes_sieges.includes(siege) && "you";
    return h("section", { class: "hand", "aria-label": nom },
      h("h2", {}, h("bdi", { title: nom }, nom), tag && h("span", { class: "tag" }, tag)),
      h("div", { class: ["pioche", !pioche && "empty"] },
        h("span", { "aria-hidden": true }, drawCarte(null)),
        h("p", {}, count(pioche, "card"), defausse > 0 && h("small", {}, `+ ${defausse} won`)),
      ),
      h("div", { class: ["laid", pli?.gagnant === siege && "won"], "data-key": pli?.tour },
        pli?.tapis[siege - 1].map((carte) => h("span", {}, drawCarte(carte)))),
    );
  }
}

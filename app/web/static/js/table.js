// The screen of one game: what is the same for all games, around the board that each draws.

import { get, post } from "./api.js";
import { countdown } from "./clock.js";
import { button, focusStart, h, render, showError } from "./dom.js";
import { follow } from "./live.js";
import { lobby, lobbyStatus } from "./lobby.js";
import { afterwards, resultatStatus } from "./resultat.js";
import { describeRegles } from "./words.js";

export async function showTable(root, jeu, path, signal) {
  const table = new Table(root, jeu, path, signal, await get(path, signal));
  table.draw();
  focusStart(root);
  const ticker = setInterval(() => table.partie.echeance && table.draw(), 500);
  try {
    await follow(path, {
      version: () => table.partie.version,
      onPartie: (partie) => table.accept(partie),
      onOutage: showError,
      signal,
    });
  } finally {
    clearInterval(ticker);
  }
}

class Table {
  /** The action that is under way, as a promise, or null. */
  pending = null;
  #confirming = false;

  constructor(root, jeu, path, signal, partie) {
    Object.assign(this, { root, jeu, path, signal, partie });
    this.board = jeu.createBoard(this);
  }

  /** The first of our seats that the game is waiting for, if any. */
  get siege() {
    return this.partie.sieges_attendus.find((siege) => this.partie.mes_sieges.includes(siege));
  }

  can(action) {
    return this.partie.actions.includes(action);
  }

  /** A move's answer and the long poll race each other: only a newer view counts. */
  accept(partie) {
    if (this.signal.aborted || partie.id !== this.partie.id || partie.version <= this.partie.version) return;
    const newStage = partie.statut !== this.partie.statut;
    this.partie = partie;
    this.draw();
    if (newStage) focusStart(this.root);
    this.board.onChange?.();
  }

  /** Gives the answer, or null if the action was refused or another is under way. */
  async act(action, body) {
    if (this.pending) return null;
    this.pending = this.#send(action, body).finally(() => (this.pending = null));
    return this.pending;
  }

  async #send(action, body) {
    showError(null);
    try {
      const answer = await post(`${this.path}/${action}`, body);
      this.accept(answer.partie);
      return answer;
    } catch (error) {
      if (!this.signal.aborted) showError(error);
      return null;
    }
  }

  draw() {
    if (this.signal.aborted) return;
    const { jeu, partie, board } = this;
    const waiting = partie.statut === "en_attente";
    const watching = !waiting && !partie.mes_sieges.length;
    const status = waiting ? lobbyStatus(this) : partie.resultat ? resultatStatus(partie) : board.status();
    document.title = `${this.siege ? "Your turn · " : ""}${jeu.titre} · Tapis`;
    render(this.root,
      h("header", { class: "table-head" },
        h("div", {},
          h("h1", { tabindex: -1 }, jeu.titre, watching && h("span", { class: "tag" }, "Watching")),
          h("p", { class: "muted" }, describeRegles(jeu, partie)),
        ),
        !waiting && this.can("abandon") && this.#resignation(),
      ),
      h("div", { class: ["status", partie.resultat && "over"] },
        h("p", { role: "status", "aria-live": "polite" },
          !waiting && h("span", { class: "sr-only" }, board.lastMove()), h("span", { id: "status" }, status)),
        countdown(partie),
      ),
      partie.resultat && afterwards(this),
      waiting ? lobby(this) : board.draw(),
    );
  }

  #resignation() {
    const ask = (confirming) => {
      this.#confirming = confirming;
      this.draw();
    };
    const resign = () => this.act("abandon").then(() => ask(false));
    return h("div", { class: "row" },
      button({ class: "quiet", onclick: () => ask(!this.#confirming) }, this.#confirming ? "Keep playing" : "Resign"),
      this.#confirming && button({ class: "danger", onclick: resign }, "Yes, resign"),
    );
  }
}

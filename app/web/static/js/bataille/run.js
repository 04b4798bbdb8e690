// "Play to the end": asking for tricks again and again, faster and faster, until the game ends or Stop is pressed.

import { play } from "../client/moves.js";
import { isMyTurn } from "../client/owner.js";
import { inBrowser } from "../client/storage.js";
import { holding } from "../client/tabs.js";

const LONGEST = 1000; // the most tricks that one request may ask for
const BEAT = 350; // milliseconds for which each trick that is shown stays
const GROWTH = 1.4;

const finishing = new Set();

/** A run whose table was left goes on without the show, so that neither a clock nor a friend waits for it. */
export async function finishRun({ token, ...partie }) {
  const [path, key] = [`batailles/${partie.id}`, `run.${partie.id}`];
  const isLeft = () => inBrowser.get(key) !== null && !location.hash.startsWith(`#${path}`) && holding("front");
  if (finishing.has(path)) return;
  finishing.add(path);
  while (partie && isMyTurn(partie) && isLeft()) {
    partie = (await play(path, "tour", { nombre: LONGEST }, { token }))?.partie;
  }
  if (partie?.resultat) inBrowser.set(key, null);
  finishing.delete(path);
}

export class Run {
  #beats = 0;
  #resting = false;
  #askedAt = null;

  constructor(table) {
    this.table = table;
    // Not for this tab alone: what the server has been promised outlives it.
    this.key = `run.${table.partie.id}`;
    addEventListener("storage", () => table.draw(), { signal: table.signal }); // another tab may start it, or stop it
  }

  get running() {
    return inBrowser.get(this.key) !== null;
  }

  start() {
    inBrowser.set(this.key, "on");
    this.#beats = 0;
    this.#askedAt = null;
    this.table.draw();
    this.advance();
  }

  stop() {
    const { table } = this;
    const { joueurs, mes_sieges } = table.partie;
    inBrowser.set(this.key, null);
    // Tricks promised to another person can only be replaced by fewer. No `tour`: this holds wherever the game is.
    const shared = joueurs.some(({ siege, bot }) => !bot && !mes_sieges.includes(siege));
    if (shared && (!table.siege || table.sending("tour").length)) table.act("tour", { nombre: 1 });
    table.draw();
  }

  advance() {
    const { table } = this;
    const { tour, resultat, sieges_attendus, mes_sieges } = table.partie;
    if (resultat) inBrowser.set(this.key, null);
    if (!this.running || !table.siege || table.signal.aborted) return;
    if (this.#resting || this.#askedAt === tour || table.sending("tour").length) return;

    // Whoever calls second sets the pace. The first promises all that it can, and is then free to leave.
    const first = sieges_attendus.some((siege) => !mes_sieges.includes(siege));
    const nombre = first ? LONGEST : Math.min(LONGEST, Math.floor(GROWTH ** this.#beats++));
    this.#askedAt = tour;
    this.#resting = true;
    table.act("tour", { nombre, tour }).then(() => setTimeout(() => {
      this.#resting = false;
      this.advance();
    }, BEAT));
  }
}

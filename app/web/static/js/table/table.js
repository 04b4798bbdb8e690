// The screen of one game: what is the same for all games, around the board that each draws.

import { agenda } from "../client/agenda.js";
import { get } from "../client/api.js";
import { follow, isPressing } from "../client/live.js";
import { outbox, pending, play } from "../client/moves.js";
import { open } from "../client/owner.js";
import { syncNom } from "../client/person.js";
import { countdown } from "../ui/clock.js";
import { ask } from "../ui/controls.js";
import { button, focusStart, h, link, render, tag } from "../ui/dom.js";
import { ignoreSecondTap } from "../ui/forms.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";
import { showError, showMessage } from "../ui/notices.js";
import { describeRegles, dotted, label, noms } from "../ui/words.js";
import { isOutdated, readContext } from "./context.js";
import { drawCote, noteCote, whyUnrated } from "./cote.js";
import { lobby, lobbyStatus } from "./lobby.js";
import { afterwards, resultatStatus } from "./resultat.js";

const LIVELY = 60_000; // milliseconds after a move, during which the next is expected at any moment

export async function showTable({ root, signal, jeux }, prefix, id) {
  const jeu = jeux.find((each) => each.prefix === prefix);
  const path = `${prefix}/${id}`;
  const { token, vue: partie } = await open(path, signal);
  const [context, invited] = await Promise.all([
    readContext(prefix, partie, { token, signal }),
    invitation(prefix, partie, signal),
    partie.actions.includes("joueurs") && syncNom(signal),
  ]);
  const { manche } = context;
  const table = new Table({ root, signal, jeu, path, partie, token: invited?.token ?? token, invited, ...context });

  setTitle(manche ? dotted(manche.titre, manche.contest) : label("jeu", jeu.nom));
  await table.board.load?.(partie);
  table.draw();
  focusStart(root);
  table.board.onChange();
  noteCote(table).catch(showError);
  const ticker = setInterval(() => table.partie.echeance && table.draw(), 500);
  try {
    // It goes on after the end, which is how a rematch is noticed.
    await follow(path, {
      apres: () => table.partie.version,
      onAnswer: (vue) => (vue.resultat ? table.lookAgain(vue) : table.accept(vue)),
      hurried: () => table.hurried,
      token: table.token,
      signal,
    });
  } finally {
    clearInterval(ticker);
  }
}

/** For a rematch that has kept us a seat: the game before, on which it is taken. */
async function invitation(prefix, { statut, precedente, mes_sieges }, signal) {
  if (statut !== "en_attente" || !precedente || mes_sieges.length) return null;
  const before = await open(`${prefix}/${precedente}`, signal).catch(() => null); // it may have been deleted
  return before?.vue.mes_sieges.length ? before : null;
}

/** A trick or a resignation that came too late changes nothing for its player. A lost guess or move does. */
export function showRefusal({ detail: { move, refusal } }) {
  const isChoice = move.body.tour && move.body.siege;
  const overtaken = ["coup-perime", "partie-terminee"].includes(refusal?.slug) && !isChoice;
  if (refusal && !overtaken) showError(refusal);
}

class Table {
  #newsAt = performance.now();
  #looks = 0;
  #isProlonged = false;

  constructor(parts) {
    Object.assign(this, parts);
    this.board = this.jeu.createBoard(this);
    outbox.addEventListener("change", ({ detail }) => this.#onMove(detail), { signal: this.signal });
    agenda.addEventListener("change", () => this.lookAgain().catch(showError), { signal: this.signal });
  }

  /** The first of our seats that the game is waiting for, if any. */
  get siege() {
    return this.partie.sieges_attendus.find((siege) => this.sieges.includes(siege));
  }

  /** Our seats that are still in the game. */
  get sieges() {
    const stillIn = this.partie.joueurs.filter(({ abandon, elimine }) => !abandon && !elimine);
    return stillIn.map(({ siege }) => siege).filter((siege) => this.partie.mes_sieges.includes(siege));
  }

  get hurried() {
    const awaiting = this.partie.statut === "en_cours" && this.sieges.length > 0 && !this.siege;
    return isPressing(this.partie) || (awaiting && performance.now() - this.#newsAt < LIVELY);
  }

  can(action) {
    return this.partie.actions.includes(action);
  }

  /** The bodies of our moves of that kind which the server has yet to answer. */
  sending(action) {
    return pending(this.path).filter((move) => move.action === action).map(({ body }) => body);
  }

  /** Gives the answer, however long it takes, or null if the move was refused. */
  act(action, body = {}, path = this.path) {
    showError(null);
    return play(path, action, body, { token: this.token, ...this.board.delivery });
  }

  /** A move's answer and the long poll race each other: only a newer view counts. */
  async accept(partie) {
    const isNewer = () => partie.id === this.partie.id && partie.version > this.partie.version;
    // A board that needs more than the view gets it first, so that it never disagrees with the status above it.
    if (this.board.load && isNewer()) await this.board.load(partie);
    const context = isNewer() && isOutdated(this.partie, partie) && (await this.#readContext(partie));
    if (!isNewer()) return;
    // Within one turn, only the time given back after an outage puts the deadline off.
    const turnOf = ({ tour, sieges_attendus }) => `${tour} ${sieges_attendus}`;
    const isPutOff = Date.parse(partie.echeance) > Date.parse(this.partie.echeance);
    this.#isProlonged = turnOf(partie) === turnOf(this.partie) && (this.#isProlonged || isPutOff);
    this.#newsAt = performance.now();
    this.#show(partie, context);
  }

  /** An offer that is withdrawn, or made from another table, changes what this one says but not its version. */
  async lookAgain(vue) {
    if (!vue && this.partie.statut === "en_cours") return;
    const look = ++this.#looks;
    const options = { token: this.token, signal: this.signal };
    const partie = vue ?? (await get(this.path, options).catch(() => null)); // if it is gone, `follow` says so
    const context = partie?.version === this.partie.version && (await this.#readContext(partie));
    if (context && look === this.#looks && partie.version === this.partie.version) this.#show(partie, context);
    else if (partie) await this.accept(partie);
  }

  /** If it can no longer be read, as after losing one's place in a contest, the game is still shown. */
  #readContext(partie) {
    return readContext(this.jeu.prefix, partie, { token: this.token, signal: this.signal }).catch(() => ({}));
  }

  #show(partie, context) {
    if (this.signal.aborted) return;
    const newStage = partie.statut !== this.partie.statut;
    // A question about something that can no longer be done goes away.
    const isGone = (action) => this.can(action) && !partie.actions.includes(action);
    if (newStage || ["abandon", "refus", "joueurs"].some(isGone)) document.querySelector("dialog")?.close();
    Object.assign(this, context, { partie });
    this.draw();
    if (newStage) {
      ignoreSecondTap();
      focusStart(this.root);
      noteCote(this).catch(showError);
    }
    this.board.onChange();
  }

  #onMove({ move, answer, refusal }) {
    if (answer) this.accept(answer.partie).catch(showError);
    if (move.path !== this.path) return;
    if (this.manche && refusal?.status === 403) showMessage(t("manche.moved"));
    this.draw();
    this.board.onChange();
  }

  draw() {
    if (this.signal.aborted) return;
    const { jeu, partie, board, manche } = this;
    const waiting = partie.statut === "en_attente";
    const watching = !waiting && !partie.mes_sieges.length;
    const late = pending(this.path).findLast((move) => move.late);
    this.root.className = `table ${partie.statut}`;
    render(this.root,
      h("header", { class: "table-head" },
        h("div", {},
          h("h1", { tabindex: -1 }, manche?.titre ?? label("jeu", jeu.nom), watching && tag(t("table.watching"))),
          manche && h("p", { class: "contest" }, link(`#concours/${manche.concours}`, {}, manche.contest)),
          h("p", { class: "muted" }, describeRegles(jeu, partie)),
        ),
        !waiting && this.can("abandon") && button({ class: "quiet", onclick: () => this.#resign() }, t("resign")),
      ),
      h("div", { class: ["status", partie.resultat && "over", late && !partie.resultat && "sending"] },
        h("p", { role: "status", "aria-live": "polite" },
          !waiting && h("span", { class: "sr-only" }, board.lastMove()),
          h("span", { id: "status" }, this.#status(late)),
        ),
        countdown(partie),
      ),
      h("p", { class: "note", "aria-live": "polite" }, this.#notes()),
      drawCote(partie),
      partie.resultat && afterwards(this),
      waiting ? lobby(this) : board.draw(),
    );
  }

  #notes() {
    const { partie, timedOut } = this;
    const late = partie.mes_sieges.length > 1 ? t("left.delai", { nom: noms(partie, timedOut) }) : t("left.timedOut");
    const notes = [timedOut.length > 0 && late, this.#isProlonged && t("clock.returned"), whyUnrated(this)];
    return notes.filter(Boolean).join(" ");
  }

  #status(late) {
    const { partie } = this;
    if (partie.resultat) return this.closed ? t("manche.closed") : resultatStatus(partie);
    if (partie.statut === "en_attente") return late ? t("sending") : lobbyStatus(this);
    if (late?.action === "abandon") return t("sending.abandon");
    if (late) return late.hold ? t("sending.bot") : t("sending.move");
    return this.board.status();
  }

  /** The seat is named in the move: by the time that it arrives, another of ours may be expected. */
  async #resign() {
    const { partie, sieges } = this;
    const alone = partie.mes_sieges.length === 1;
    const text = (siege) => (alone ? t("resign.yes") : t("resign.seat", { nom: noms(partie, [siege]) }));
    const penalty = partie.concours && t("resign.manche", { score: partie.regles.tours_max + 1 });
    const siege = await ask({
      question: alone ? t("resign.question") : t("resign.who"),
      warning: penalty || t("resign.warning"),
      answers: sieges.map((value) => ({ text: text(value), value })),
      cancel: t("resign.no"),
    });
    if (siege) this.act("abandon", { siege });
  }
}

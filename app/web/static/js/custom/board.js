// The one board of all games from one file: the players, the author's drawing, the possible moves and the log.

import { get } from "../client/api.js";
import { action } from "../ui/controls.js";
import { button, field, h, select, tag } from "../ui/dom.js";
import { format, t } from "../ui/langue.js";
import { dotted, nomOf, noms } from "../ui/words.js";
import { describeValue, fieldsFor } from "./fields.js";
import { changedCells, drawBloc, moveFocus } from "./grids.js";
import { keyOf, Picking } from "./picking.js";

const BOT_THINKS = 6; // seconds that a bot may take, before a move's answer counts as late
const BUTTONS = 12; // for one kind of move. More than that make a menu.
const EVENTS = 300; // the most that the log reads at once, and the most lines that it keeps
const FAULT = "erreur-interne"; // the author's code raised. It would raise again, so the request is not repeated.

export class Board {
  #loading = { version: 0 };
  #shown = { version: 0, blocs: [], earlier: [], coups: [] };
  #changed = [];
  #log = [];
  #picking = new Picking([]);
  #siege = null;
  #sent = [];
  #played = 0;
  #clicked = null;

  constructor(table) {
    this.table = table;
    this.kinds = new Map(table.jeu.menus.coups.map((kind) => [kind.nom, kind]));
    const onKey = (event) => (event.key === "Escape" ? this.#startOver() : moveFocus(event));
    addEventListener("keydown", onKey, { signal: table.signal });
  }

  /** How this game's moves are sent. Bots play before the server answers. */
  get delivery() {
    return { fatal: FAULT, hold: this.table.partie.joueurs.some(({ bot }) => bot) ? BOT_THINKS : 0 };
  }

  /** Reads what goes with a view. A move's answer and the long poll bring the same view, and share one reading. */
  load(partie) {
    if (partie.version > this.#loading.version) this.#loading = { version: partie.version, done: this.#read(partie) };
    return this.#loading.done;
  }

  status() {
    const { partie, siege, sieges } = this.table;
    if (this.#picking.picked.length) return t("custom.next");
    if (siege) return partie.mes_sieges.length > 1 ? t("turn.named", { nom: noms(partie, [siege]) }) : t("turn.yours");
    const nom = noms(partie, partie.sieges_attendus);
    const isOut = partie.mes_sieges.length > 0 && !sieges.length;
    return dotted(isOut && t("custom.out"), nom ? t("custom.waiting", { nom }) : t("custom.secret"));
  }

  /** For screen readers. */
  lastMove() {
    const lines = this.#log.filter(({ numero }) => numero > this.#shown.since).slice(-4);
    const cells = this.#changed.slice(0, 6).map(({ text }) => `${text}.`);
    return [...cells, ...lines.map((line) => this.#describe(line)), ""].join(" ");
  }

  onChange() {}

  draw() {
    const { partie } = this.table;
    const isSent = this.#isBusy;
    const picked = new Set((isSent ? this.#sent : this.#picking.picked).map(keyOf));
    const stateOf = (cell) => {
      const next = !isSent && this.#picking.after(cell.valeur);
      return {
        playable: !isSent && this.#picking.offers(cell.valeur),
        picked: picked.has(keyOf(cell.valeur)),
        changed: this.#changed.some((each) => each.cell === cell),
        onclick: next && ((event) => this.#pick(next, cell, event)),
      };
    };
    const lines = this.#log.toReversed().map((line) =>
      h("li", { class: line.numero > this.#shown.since && "fresh" }, this.#describe(line)));
    return h("div", { class: "custom board" },
      h("div", { class: "felt", tabindex: 0, role: "group", "aria-label": t("custom.board") },
        players(partie),
        h("div", { class: "dessin" }, this.#shown.blocs.map((bloc) => drawBloc(bloc, stateOf))),
        lines.length > 0 &&
          h("section", { class: "log", tabindex: 0, "aria-label": t("custom.log") }, h("ol", {}, lines)),
      ),
      this.#tray(),
    );
  }

  async #read({ version, statut, mes_sieges }) {
    if (statut === "en_attente") return;
    const { path, token, signal } = this.table;
    const read = (route, otherwise) => get(`${path}/${route}`, { token, signal, fatal: otherwise && FAULT })
      .catch((error) => (error.slug === FAULT ? { version, ...otherwise } : Promise.reject(error)));
    const since = this.#shown.version;
    const [dessin, listed, { evenements }] = await Promise.all([
      read("dessin", { blocs: [{ texte: t("problem.erreur-interne") }] }),
      statut === "en_cours" && mes_sieges.length ? read("coups", { coups: [] }) : { version, coups: [] },
      read(`evenements?apres=${Math.max(since, version - EVENTS)}&limite=${EVENTS}`),
    ]);
    if (version <= this.#shown.version) return;
    const { blocs } = dessin;
    // The last change stays marked until there is another.
    const earlier = changedCells(this.#shown.blocs, blocs).length ? this.#shown.blocs : this.#shown.earlier;
    this.#changed = changedCells(earlier, blocs);
    const coups = listed.coups.filter((coup) => this.kinds.has(coup.action));
    // If the game has moved on meanwhile, these moves are not those of the view, and a newer view is on its way.
    this.#shown = { version, since, blocs, earlier, coups, isAhead: listed.version !== version };
    const isNew = ({ numero }) => numero > (this.#log.at(-1)?.numero ?? 0) && numero <= version;
    this.#log = [...this.#log, ...evenements.filter((each) => isNew(each) && this.#isTold(each))].slice(-EVENTS);
    this.#sent = [];
    this.#choose(null, this.#picking.picked);
  }

  /** Lets a seat's moves be picked: by default, those of our first seat that has a move to make in turn. */
  #choose(siege, picked = []) {
    const coups = this.#shown.coups.map((coup) => ({ ...coup, kind: this.kinds.get(coup.action) }));
    const before = this.#siege;
    this.#siege = siege ?? (coups.find(({ kind }) => !kind.hors_tour) ?? coups[0])?.siege;
    const own = coups.filter((coup) => coup.siege === this.#siege);
    // Somebody else's move, made at the same time, does not undo a first click.
    const kept = new Picking(own, this.#siege === before ? picked : []);
    this.#picking = kept.left.length ? kept : new Picking(own);
  }

  /** Whether a move is on its way, or what came of it is. */
  get #isBusy() {
    const isSending = [...this.kinds.keys()].some((nom) => this.table.sending(nom).length);
    return isSending || this.#shown.isAhead || this.#loading.version > this.table.partie.version;
  }

  #pick(picking, { valeur }, event) {
    // The second click of a double click would play twice against a quick bot, or undo the first.
    if (event.detail > 1 && keyOf(valeur) === this.#clicked) return;
    this.#clicked = keyOf(valeur);
    this.#picking = picking;
    if (picking.settled) this.#play(picking.settled);
    else this.table.draw();
  }

  #startOver() {
    this.#choose(this.#siege);
    this.table.draw();
  }

  async #play({ action: nom, siege, corps }) {
    this.#sent = this.#picking.picked;
    this.#choose(this.#siege);
    // `tour` and `siege` name the move that is meant: however late it arrives, it cannot become another.
    if (await this.table.act(nom, { ...corps, siege, tour: this.table.partie.tour })) this.#played++;
    else this.#sent = [];
    this.table.draw();
  }

  /** The moves that no cell stands for. */
  #tray() {
    const { partie } = this.table;
    const picking = this.#picking;
    const cells = this.#shown.blocs.flatMap(({ lignes = [] }) => lignes.flat());
    const listed = picking.beyond(cells.map(({ valeur }) => valeur).filter((valeur) => valeur !== null));
    const controls = [...this.kinds.values()].flatMap((kind) => {
      const own = listed.filter((coup) => coup.kind === kind);
      const free = picking.left.find((coup) => coup.kind === kind && !coup.corps);
      return [own.length > 0 && this.#buttons(kind, own), free && this.#form(free)].filter(Boolean);
    });
    for (const siege of new Set(this.#shown.coups.map((coup) => coup.siege))) {
      const onclick = () => {
        this.#choose(siege);
        this.table.draw();
      };
      const text = t("custom.playAs", { nom: noms(partie, [siege]) });
      if (siege !== this.#siege) controls.push(button({ class: "quiet", onclick }, text));
    }
    return controls.length > 0 && h("div", { class: "tray", role: "group", "aria-label": t("custom.moves") }, controls);
  }

  #buttons(kind, coups) {
    const idle = this.#isBusy;
    const textOf = (coup) => this.#picking.rest(coup).map(describeValue).join(", ");
    const one = (coup) => {
      const onclick = (event) => event.detail > 1 || this.#play(coup);
      const text = textOf(coup) || kind.libelle;
      return button({ class: !kind.hors_tour && "primary", "data-key": `${kind.nom} ${text}`, idle, onclick }, text);
    };
    if (coups.length === 1 && !textOf(coups[0])) return one(coups[0]);
    if (coups.length <= BUTTONS) {
      return h("fieldset", {}, h("legend", {}, kind.libelle), h("div", { class: "row centred" }, coups.map(one)));
    }
    const choices = coups.map((coup, index) => ({ nom: index, libelle: textOf(coup) }));
    const onsubmit = action((data) => idle || this.#play(coups[data.get("coup")]));
    return h("form", { class: "inline", "data-key": choices.map(({ libelle }) => libelle), onsubmit },
      field(kind.libelle, select({ name: "coup" }, choices)),
      h("button", { class: "primary", "aria-disabled": idle && "true" }, t("tray.play")),
    );
  }

  /** What was typed stays after a refusal, and goes once the move is accepted. */
  #form(coup) {
    const { nom, libelle, champs, hors_tour } = coup.kind;
    const { picked } = this.#picking;
    const value = Object.fromEntries(picked.map((each, index) => [Object.keys(champs.properties)[index], each]));
    const { controls, read } = fieldsFor(champs, champs, { value });
    const onsubmit = action((data) => this.#isBusy || this.#play({ ...coup, corps: read(data) }));
    return h("form", { "aria-label": libelle, "data-key": [nom, coup.siege, `${this.#played}`, ...picked], onsubmit },
      controls,
      h("button", { class: !hors_tour && "primary", "aria-disabled": this.#isBusy && "true" }, libelle),
    );
  }

  /** A move is in the log unless a grid shows it. One that is made out of turn, such as an offer, seldom shows. */
  #isTold({ type }) {
    if (this.kinds.has(type)) return this.kinds.get(type).hors_tour || !this.#shown.blocs.some(({ lignes }) => lignes);
    return ["recit", "elimination", "abandon"].includes(type);
  }

  #describe(evenement) {
    const { type, siege, texte, motif } = evenement;
    const nom = noms(this.table.partie, [siege]);
    const kind = this.kinds.get(type);
    if (kind) {
      const shown = Object.keys(kind.champs.properties).filter((name) => name in evenement);
      return t("custom.move", { nom, coup: dotted(kind.libelle, shown.map((name) => describeValue(evenement[name]))) });
    }
    if (type === "abandon") return motif === "delai" ? t("left.delai", { nom }) : t("left.abandon", { nom });
    return type === "recit" ? texte : t("custom.eliminated", { nom });
  }
}

/** In the order of their seats, which is how authors name them, and at the end in the order of their ranks. */
function players({ joueurs, mes_sieges, sieges_attendus, resultat }) {
  const rankOf = ({ siege }) => {
    const group = resultat.rangs.findIndex((each) => each.includes(siege));
    return resultat.rangs.slice(0, group < 0 ? Infinity : group).flat().length + 1;
  };
  const ranked = Boolean(resultat?.rangs);
  const draw = (joueur) => {
    const { siege, bot, abandon, elimine } = joueur;
    const team = resultat?.equipes?.findIndex((each) => each.includes(siege)) + 1;
    const classes = [sieges_attendus.includes(siege) && "expected", resultat?.gagnants.includes(siege) && "winner"];
    return h("li", { class: [...classes, elimine && "out"] },
      ranked && h("strong", { class: "rang" }, t("concours.rank", { rang: rankOf(joueur) })),
      h("span", { class: "siege", role: "img", "aria-label": t("custom.seat", { siege }) }, format(siege)),
      h("bdi", {}, nomOf(joueur)),
      team > 0 && tag(t("custom.team", { n: team })),
      mes_sieges.includes(siege) && tag(t("tag.you")),
      abandon ? tag(t("tag.left")) : elimine && tag(t("tag.out")),
      bot && tag(t("tag.bot")),
    );
  };
  return h("ol", { class: ["joueurs", ranked && "ranked"], "aria-label": t("custom.players") },
    (ranked ? joueurs.toSorted((a, b) => rankOf(a) - rankOf(b)) : joueurs).map(draw));
}

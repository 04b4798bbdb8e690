// Mastermind: a board for each player, above the tray.

import { inTab } from "../client/storage.js";
import { h, tag, times } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { dotted, noms } from "../ui/words.js";
import { createAnalyse } from "./analyse.js";
import { chooseSecret } from "./duel.js";
import { code, describeCode, describeScore, indicateur, indicateurs } from "./jetons.js";
import { Tray } from "./tray.js";

/** The rule sets that make no sense in that company. Alone, `solo` is what `classique` would be. */
const UNSUITED = { solo: ["classique", "duel"], rapide: ["solo", "duel"] };

export const mastermind = {
  nom: "mastermind",
  prefix: "parties",
  sieges: { usual: 2, option: "nb_joueurs" },
  rated: true,
  emblem() {
    return code(this.menus.couleurs, ["ROUGE", "JAUNE", "BLEU", "BLANC"]);
  },
  presets(mode) {
    return this.menus.regles.filter(({ nom }) => !(UNSUITED[mode] ?? ["solo"]).includes(nom));
  },
  describe: ({ taille_code, nb_couleurs, tours_max, doublons }, changed) => [
    t("mastermind.pegs", { n: taille_code }),
    t("mastermind.colours", { n: nb_couleurs }),
    changed.includes("tours_max") && t("mastermind.rounds", { n: tours_max }),
    !doublons && t("mastermind.noRepeats"),
  ],
  /** What a person adds to their request for a seat, or null if they give up. */
  beforeSitting(regles, nom) {
    // No code can be typed under rules that allow none, and the server then says what is wrong with them.
    const isPossible = regles.doublons || regles.nb_couleurs >= regles.taille_code;
    return regles.nom === "duel" && isPossible ? chooseSecret(this.menus.couleurs, regles, nom) : {};
  },
  createBoard: (table) => new Board(table),
};

class Board {
  constructor(table) {
    const { signal } = table;
    this.table = table;
    this.regles = table.partie.regles;
    this.couleurs = table.jeu.menus.couleurs.slice(0, this.regles.nb_couleurs);
    this.analyse = createAnalyse(table, this.couleurs);
    this.tray = new Tray({
      couleurs: this.couleurs,
      regles: this.regles,
      jetons: () => this.#brouillon,
      onChange: (jetons) => {
        this.#brouillon = jetons;
        table.draw();
        this.onChange();
      },
      open: () => table.can("codes") && !this.#sent,
      submit: () => this.#play(),
    });
    addEventListener("keydown", (event) => {
      if (this.#playing && !event.target.closest("dialog")) this.tray.onKey(event);
    }, { signal });
    // The window changes size, and so does the room that a banner leaves.
    const resizes = new ResizeObserver(() => this.#playing && this.onChange());
    resizes.observe(table.root);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  status() {
    const { partie, siege } = this.table;
    const nom = noms(partie, partie.sieges_attendus);
    const mine = partie.mes_sieges.length > 1 ? t("turn.named", { nom }) : t("turn.yours");
    const found = partie.joueurs.some(({ plateau, abandon }) => plateau.victoire && !abandon);
    return dotted(
      siege ? mine : t("mastermind.thinking", { nom }),
      found ? t("mastermind.lastChance") : t("mastermind.round", { tour: partie.tour, last: this.regles.tours_max }),
    );
  }

  /** For screen readers: our own latest line, or for a spectator everyone's. */
  lastMove() {
    const { joueurs, mes_sieges } = this.table.partie;
    return joueurs.map(({ siege, plateau }) => {
      const nom = noms(this.table.partie, [siege]);
      const ligne = plateau.lignes.at(-1);
      if (!ligne || (mes_sieges.length && !mes_sieges.includes(siege))) return "";
      return `${t("mastermind.played", { nom, code: describeCode(ligne.jetons), score: describeScore(ligne) })} `;
    }).join("");
  }

  /** The boards scroll under a status and a tray that stay put. Keep the row in play in sight, and the last guess. */
  onChange() {
    const { root } = this.table;
    const row = root.querySelector(".ligne.next") ?? root.querySelector(".ligne.current");
    // Before the first guess, the legend is of more use than an empty board.
    if (row?.previousSibling) row.closest(".plateau").scrollIntoView({ block: "nearest" });
    row?.scrollIntoView({ block: "nearest" });
    row?.previousSibling?.scrollIntoView({ block: "nearest" });
  }

  draw() {
    const { partie } = this.table;
    const hint = this.regles.nom === "duel" ? t("mastermind.hintDuel") : t("mastermind.hint");
    return h("div", { class: "mastermind board", "data-taille": this.regles.taille_code },
      h("div", { class: "felt", tabindex: 0, role: "group", "aria-label": t("mastermind.boards") },
        h("p", { class: "legend muted" },
          partie.joueurs.length > 1 && h("span", {}, hint),
          h("span", {}, indicateur("BONNE_PLACE"), t("legend.bonne_place")),
          h("span", {}, indicateur("BONNE_COULEUR"), t("legend.bonne_couleur")),
        ),
        h("div", { class: "plateaux" }, partie.joueurs.map((joueur) => this.#plateau(joueur))),
      ),
      this.#playing && this.tray.draw(t("tray.play")),
      partie.resultat && this.analyse(),
    );
  }

  get #playing() {
    return this.table.partie.statut === "en_cours" && this.table.can("abandon");
  }

  /** The guess for this very turn, if it is on its way. */
  get #sent() {
    const { partie, siege } = this.table;
    return this.table.sending("codes").find((coup) => coup.tour === partie.tour && coup.siege === siege);
  }

  /** Whose pegs the tray holds: the next of our seats that has a guess to make. */
  get #nextSiege() {
    const { partie, sieges } = this.table;
    const from = partie.sieges_attendus[0] + (this.#sent ? 1 : 0);
    return sieges.find((siege) => siege >= from) ?? sieges[0];
  }

  // Kept here rather than through /jetons: it needs no round trip, and can be prepared during another's turn.
  get #brouillon() {
    return inTab.getJson(this.#brouillonKey) ?? [];
  }

  set #brouillon(jetons) {
    inTab.setJson(this.#brouillonKey, jetons);
  }

  get #brouillonKey() {
    return `brouillon.${this.table.partie.id}.${this.#nextSiege}`;
  }

  #plateau({ siege, bot, abandon, plateau }) {
    const { partie } = this.table;
    const nom = noms(partie, [siege]);
    const { taille_code, tours_max } = this.regles;
    const expected = partie.sieges_attendus.includes(siege);
    const mine = partie.mes_sieges.includes(siege);
    const state = abandon ? "out" : plateau.victoire ? "found" : bot ? "bot" : mine && "you";
    const row = (index) => {
      const ligne = plateau.lignes[index];
      const first = index === plateau.lignes.length;
      const current = first && expected;
      const sent = current && this.#sent;
      const brouillon = current && (mine ? this.#brouillon : plateau.brouillon);
      const next = first && siege === (this.table.siege ?? this.#nextSiege);
      const classes = ["ligne", ligne && "played", current && "current", sent && "sent", next && "next"];
      return h("li", { class: classes, "aria-hidden": !ligne },
        h("span", { class: "numero" }, index + 1),
        code(this.couleurs, ligne?.jetons || sent?.jetons || brouillon || [], taille_code),
        indicateurs(ligne, taille_code),
      );
    };
    return h("section", { class: ["plateau", expected && "expected"], "aria-label": nom },
      h("h2", {}, h("bdi", { title: nom }, nom), state && tag(t(`tag.${state}`))),
      h("ol", {}, times(partie.resultat ? plateau.lignes.length : tours_max, row)),
      plateau.secret &&
        h("p", { class: "secret" }, h("small", {}, t("mastermind.secret")), code(this.couleurs, plateau.secret)),
    );
  }

  async #play() {
    const { table } = this;
    const [jetons, key] = [this.#brouillon, this.#brouillonKey];
    this.#brouillon = [];
    // `tour` and `siege` name the move that is meant: however late it arrives, it cannot become another.
    const played = await table.act("codes", { jetons, tour: table.partie.tour, siege: table.siege });
    if (played || inTab.getJson(key).length) return;
    inTab.setJson(key, jetons);
    table.draw();
  }
}

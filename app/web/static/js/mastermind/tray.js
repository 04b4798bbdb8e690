// Where a code is put together, by pointer or by keyboard: a guess, or a duel's secret.

import { button, h } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { label } from "../ui/words.js";
import { code, jeton } from "./jetons.js";

export class Tray {
  /** `jetons()` gives the pegs so far, and `onChange` takes the next. `submit` runs only if `open()`. */
  constructor({ couleurs, regles, jetons, onChange, open, submit }) {
    Object.assign(this, { couleurs, regles, jetons, onChange, open, submit });
  }

  get #ready() {
    return this.open() && this.jetons().length === this.regles.taille_code;
  }

  draw(verb) {
    const pick = ({ nom }, index) => {
      const name = label("couleur", nom);
      const onclick = (event) => {
        this.#add(nom);
        if (event.detail) focusSubmit(); // clicked: Enter should now play, not add this peg again
      };
      const labels = { "aria-label": `${index + 1} ${name}`, "aria-keyshortcuts": index + 1, title: name };
      return button({ ...labels, idle: !this.#allows(nom), onclick }, jeton(this.couleurs, nom));
    };
    const submit = { id: "play", class: "primary", "data-focus": true, idle: !this.#ready, onclick: this.submit };
    const brouillon = code(this.couleurs, this.jetons(), this.regles.taille_code);
    const palette = { class: "palette", role: "group", "aria-label": t("tray.colours") };
    const undo = { class: "undo", "aria-label": t("tray.undo"), title: t("tray.undo"), onclick: () => this.#undo() };
    return h("div", { class: "tray", "data-taille": this.regles.taille_code },
      h("div", { ...palette, "data-count": this.couleurs.length }, this.couleurs.map(pick)),
      h("div", { class: "row centred" },
        h("span", { class: "brouillon", "aria-live": "polite" }, brouillon),
        button({ ...undo, idle: !this.jetons().length }, "⌫"),
        button(submit, verb),
      ),
      h("p", { class: "keys muted" }, t("tray.keys", { last: this.couleurs.length })),
    );
  }

  onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("select")) return;
    // By position too: on a French keyboard, digits need Shift.
    const couleur = this.couleurs[(Number(event.key) || event.code.replace("Digit", "")) - 1];
    const elsewhere = event.target.closest("a, button") && !event.target.closest(".palette");
    if (couleur) this.#add(couleur.nom);
    else if (event.key === "Backspace") this.#undo();
    else if (event.key === "Enter" && this.#ready && !elsewhere) this.submit();
    else return;
    event.preventDefault();
    focusSubmit();
  }

  #allows(couleur) {
    const { taille_code, doublons } = this.regles;
    return this.jetons().length < taille_code && (doublons || !this.jetons().includes(couleur));
  }

  #add(couleur) {
    if (this.#allows(couleur)) this.onChange([...this.jetons(), couleur]);
  }

  #undo() {
    this.onChange(this.jetons().slice(0, -1));
  }
}

function focusSubmit() {
  document.getElementById("play")?.focus({ preventScroll: true });
}

// A class list, which is typed, pasted or dropped. The server finds the names, and the organiser has the last word.

import { compute, LONG_WORK, Problem } from "../client/api.js";
import { ask } from "../ui/controls.js";
import { button, field, h } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { showError } from "../ui/notices.js";

const LARGEST = 1024 * 1024; // the bytes that the server takes in a workbook; it refuses a text much sooner

// Once the list has been `read`, each of its lines is a name. This outlasts a change of language.
let [read, ignored] = [false, []];
addEventListener("hashchange", reset);

function reset() {
  [read, ignored] = [false, []];
}

export class Liste {
  #chooser = h("input", { type: "file", onchange: ({ target }) => this.#open([...target.files]) });
  #reading = 0;

  constructor(form, redraw, signal) {
    Object.assign(this, { form, redraw, signal });
    let pasted = false;
    form.addEventListener("paste", ({ clipboardData }) => {
      pasted = /[\n\t]/.test(clipboardData.getData("text").trim());
    });
    form.addEventListener("input", ({ target }) => {
      const isList = pasted;
      pasted = false;
      if (target !== this.#box) return;
      if (!this.#lines.length) reset();
      if (isList) this.#busy(() => this.#readBox());
      redraw();
    });
    // Anywhere in the window, which would otherwise open the file and lose the form.
    for (const type of ["dragover", "drop"]) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop") this.#open([...event.dataTransfer.files]);
      }, { signal });
    }
  }

  get #box() {
    return this.form.elements.participants;
  }

  get #lines() {
    return (this.#box?.value ?? "").split("\n").map((line) => line.trim()).filter(Boolean);
  }

  /** The names, or null if they are not what the organiser has seen. */
  async confirm() {
    if (this.#reading) return null;
    const seen = this.#lines;
    if (read || !seen.length) return seen;
    await this.#readBox();
    if (String(this.#lines) === String(seen)) return seen;
    this.#box.focus();
    return null;
  }

  async #busy(work) {
    showError(null);
    this.#reading++;
    this.redraw();
    await work().catch(showError);
    this.#reading--;
    this.redraw();
  }

  async #readBox() {
    const typed = this.#box.value;
    read = false;
    const { noms, ignorees } = await this.#findNames(new Blob([typed]));
    if (this.#box.value === typed) this.#show(noms, ignorees); // what was typed meanwhile is not thrown away
  }

  #open(files) {
    return this.#busy(async () => {
      const found = await Promise.all(files.map((file) => this.#findNames(file)))
        .finally(() => (this.#chooser.value = "")); // so that the same file can be chosen again, once it is mended
      const way = !this.#lines.length ? "replace" : await ask({
        question: t("liste.already"),
        warning: t("liste.already.warning"),
        answers: [
          { text: t("liste.append"), value: "append", harmless: true },
          { text: t("liste.replace"), value: "replace" },
        ],
      });
      if (!way) return;
      if (way === "replace") reset();
      else if (!read) await this.#readBox();
      const kept = way === "append" ? this.#lines : [];
      this.#show([...kept, ...found.flatMap(({ noms }) => noms)], found.flatMap(({ ignorees }) => ignorees));
    });
  }

  async #findNames(file) {
    if (file.size > LARGEST) throw new Problem(413, { type: "corps-trop-grand" }, { path: "noms" });
    // Read here, or a file that cannot be would look like a network that is down.
    return compute("noms", new Blob([await file.arrayBuffer()]), { signal: this.signal, hold: LONG_WORK });
  }

  /** A line that was left out earlier stays in sight. */
  #show(noms, ignorees) {
    this.#box.value = noms.join("\n");
    [read, ignored] = [true, [...ignored, ...ignorees]];
    this.redraw();
  }

  #restore(line) {
    this.#box.value = [...this.#lines, line.texte].join("\n");
    ignored = ignored.filter((each) => each !== line);
    this.redraw();
    this.#box.focus();
  }

  draw() {
    const n = this.#lines.length;
    const row = (line) => h("li", {},
      h("span", {}, h("bdi", {}, line.texte), h("small", {}, t("liste.line", { line: line.ligne, why: line.raison }))),
      button({ class: "quiet", "aria-label": t("liste.addLine", line), onclick: () => this.#restore(line) },
        t("liste.add")),
    );
    const box = { name: "participants", rows: read ? Math.min(Math.max(n + 1, 4), 12) : 4, "aria-describedby": "who" };
    const status = this.#reading ? t("liste.reading") : read && t("liste.read", { n });
    return h("div", { class: "liste" },
      field(t("organise.participants"), h("textarea", box)),
      h("div", { class: "row" },
        button({ onclick: () => this.#chooser.click() }, t("liste.choose")),
        h("small", {}, t("liste.how")),
      ),
      h("p", { role: "status", class: "news" }, status),
      ignored.length > 0 && h("section", { class: "ignored", "aria-labelledby": "ignored" },
        h("h3", { id: "ignored" }, t("liste.ignored", { n: ignored.length })),
        h("ul", {}, ignored.map(row)),
      ),
      h("p", { id: "who", class: "muted" }, t("organise.who")),
    );
  }
}

// A class list, which is typed, pasted or dropped. The server finds the names, and the organiser has the last word.

import { compute, LONG_WORK, Problem } from "../client/api.js";
import { button, field, h } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { showError } from "../ui/notices.js";

const LARGEST = 64 * 1024; // bytes that the server takes

// Null until the list has been read. From then on, each line is a name. It outlasts a change of language.
let ignored = null;
addEventListener("hashchange", () => (ignored = null));

export class Liste {
  #chooser = h("input", { type: "file", onchange: ({ target }) => this.#take(target.files[0]) });
  #reading = null;

  constructor(form, redraw, signal) {
    Object.assign(this, { form, redraw, signal });
    let pasted = false;
    form.addEventListener("paste", ({ clipboardData }) => (pasted = /[\n\t]/.test(clipboardData.getData("text").trim())));
    form.addEventListener("input", ({ target }) => {
      const isList = pasted;
      pasted = false;
      if (target !== this.#box) return;
      if (isList || !this.#lines.length) ignored = null;
      if (isList) this.#take();
      redraw();
    });
    // Anywhere in the window, which would otherwise open the file and lose the form.
    for (const type of ["dragover", "drop"]) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop") this.#take(event.dataTransfer.files[0]);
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
    if (ignored || !seen.length) return seen;
    await this.#read();
    if (String(this.#lines) === String(seen)) return seen;
    this.#box.focus();
    return null;
  }

  #take(file) {
    showError(null);
    const reading = this.#read(file).catch(showError).then(() => {
      if (this.#reading === reading) this.#reading = null;
      this.#chooser.value = ""; // so that the same file can be chosen again, once it is mended
      this.redraw();
    });
    this.#reading = reading;
    this.redraw();
  }

  async #read(file) {
    const typed = this.#box.value;
    if ((file ?? new Blob([typed])).size > LARGEST) throw new Problem(413, { type: "corps-trop-grand" }, { path: "noms" });
    const body = new Blob([file ? await file.arrayBuffer() : typed]);
    const { noms, ignorees } = await compute("noms", body, { signal: this.signal, hold: LONG_WORK });
    if (!file && this.#box.value !== typed) return; // what was typed meanwhile is not thrown away
    this.#box.value = noms.join("\n");
    ignored = ignorees;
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
      button({ class: "quiet", "aria-label": t("liste.addLine", line), onclick: () => this.#restore(line) }, t("liste.add")),
    );
    const box = { name: "participants", rows: ignored ? Math.min(Math.max(n + 1, 4), 12) : 4, "aria-describedby": "who" };
    const status = this.#reading ? t("liste.reading") : ignored && t("liste.read", { n });
    return h("div", { class: "liste" },
      field(t("organise.participants"), h("textarea", box)),
      h("div", { class: "row" },
        button({ onclick: () => this.#chooser.click() }, t("liste.choose")),
        h("small", {}, t("liste.how")),
      ),
      h("p", { role: "status", class: "news" }, status),
      ignored?.length > 0 && h("section", { class: "ignored", "aria-labelledby": "ignored" },
        h("h3", { id: "ignored" }, t("liste.ignored", { n: ignored.length })),
        h("ul", {}, ignored.map(row)),
      ),
      h("p", { id: "who", class: "muted" }, t("organise.who")),
    );
  }
}

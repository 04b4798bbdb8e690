// A class list, which is typed, pasted or dropped. The server finds the names, and the organiser has the last word.

import { compute, LONG_WORK, Problem } from "../client/api.js";
import { inTab } from "../client/storage.js";
import { ask, confirmed } from "../ui/controls.js";
import { button, field, h } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { showError } from "../ui/notices.js";

const LARGEST = 1024 * 1024; // the bytes that the server takes in a workbook; it refuses a text much sooner

// Once the list has been `read`, each of its lines is a name. `ignored` has the lines that were left out.
let { read = false, ignored = [] } = inTab.getJson("liste") ?? {};
// The last file or paste, as `#findNames` gives it, with the lines `before` and `after` its names. It is kept so that
// other columns can be chosen. Unlike the list, it does not survive a reload.
let source = null;

function reset() {
  [read, ignored, source] = [false, [], null];
}

function linesOf(text) {
  return text.split("\n").map((line) => line.trim()).filter(Boolean);
}

export class Liste {
  #chooser = h("input", { type: "file", onchange: ({ target }) => this.#open([...target.files]) });
  #reading = 0;
  #choice = null; // the columns that were just ticked, until their names are in

  constructor(form, drawForm, signal) {
    Object.assign(this, { form, drawForm, signal });
    form.addEventListener("paste", (event) => event.target === this.#box && this.#paste(event));
    form.addEventListener("input", ({ target }) => {
      if (target !== this.#box) return;
      if (!this.#lines.length) reset();
      this.#redraw();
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
    return linesOf(this.#box?.value ?? "");
  }

  /** Puts back the list that this tab last held. Call it once the form is drawn. */
  resume() {
    const saved = inTab.getJson("liste");
    [this.#box.value, read] = [saved?.text ?? "", Boolean(saved?.read)];
    this.#redraw();
  }

  discard() {
    reset();
    inTab.set("liste", null);
  }

  #redraw() {
    if (this.signal.aborted) return;
    // A paste that is still being read is not yet a list of names.
    inTab.setJson("liste", { text: this.#box.value, read: read && !this.#reading, ignored });
    this.drawForm();
    for (const tick of this.form.querySelectorAll(".colonnes input")) tick.checked = tick.defaultChecked;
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
    this.#redraw();
    await work().catch(showError);
    this.#reading--;
    this.#redraw();
  }

  /** A pasted list or name gets lines of its own, so that it is never joined to a name that is already there. */
  #paste(event) {
    const text = event.clipboardData.getData("text").replace(/\r\n?/g, "\n").replace(/^\n+|\n+$/g, "");
    const { value, selectionStart: start, selectionEnd: end } = this.#box;
    let [before, after] = [value.slice(0, start), value.slice(end)];
    if (!/[\n\t]/.test(text.trim())) {
      // A letter or two, or anything that comes with a space or a hyphen, corrects a name.
      if (start !== end || text.length < 3) return;
      const follows = /[^\s-]$/.test(before) && /^(\n|$)/.test(after) && /^[^\s-]/.test(text);
      const precedes = /(^|\n)$/.test(before) && /^[^\s-]/.test(after) && /[^\s-]$/.test(text);
      if (!follows && !precedes) return;
      event.preventDefault();
      this.#box.setRangeText(follows ? `\n${text}` : `${text}\n`, start, end, "end");
      return this.#redraw();
    }
    event.preventDefault();
    if (start === end && /[^\n]$/.test(before)) {
      const [restOfLine] = after.split("\n");
      [before, after] = [before + restOfLine, after.slice(restOfLine.length)];
    }
    const around = { before: linesOf(before), after: linesOf(after) };
    this.#box.value = [...around.before, text, ...around.after].join("\n");
    read ||= !around.before.length && !around.after.length;
    this.#busy(async () => {
      let done = false;
      try {
        const found = await this.#findNames(new Blob([text]));
        done = this.#swap(text, found.noms);
        if (done) this.#adopt({ ...found, ...around });
      } finally {
        read &&= done;
      }
    });
  }

  /** Replaces these lines of the box by names. Gives false if the lines have been edited. */
  #swap(lines, noms) {
    const whole = `\n${this.#box.value}\n`;
    const at = whole.lastIndexOf(`\n${lines}\n`);
    if (at < 0) return false;
    this.#box.value = [whole.slice(0, at), ...noms, whole.slice(at + lines.length + 2)].join("\n").slice(1, -1);
    return true;
  }

  async #readBox() {
    const typed = this.#box.value;
    read = false;
    const found = await this.#findNames(new Blob([typed]));
    if (this.#box.value === typed) this.#show(found, []); // what was typed meanwhile is not thrown away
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
      if (way === "replace") {
        reset();
        this.#box.value = "";
      } else if (!read) await this.#readBox();
      // A file whose columns are in doubt goes last, since only the last file's columns can be chosen.
      for (const each of found.sort((a, b) => a.doubtful - b.doubtful)) this.#show(each, this.#lines);
    });
  }

  /** The server's answer, with the `file` itself, and whether its columns are `doubtful`. */
  async #findNames(given, colonnes) {
    if (given.size > LARGEST) throw new Problem(413, { type: "corps-trop-grand" }, { path: "noms" });
    // Read here, or a file that cannot be would look like a network that is down.
    const file = new Blob([await given.arrayBuffer()]);
    try {
      const path = colonnes ? `noms?colonnes=${colonnes}` : "noms";
      return { ...(await compute(path, file, { signal: this.signal, hold: LONG_WORK })), file, doubtful: false };
    } catch (error) {
      // Where the server cannot tell which columns make the name, its refusal suggests some to start from.
      const suggested = !colonnes && error.detail?.match(/\?colonnes=(\d+(?:,\d+)*)\.$/)?.[1];
      if (!suggested) throw error;
      return { ...(await this.#findNames(file, suggested)), doubtful: true };
    }
  }

  #show(found, before) {
    this.#box.value = [...before, ...found.noms].join("\n");
    read = true;
    this.#adopt({ ...found, before, after: [] });
  }

  /** A line that was left out earlier stays in sight. */
  #adopt(found) {
    [source, ignored] = [found, [...ignored, ...found.ignorees]];
    this.#redraw();
  }

  #chooseColumns() {
    const old = source;
    const chosen = [...this.form.querySelectorAll(".colonnes input:checked")].map(({ value }) => Number(value));
    if (String(chosen) === String(this.#ticked)) return;
    this.#choice = chosen;
    this.#busy(async () => {
      try {
        const found = await this.#findNames(old.file, String(chosen));
        if (source !== old || this.#choice !== chosen) return;
        if (!this.#swap(old.noms.join("\n"), found.noms)) {
          if (!(await confirmed("liste.again"))) return;
          this.#box.value = [...old.before, ...found.noms, ...old.after].join("\n");
        }
        ignored = ignored.filter((line) => !old.ignorees.includes(line));
        this.#adopt({ ...found, before: old.before, after: old.after });
      } finally {
        if (this.#choice === chosen) this.#choice = null;
      }
    });
  }

  get #ticked() {
    return this.#choice ?? source.colonnes.filter(({ retenue }) => retenue).map(({ numero }) => numero);
  }

  #drawColumns() {
    const ticked = this.#ticked;
    const choice = ({ numero, titre, exemple }) => h("label", { class: "check" },
      h("input", {
        type: "checkbox",
        value: numero,
        checked: ticked.includes(numero),
        disabled: String(ticked) === String(numero), // a name needs at least one column
        onchange: () => this.#chooseColumns(),
      }),
      h("span", {}, h("bdi", {}, titre ?? t("liste.column", { numero })), " ", h("small", {}, h("bdi", {}, exemple))),
    );
    return h("fieldset", { class: "colonnes" },
      h("legend", {}, t("liste.columns")),
      source.doubtful && h("p", { class: "news" }, t("liste.doubtful")),
      source.colonnes.map(choice),
    );
  }

  #restore(line) {
    this.#box.value = [...this.#lines, line.texte].join("\n");
    ignored = ignored.filter((each) => each !== line);
    this.#redraw();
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
      source?.colonnes.length > 1 && this.#drawColumns(),
      ignored.length > 0 && h("section", { class: "ignored", "aria-labelledby": "ignored" },
        h("h3", { id: "ignored" }, t("liste.ignored", { n: ignored.length })),
        h("ul", {}, ignored.map(row)),
      ),
      h("p", { id: "who", class: "muted" }, t("organise.who")),
    );
  }
}

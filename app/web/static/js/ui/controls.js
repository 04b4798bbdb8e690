// Controls that several screens share.

import { inBrowser, inTab } from "../client/storage.js";
import { button, field, h, select } from "./dom.js";
import { t } from "./langue.js";
import { showError } from "./notices.js";
import { span } from "./words.js";

const DELAIS = [15, 60, 300, 86400];
const busy = new WeakSet();

/** A handler that runs once at a time, and shows its refusal. A form's is given its fields. */
export function action(handle) {
  return async (event) => {
    const control = event.currentTarget;
    event.preventDefault();
    if (busy.has(control)) return;
    busy.add(control);
    control.setAttribute("aria-busy", true);
    showError(null);
    try {
      await handle(control instanceof HTMLFormElement ? new FormData(control) : undefined);
    } catch (error) {
      showError(error);
    }
    busy.delete(control);
    control.removeAttribute("aria-busy");
  };
}

/** A modal dialog. `draw` is given it, to fill, and a function that closes it with a value. Escape gives null. */
export function modal(draw) {
  return new Promise((resolve) => {
    const dialog = h("dialog", { class: "panel", "aria-labelledby": "question" });
    let value = null;
    dialog.onclose = () => {
      dialog.remove();
      resolve(value);
    };
    draw(dialog, (chosen) => {
      value = chosen;
      dialog.close();
    });
    document.body.append(dialog);
    dialog.showModal();
    dialog.querySelector("[data-focus]")?.focus(); // not its first button, which a stray Enter would press
  });
}

/** Gives the `value` of the answer that was chosen, or null. */
export function ask({ question, warning, answers, cancel = t("cancel") }) {
  return modal((dialog, close) => {
    // The second click of a double click may land on a button that was not there for the first.
    const choose = (value) => (event) => event.detail > 1 || close(value);
    dialog.append(
      h("h2", { id: "question" }, question),
      h("p", { class: "muted" }, warning),
      h("div", { class: "row" },
        button({ autofocus: true, onclick: choose(null) }, cancel),
        answers.map(({ text, value, harmless }) =>
          button({ class: harmless ? "" : "danger", onclick: choose(value) }, text)),
      ),
    );
  });
}

/** Takes the stem of three messages: the question, what is at stake, and the way to say yes. */
export function confirmed(stem, parameters) {
  const [question, warning, text] = ["question", "warning", "yes"].map((part) => t(`${stem}.${part}`, parameters));
  return ask({ question, warning, answers: [{ text, value: true }] });
}

/** Draws the screen afresh. */
export function reopen() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** What follows the # is sent to no server. */
export function address(fragment) {
  return new URL(`#${fragment}`, location.href).href;
}

export function copyField(title, value, attributes = {}) {
  const copy = async ({ currentTarget }) => {
    try {
      await navigator.clipboard.writeText(value);
      currentTarget.textContent = t("copy.done");
    } catch {
      // Plain http has no clipboard API.
      currentTarget.parentElement.querySelector("input").select();
      currentTarget.textContent = document.execCommand("copy") ? t("copy.done") : t("copy.byHand");
    }
  };
  return h("div", { class: "inline" },
    field(title, h("input", { value, readonly: true })),
    button({ "aria-live": "polite", onclick: copy, ...attributes }, t("copy")),
  );
}

export function nomField(title, value, attributes = {}) {
  return field(title, h("input", { name: "nom", value, required: true, autocomplete: "nickname", ...attributes }));
}

export function myNomField(attributes) {
  return nomField(t("nom.yours"), inBrowser.get("nom"), attributes);
}

export function delaiField(chosen) {
  const seconds = [...new Set([...DELAIS, chosen])].filter(Boolean).sort((a, b) => a - b);
  const delais = seconds.map((nom) => ({ nom, libelle: t("clock.perMove", { span: span(nom) }) }));
  return field(t("clock"), select({ name: "delai" }, [{ nom: "", libelle: t("clock.none") }, ...delais], chosen));
}

/** How many rows of a list are shown. "Show more" holds for as long as the tab. */
export class Extent {
  constructor(name, first, step) {
    Object.assign(this, { key: `more.${name}`, first, step });
  }

  get most() {
    return Math.max(this.first, inTab.getJson(this.key));
  }

  button(refresh, shown = this.most) {
    const onclick = action(() => {
      inTab.setJson(this.key, shown + this.step);
      return refresh();
    });
    return button({ class: "quiet more", onclick }, t("more"));
  }
}

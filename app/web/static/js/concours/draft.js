// The settings of a contest that is not created yet. They last as long as the tab, like its class list.

import { inTab } from "../client/storage.js";

const KEY = "concours.draft";

export class Draft {
  #listening = new AbortController();

  constructor(form) {
    this.form = form;
  }

  /** Puts back what the form held, and notes each change from then on. Call it once the form is drawn. */
  resume() {
    const { form } = this;
    const { values = [], unfolded = false } = inTab.getJson(KEY) ?? {};
    // In the order of the form, since the rule set decides which fields come after it.
    for (const [name, value] of values) {
      const control = form.elements[name];
      if (!control) continue;
      control[propertyOf(control)] = value;
      control.dispatchEvent(new Event("change", { bubbles: true }));
    }
    form.querySelector("details").open = unfolded;
    for (const type of ["input", "change"]) {
      form.addEventListener(type, () => this.#save(), { signal: this.#listening.signal });
    }
  }

  discard() {
    this.#listening.abort();
    inTab.set(KEY, null);
  }

  #save() {
    const controls = [...this.form.querySelectorAll("input[name], select[name]")];
    const values = controls.map((control) => [control.name, control[propertyOf(control)]]);
    inTab.setJson(KEY, { values, unfolded: this.form.querySelector("details").open });
  }
}

function propertyOf({ type }) {
  return type === "checkbox" ? "checked" : "value";
}

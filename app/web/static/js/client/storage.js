// What survives a reload. Where the browser forbids storage, it lasts as long as the page.

class Store {
  #open;
  #unsaved = new Map();

  constructor(open) {
    this.#open = open;
  }

  get(key) {
    try {
      return this.#unsaved.get(key) ?? this.#open().getItem(`tapis.${key}`);
    } catch {
      return null;
    }
  }

  /** Null erases it. */
  set(key, text) {
    this.#unsaved.delete(key);
    try {
      if (text === null) this.#open().removeItem(`tapis.${key}`);
      else this.#open().setItem(`tapis.${key}`, text);
    } catch {
      this.#unsaved.set(key, text);
    }
  }

  getJson(key) {
    try {
      return JSON.parse(this.get(key));
    } catch {
      return null;
    }
  }

  setJson(key, value) {
    this.set(key, JSON.stringify(value));
  }
}

export const inBrowser = new Store(() => localStorage);
export const inTab = new Store(() => sessionStorage);

// Putting a move together from clicks. Each click gives a cell's value to the next field of the possible moves.

import { accepts } from "./fields.js";

/** The same text for equal JSON values, whatever the order of their keys. */
export function keyOf(value) {
  const isObject = (each) => each?.constructor === Object;
  return JSON.stringify(value, (_, each) => (isObject(each) ? Object.fromEntries(Object.entries(each).sort()) : each));
}

/** It never changes: a click gives another. */
export class Picking {
  /**
   * `coups` are one seat's, from GET /coups, each with its `kind` from GET /regles. One whose `corps` is null is free:
   * it takes any values that suit its schema. `picked` are the values of the cells clicked so far.
   */
  constructor(coups, picked = []) {
    Object.assign(this, { coups, picked });
    this.left = coups.filter((coup) => picked.every((value, index) => takes(coup, index, value)));
  }

  /** Whether a click on a cell with this value would bring a move nearer. */
  offers(value) {
    return value !== null && this.left.some((coup) => takes(coup, this.picked.length, value));
  }

  /** Where a click leads: on, back, or to the start of another move. Null if it does nothing. */
  after(value) {
    if (this.offers(value)) return new Picking(this.coups, [...this.picked, value]);
    if (!this.picked.length) return null;
    const fresh = new Picking(this.coups);
    return this.picked.map(keyOf).includes(keyOf(value)) ? fresh : fresh.after(value);
  }

  /** The move to play, once a click has left only one. */
  get settled() {
    const [coup, other] = this.left;
    if (!this.picked.length || other) return null;
    if (coup.corps) return coup;
    const names = fieldsOf(coup);
    const corps = Object.fromEntries(this.picked.map((value, index) => [names[index], value]));
    return names.length === this.picked.length ? { ...coup, corps } : null;
  }

  /** The listed moves that are left, and whose next field none of these cells' values stands for. */
  beyond(values) {
    const keys = new Set(values.map(keyOf));
    return this.left.filter((coup) => coup.corps && !keys.has(keyOf(this.rest(coup)[0])));
  }

  /** The values of a listed move that no click has given yet. */
  rest(coup) {
    return fieldsOf(coup).slice(this.picked.length).map((name) => coup.corps[name]);
  }
}

function fieldsOf({ kind }) {
  return Object.keys(kind.champs.properties);
}

function takes(coup, index, value) {
  const { champs } = coup.kind;
  const name = fieldsOf(coup)[index];
  if (name === undefined) return false;
  return coup.corps ? keyOf(coup.corps[name]) === keyOf(value) : accepts(champs, champs.properties[name], value);
}

// The countdown, on the server's time: a visitor's own clock may be hours off.

import { h } from "./dom.js";

const URGENT = 10; // seconds

let offset = -Infinity;

/** A Date header is always a little behind, so the one that is furthest ahead is the best. */
export function noteServerDate(header) {
  const date = Date.parse(header);
  if (date) offset = Math.max(offset, date - performance.now());
}

export function countdown({ echeance, delai }) {
  if (!echeance) return null;
  const now = Number.isFinite(offset) ? offset + performance.now() : Date.now();
  const left = Math.min(delai, Math.max(0, Math.floor((Date.parse(echeance) - now) / 1000)));
  return h("span", { class: ["clock", left <= URGENT && "urgent"], role: "timer" }, duration(left));
}

export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (number) => String(number).padStart(2, "0");
  return hours ? `${hours} h ${pad(minutes)}` : `${minutes}:${pad(seconds % 60)}`;
}

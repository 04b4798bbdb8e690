// The countdown, on the server's time.

import { serverNow } from "../client/api.js";
import { h } from "./dom.js";
import { t } from "./langue.js";
import { isCutOff } from "./notices.js";

const URGENT = 10; // seconds
const DAY = 86400;

export function secondsUntil(date) {
  return Math.max(0, Math.floor((Date.parse(date) - serverNow()) / 1000));
}

/** With no `delai`, the `echeance` is a contest's close, which matters only in its last hour. */
export function countdown({ echeance, delai }) {
  if (!echeance || (!delai && secondsUntil(echeance) > 3600)) return null;
  const left = Math.min(delai ?? Infinity, secondsUntil(echeance));
  // If the server is away, it will give this time back. If only our network is, it will not. We cannot tell which.
  if (delai && isCutOff()) {
    const uncertain = { class: "clock uncertain", role: "timer", title: t("clock.uncertain") };
    return h("span", uncertain, left ? `${duration(left)} ?` : "?");
  }
  return h("span", { class: ["clock", left <= URGENT && "urgent"], role: "timer" }, duration(left));
}

export function duration(seconds) {
  const [days, hours, minutes] = [seconds / DAY, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  const pad = (number) => String(number).padStart(2, "0");
  if (days) return t("clock.days", { days, hours });
  return hours ? t("clock.hours", { hours, minutes: pad(minutes) }) : `${minutes}:${pad(seconds % 60)}`;
}

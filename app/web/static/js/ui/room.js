// Addresses for other people's devices, which cannot open this computer's `localhost`.

import { compute, Problem } from "../client/api.js";
import { inBrowser } from "../client/storage.js";
import { action } from "./controls.js";
import { field, h } from "./dom.js";
import { t } from "./langue.js";

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const isLocal = LOOPBACK.test(location.hostname);

/** Null while we know of none that another device can open. */
export function outsideAddress(fragment) {
  const base = isLocal ? inBrowser.get("room") : location.href;
  return base && new URL(`#${fragment}`, base).href;
}

/** Asks for that address, rather than have it opened here: under another one, this browser would be a stranger. */
export function roomForm(then) {
  if (!isLocal) return null;
  const onsubmit = action((data) => {
    const typed = data.get("room").trim();
    inBrowser.set("room", typed ? readAddress(typed) : null);
    return then();
  });
  const value = inBrowser.get("room");
  const input = { name: "room", value, inputmode: "url", autocapitalize: "none", spellcheck: "false", maxlength: 150 };
  return h("form", { class: ["room", !value && "unset"], "data-key": value, onsubmit },
    !value && h("p", {}, t("room.why"), " ", h("code", {}, "tapis serve --host 0.0.0.0"), " ", t("room.how")),
    h("div", { class: "inline" }, field(t("room"), h("input", input)), h("button", {}, t("room.use"))),
  );
}

/** An IP address or a bare name has this page's port, unless it is given one. */
function readAddress(typed) {
  const url = parseUrl(typed.includes("://") ? typed : `http://${typed}`);
  const isIp = /^[\d.]+$/.test(url?.hostname);
  const guessed = isIp && !typed.includes(url.hostname); // a browser takes 192.168.1 for 192.168.0.1
  if (!/^https?:$/.test(url?.protocol) || LOOPBACK.test(url.hostname) || guessed || /\s/.test(typed)) {
    throw new Problem(422, { type: "room" });
  }
  if (!/:\d/.test(typed) && url.protocol === "http:" && (isIp || !typed.includes("://"))) url.port = location.port;
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

/** `URL.parse` does this, but needs Safari 18. */
function parseUrl(text) {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}

export async function qrCode(lien, signal) {
  return (await compute("qr", { lien }, { signal })).image;
}

export function qrImage(src) {
  return src && h("img", { class: "qr", src, alt: t("qr") });
}

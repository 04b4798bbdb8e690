// The token, which is the person: taking it to another device, replacing it, and leaving a shared computer.

import { change, get, post, Problem } from "../client/api.js";
import { forget, keep, TOKEN, tokens } from "../client/keyring.js";
import { inBrowser } from "../client/storage.js";
import { action, address, confirmed, copyField } from "../ui/controls.js";
import { button, field, focusStart, h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";

export function devicesPanel(root, signal) {
  let revealed = false; // not at first: the screen may be on a projector
  let replaced = false;

  const reveal = () => {
    revealed = true;
    draw();
  };

  const replace = action(async () => {
    if (!(await confirmed("token.replace"))) return;
    await replaceToken(signal);
    replaced = true;
    draw();
  });

  const leave = action(async () => {
    if (!(await confirmed("token.forget"))) return;
    tokens().forEach(forget);
    inBrowser.set("nom", null);
    location.hash = "";
  });

  const arrive = action(async (data) => {
    await adopt(data.get("token"));
    dispatchEvent(new HashChangeEvent("hashchange")); // the same screen, for somebody else
  });

  const draw = () => render(root,
    h("h2", {}, t("token")),
    h("p", { class: "muted" }, t("token.why")),
    revealed
      ? copyField(t("token.link"), address(`token/${tokens()[0]}`), { "data-focus": true })
      : h("p", {}, button({ onclick: reveal }, t("token.reveal"))),
    h("form", { class: "inline", onsubmit: arrive },
      field(t("token.paste"), h("input", { name: "token", required: true, autocomplete: "off", spellcheck: "false" })),
      h("button", {}, t("token.use")),
    ),
    h("div", { class: "row" },
      button({ class: "quiet", onclick: replace }, t("token.replace")),
      button({ class: "quiet", onclick: leave }, t("token.forget")),
    ),
    h("p", { role: "status" }, replaced && t("token.replaced")),
  );
  draw();
}

/** The other end of the link. It asks first, since anybody can send one. */
export function showArrival({ root }, given) {
  const token = given === "-" ? (history.state ?? "") : given;
  history.replaceState(token, "", "#token/-"); // out of the address bar, but there for a reload or another language
  const accept = action(async () => {
    await adopt(token);
    history.replaceState(null, "");
    location.replace("#moi");
  });
  setTitle(t("token.arrival"));
  render(root,
    h("section", { class: "panel narrow" },
      h("h1", { tabindex: -1 }, t("token.arrival")),
      h("p", {}, t("token.arrival.warning")),
      h("div", { class: "row" },
        link("#", { class: "button" }, t("cancel")),
        button({ class: "primary", onclick: accept }, t("token.arrival.yes")),
      ),
    ),
  );
  focusStart(root);
}

/** Takes a token, or a link that holds one. The token that was first stays in the keyring, with its games. */
async function adopt(text) {
  const token = text.match(TOKEN)?.[0];
  if (!token) throw new Problem(401, { type: "token-requis" });
  keep(token, 0);
  const { profil } = await get("moi");
  if (!tokens().includes(token)) throw new Problem(401, { type: "token-remplace" });
  if (profil) inBrowser.set("nom", profil.pseudo);
}

async function replaceToken(signal) {
  const [old] = tokens();
  const { token } = await post("tokens", undefined, { signal });
  keep(token, 1); // before it is sent: if the tab closes now, it takes over once the old one is refused
  try {
    await change("PUT", "moi/token", { token }, { token: old });
  } catch (error) {
    if (tokens().includes(old)) throw error; // otherwise an earlier attempt went through
  }
  forget(old);
}

// The organiser's key: their token, in a link, in a file. Safari erases a site's storage after a week without a visit.
// The key is never on screen, which may be projected, nor on the invitations, which may be printed on both sides.

import { get } from "../client/api.js";
import { current } from "../client/keyring.js";
import { linkTo } from "../client/person.js";
import { action } from "../ui/controls.js";
import { button, focusStart, h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";
import { outsideAddress } from "../ui/room.js";
import { titreOf } from "./titre.js";

export function saveKey(concours, token) {
  const [titre, fragment] = [titreOf(concours), `concours/${concours.id}/cle/${current(token)}`];
  const links = new Set([new URL(`#${fragment}`, location.href).href, outsideAddress(fragment)].filter(Boolean));
  const text = [t("key.title", { titre }), t("key.how"), ...links, t("key.secret"), t("key.moved")].join("\n\n");
  const href = URL.createObjectURL(new Blob([`${text}\n`], { type: "text/plain;charset=utf-8" }));
  const name = `${t("key.name")}-${titre.slice(0, 40)}`.replace(/[^\p{L}\p{N}]+/gu, "-");
  h("a", { href, download: `${name}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // some browsers read it only once the user has chosen a folder
}

/** Where a key leads. It asks first, since anybody can send a link. */
export async function showKey({ root, signal }, id, given) {
  const path = `concours/${id}`;
  const token = given === "-" ? (history.state ?? "") : given;
  history.replaceState(token, "", `#${path}/cle/-`); // out of the address bar, but there for a reload
  const titre = titreOf(await get(path, { signal }));
  const accept = action(async () => {
    await linkTo(token);
    history.replaceState(null, "");
    location.replace(`#${path}`);
  });
  setTitle(titre);
  render(root,
    h("section", { class: "panel narrow" },
      h("h1", { tabindex: -1 }, t("key.question", { titre })),
      h("p", {}, t("key.warning")),
      h("div", { class: "row" },
        link("#", { class: "button" }, t("cancel")),
        button({ class: "primary", onclick: accept }, t("key.yes")),
      ),
    ),
  );
  focusStart(root);
}

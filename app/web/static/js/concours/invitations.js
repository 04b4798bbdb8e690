// The organiser's sheet of invitations, to print and cut up.

import { get, post } from "../client/api.js";
import { open } from "../client/owner.js";
import { action, address, confirmed, nomField } from "../ui/controls.js";
import { button, focusStart, h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { locale, t } from "../ui/langue.js";
import { titreOf } from "./titre.js";

export async function showInvitations({ root, signal }, id) {
  const { token, vue: concours } = await open(`concours/${id}`, signal);
  const [path, options] = [`concours/${concours.id}`, { token, signal }];
  let invitations;

  /** For a name that has a place already, this shuts out whoever used it. */
  async function invite(nom) {
    const same = new Intl.Collator(locale(), { sensitivity: "base" });
    const known = invitations.some((each) => same.compare(each.nom, nom.trim()) === 0);
    if (known && !(await confirmed("invitations.renew", { nom }))) return;
    await post(`${path}/invitations`, { nom }, options);
    await draw();
  }

  const onsubmit = action((data) => invite(data.get("nom")));

  const card = ({ numero, nom, invitation }) => h("li", { "data-key": numero },
    h("small", {}, titreOf(concours)),
    h("h2", {}, h("bdi", {}, nom)),
    h("p", {}, t("invitations.go"), " ", h("span", { class: "address" }, address(path))),
    h("p", {}, t("invitations.type"), " ", h("code", {}, invitation)),
    h("div", { class: "row no-print" },
      link(`#${path}/invitation/${invitation}`, { class: "button quiet" }, t("invitations.link")),
      button({ class: "quiet", onclick: action(() => invite(nom)) }, t("invitations.renew")),
    ),
  );

  async function draw() {
    ({ invitations } = await get(`${path}/invitations`, options));
    render(root,
      h("header", { class: "hero no-print" },
        h("h1", { tabindex: -1 }, t("invitations")),
        h("p", {}, link(`#${path}`, {}, titreOf(concours))),
      ),
      h("section", { class: "panel no-print" },
        h("p", {}, t("invitations.why")),
        h("div", { class: "fields" },
          h("form", { class: "inline", "data-key": invitations.length, onsubmit },
            nomField(t("invitations.another"), "", { autocomplete: "off" }),
            h("button", {}, t("invitations.add")),
          ),
          button({ class: "primary", onclick: () => print() }, t("invitations.print")),
        ),
      ),
      h("ul", { class: "invitations" }, invitations.map(card)),
    );
  }

  setTitle(t("invitations"));
  await draw();
  focusStart(root);
}

// The organiser's sheet of invitations, to print and cut up.

import { get, post } from "../client/api.js";
import { open } from "../client/owner.js";
import { action, address, confirmed, nomField } from "../ui/controls.js";
import { button, focusStart, h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";
import { titreOf } from "./titre.js";

export async function showInvitations({ root, signal }, id) {
  const { token, vue: concours } = await open(`concours/${id}`, signal);
  const [path, options] = [`concours/${concours.id}`, { token, signal }];

  const onsubmit = action(async (data) => {
    await post(`${path}/invitations`, { nom: data.get("nom") }, options);
    await draw();
  });

  async function renew(numero, nom) {
    if (!(await confirmed("invitations.renew", { nom }))) return;
    await post(`${path}/participants/${numero}/invitation`, undefined, options);
    await draw();
  }

  const card = ({ numero, nom, invitation }) => h("li", { "data-key": numero },
    h("small", {}, titreOf(concours)),
    h("h2", {}, h("bdi", {}, nom)),
    h("p", {}, t("invitations.go"), " ", h("span", { class: "address" }, address(path))),
    h("p", {}, t("invitations.type"), " ", h("code", {}, invitation)),
    h("div", { class: "row no-print" },
      link(`#${path}/invitation/${invitation}`, { class: "button quiet" }, t("invitations.link")),
      button({ class: "quiet", onclick: action(() => renew(numero, nom)) }, t("invitations.renew")),
    ),
  );

  async function draw() {
    const { invitations } = await get(`${path}/invitations`, options);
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

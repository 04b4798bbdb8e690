// The organiser's sheet of invitations, to print and cut up.

import { get, post } from "../client/api.js";
import { open } from "../client/owner.js";
import { action, confirmed, nomField } from "../ui/controls.js";
import { button, focusStart, h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";
import { outsideAddress, qrCode, qrImage, roomForm } from "../ui/room.js";
import { titreOf } from "./titre.js";

export async function showInvitations({ root, signal }, id) {
  const { token, vue: concours } = await open(`concours/${id}`, signal);
  const [path, options] = [`concours/${concours.id}`, { token, signal }];
  const images = new Map(); // by link
  const linkOf = ({ invitation }) => outsideAddress(`${path}/invitation/${invitation}`);
  let invitations;

  const onsubmit = action(async (data) => {
    await post(`${path}/invitations`, { nom: data.get("nom") }, options);
    await refresh();
  });

  async function renew(numero, nom) {
    if (!(await confirmed("invitations.renew", { nom }))) return;
    await post(`${path}/participants/${numero}/invitation`, undefined, options);
    await refresh();
  }

  const card = ({ numero, nom, invitation }) => h("li", { "data-key": numero },
    h("div", { class: "named" },
      h("div", {},
        h("small", {}, titreOf(concours)),
        h("h2", {}, h("bdi", {}, nom)),
        h("p", {}, t("invitations.type"), " ", h("code", {}, invitation)),
      ),
      qrImage(images.get(linkOf({ invitation }))),
    ),
    outsideAddress(path) && h("p", {}, t("invitations.go"), " ", h("span", { class: "address" }, outsideAddress(path))),
    h("div", { class: "row no-print" },
      outsideAddress(path) && link(linkOf({ invitation }), { class: "button quiet" }, t("invitations.link")),
      link(`#${path}/participants/${numero}`, { class: "button quiet" }, t("participant.rename")),
      button({ class: "quiet", onclick: action(() => renew(numero, nom)) }, t("invitations.renew")),
    ),
  );

  const undrawn = () => invitations.map(linkOf).filter((each) => each && !images.has(each));

  async function refresh() {
    ({ invitations } = await get(`${path}/invitations`, options));
    draw();
    await illustrate();
  }

  async function illustrate() {
    for (const each of undrawn()) images.set(each, await qrCode(each, signal));
    draw();
  }

  function draw() {
    const idle = !outsideAddress(path) || undrawn().length > 0;
    render(root,
      h("header", { class: "hero no-print" },
        h("h1", { tabindex: -1 }, t("invitations")),
        h("p", {}, link(`#${path}`, {}, titreOf(concours))),
      ),
      h("section", { class: "panel no-print" },
        h("p", {}, t("invitations.why")),
        roomForm(refresh),
        h("div", { class: "fields" },
          h("form", { class: "inline", "data-key": invitations.length, onsubmit },
            nomField(t("invitations.another"), "", { autocomplete: "off" }),
            h("button", {}, t("invitations.add")),
          ),
          button({ class: "primary", idle, onclick: () => print() }, t("invitations.print")),
        ),
      ),
      h("ul", { class: "invitations" }, invitations.map(card)),
    );
  }

  setTitle(t("invitations"));
  ({ invitations } = await get(`${path}/invitations`, options));
  draw();
  focusStart(root);
  await illustrate();
}

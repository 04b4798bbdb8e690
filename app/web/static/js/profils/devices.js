// One person on several devices: linking one more, shutting the others out, and leaving a shared computer.

import { post, serverNow } from "../client/api.js";
import { shutOut } from "../client/keyring.js";
import { become, forgetAll, linkTo, shutOutOthers } from "../client/person.js";
import { action, ask, reopen } from "../ui/controls.js";
import { button, field, focusStart, h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";
import { outsideAddress, qrCode, qrImage, roomForm } from "../ui/room.js";
import { listed } from "../ui/words.js";

let outcome = null; // of a link, for the profile's screen that is drawn next

/** `others` are the further people that this browser can play as. */
export function devicesPanel(root, others, signal) {
  const nameOf = ({ profil }) => profil?.pseudo ?? t("devices.nameless");
  const noms = listed(others.map(nameOf));
  let offered = null; // not at first: the screen may be on a projector
  let image = null;
  let news = outcome;
  outcome = null;

  async function illustrate() {
    const address = offered && outsideAddress(`liaison/${offered.liaison}`);
    image = address && (await qrCode(address, signal));
    draw();
  }

  function withdraw() {
    offered = null;
    draw();
  }

  const offer = action(async () => {
    const fresh = await post("moi/liaisons", undefined, { signal });
    setTimeout(() => offered === fresh && withdraw(), Date.parse(fresh.date_fin) - serverNow());
    [offered, news] = [fresh, null];
    await illustrate();
  });

  const arrive = action(async (data) => {
    outcome = await linked(data.get("liaison"));
    reopen();
  });

  const exclude = action(async () => {
    const sure = await ask({
      question: t("devices.shutOut.question"),
      warning: [t("devices.shutOut.warning"), " ", noms && t("devices.shutOut.others", { noms })],
      answers: [{ text: t("devices.shutOut.yes"), value: true }],
    });
    if (!sure) return;
    await shutOutOthers();
    news = shutOut() ? null : "devices.shutOut.done";
    withdraw();
  });

  const leave = action(async () => {
    const everyone = { text: noms ? t("devices.forget.all") : t("devices.forget.yes"), value: [] };
    const spared = await ask({
      question: t("devices.forget.question"),
      warning: [t("devices.forget.warning"), " ", noms && t("devices.forget.others", { noms })],
      answers: noms ? [{ text: t("devices.forget.me"), value: others }, everyone] : [everyone],
    });
    if (!spared) return;
    forgetAll(spared);
    location.hash = "";
  });

  function switchButton(other) {
    const onclick = () => {
      become(other.token, other.profil);
      reopen();
    };
    return button({ onclick }, t("devices.switch", { nom: nameOf(other) }));
  }

  const typed = { name: "liaison", required: true, autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  const draw = () => render(root,
    h("h2", {}, t("devices")),
    h("p", { class: "muted" }, t("devices.why")),
    h("p", {}, button({ onclick: offer }, offered ? t("devices.offerAgain") : t("devices.offer"))),
    offered && h("div", { class: "liaison" },
      h("div", { class: "stack" }, h("code", {}, offered.liaison), h("p", {}, t("devices.code"))),
      qrImage(image),
    ),
    offered && roomForm(illustrate),
    h("form", { class: "inline", onsubmit: arrive },
      field(t("devices.type"), h("input", typed)),
      h("button", {}, t("devices.link")),
    ),
    h("p", { role: "status", class: "news" }, news && t(news)),
    noms && h("div", { class: "row" }, h("p", {}, t("devices.others", { noms })), others.map(switchButton)),
    h("div", { class: "row" },
      button({ class: "quiet", onclick: exclude }, t("devices.shutOut")),
      button({ class: "quiet", onclick: leave }, t("devices.forget")),
    ),
  );
  draw();
}

/** Where a scanned code leads. It asks first, since anybody can send a link. */
export function showArrival({ root }, given) {
  const secret = given === "-" ? (history.state ?? "") : given;
  history.replaceState(secret, "", "#liaison/-"); // out of the address bar, but there for a reload or another language
  const accept = action(async () => {
    outcome = await linked(secret);
    history.replaceState(null, "");
    location.replace("#moi");
  });
  setTitle(t("devices.arrival"));
  render(root,
    h("section", { class: "panel narrow" },
      h("h1", { tabindex: -1 }, t("devices.arrival")),
      h("p", {}, t("devices.arrival.warning")),
      h("div", { class: "row" },
        link("#", { class: "button" }, t("cancel")),
        button({ class: "primary", onclick: accept }, t("devices.arrival.yes")),
      ),
    ),
  );
  focusStart(root);
}

async function linked(text) {
  return (await linkTo(text)) ? "devices.linked" : "devices.otherWay";
}

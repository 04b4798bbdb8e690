// Chooses the screen from the address's fragment.

import { bataille } from "./bataille/bataille.js";
import { finishRun } from "./bataille/run.js";
import { agenda, followAgenda } from "./client/agenda.js";
import { get } from "./client/api.js";
import { keyring } from "./client/keyring.js";
import { outbox, resumeMoves } from "./client/moves.js";
import { syncNom, tidy } from "./client/person.js";
import { inBrowser } from "./client/storage.js";
import { showConcours } from "./concours/concours.js";
import { showInvitations } from "./concours/invitations.js";
import { showKey } from "./concours/key.js";
import { showOverview } from "./concours/overview.js";
import { showParticipant } from "./concours/participant.js";
import { showProjection } from "./concours/projection.js";
import { customJeu } from "./custom/custom.js";
import { showHome } from "./home/home.js";
import { showRapide } from "./home/rapide.js";
import { mastermind } from "./mastermind/mastermind.js";
import { showAmis } from "./profils/amis.js";
import { showClassement } from "./profils/classement.js";
import { showDefi } from "./profils/defi.js";
import { showArrival } from "./profils/devices.js";
import { showMoi, showProfil } from "./profils/profil.js";
import { showRefusal, showTable } from "./table/table.js";
import { h, link, render } from "./ui/dom.js";
import { carryOver, guardClick, guardEnter } from "./ui/forms.js";
import { setTitle } from "./ui/frame.js";
import { loadLangue, preferredLangue, t } from "./ui/langue.js";
import { explain, showError, showMessage, showShutOut, watchConnection } from "./ui/notices.js";

const BUILT_IN = [mastermind, bataille];

/**
 * A screen is called with { root, signal, jeux }, then its pattern's groups. The third item is for a 404.
 * `prefixes` matches the first segment of any served game's paths.
 */
const screens = (prefixes) => [
  ["", showHome],
  [`rapide/(${prefixes})/(\\w+)`, showRapide],
  ["moi", showMoi],
  ["(?:liaison|token)/([\\w-]+)", showArrival],
  ["amis", showAmis],
  [`defi/(\\w+)(?:/(${prefixes})(?:/(\\w+))?)?`, showDefi, "missing.profil"],
  ["profils/(\\w+)", showProfil, "missing.profil"],
  ["classement(?:(?:/(\\w+))?/(\\w+))?", showClassement],
  ["concours", showOverview],
  ["concours/([\\w-]+)(?:/invitation/([\\w-]+))?", showConcours, "missing.concours"],
  ["concours/([\\w-]+)/cle/([\\w-]+)", showKey, "missing.concours"],
  ["concours/([\\w-]+)/invitations", showInvitations, "missing.concours"],
  ["concours/([\\w-]+)/projection", showProjection, "missing.concours"],
  ["concours/([\\w-]+)/participants/(\\d+)", showParticipant, "missing.participant"],
  [`(${prefixes})/([\\w-]+)`, showTable, "missing.partie"],
].map(([pattern, show, missing]) => ({ pattern: new RegExp(`^${pattern}$`), show, missing }));

let visit = new AbortController();
let menus = null;

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  // Each screen has its own root, so that a late answer cannot draw over the next one.
  const root = h("div");
  document.querySelector("main").replaceChildren(root);
  document.querySelector("dialog")?.close();
  setTitle(null);
  showError(null);
  showShutOut();
  followAgenda(signal).catch(showError);

  // A link pasted from a sentence often brings its punctuation along.
  const fragment = location.hash.slice(1).replace(/(%[\dA-F]{2}|[^\w-])+$/i, "");
  let screen;
  try {
    menus ??= await get("regles", { signal });
    const jeux = servedJeux();
    screen = screens(jeux.map(({ prefix }) => prefix).join("|")).find(({ pattern }) => pattern.test(fragment));
    if (!screen) return render(root, failure(t("missing.screen"), t("missing.hint")));
    if (screen.show !== showTable) await syncNom(signal); // a game's clock may be running
    await screen.show({ root, signal, jeux }, ...fragment.match(screen.pattern).slice(1));
  } catch (error) {
    if (signal.aborted) return;
    document.querySelector("dialog")?.close();
    if (error.status === 404) render(root, failure(t(screen?.missing ?? "missing.screen"), t("missing.hint")));
    else render(root, failure(t("failure"), explain(error)));
  }
}

/** The games from files come first, since whoever serves one has people come to play it. */
function servedJeux() {
  const custom = Object.entries(menus).filter(([, each]) => each.coups).map(([nom, each]) => customJeu(nom, each));
  return [...custom, ...BUILT_IN.map((jeu) => ({ ...jeu, menus: menus[jeu.nom] }))];
}

function failure(title, explanation) {
  return h("section", { class: "panel narrow", role: "alert" },
    h("h1", {}, title),
    h("p", {}, explanation),
    link("./", { class: "button primary" }, t("failure.back")),
  );
}

async function switchLangue({ target: { value } }) {
  inBrowser.set("langue", value);
  await loadLangue(value);
  redraw();
}

/** The same screen, with what was typed in it. */
function redraw() {
  const restore = carryOver(document.querySelector("main"));
  route();
  restore(visit.signal);
}

/** A search does not go on for somebody who did not start it. */
function onNewPerson() {
  if (location.hash.startsWith("#rapide/")) history.replaceState(null, "", "#");
  redraw();
}

/** A browser ignores a link to where it is already, but today's contest, for one, may be another by now. */
function followSameLink({ target, ctrlKey, metaKey, shiftKey }) {
  if (!ctrlKey && !metaKey && !shiftKey && target.closest("main a")?.href === location.href) route();
}

await loadLangue(preferredLangue());
watchConnection();
agenda.addEventListener("change", ({ detail }) => detail.turns.forEach(finishRun));
outbox.addEventListener("change", showRefusal);
document.getElementById("langue").addEventListener("change", switchLangue);
addEventListener("keydown", guardEnter, { capture: true });
addEventListener("click", guardClick, { capture: true });
addEventListener("click", followSameLink);
addEventListener("hashchange", route);
keyring.addEventListener("lost", onNewPerson);
addEventListener("storage", ({ key, oldValue }) => key === "tapis.token" && oldValue && onNewPerson());
route();
tidy().then((changed) => {
  if (!changed) return;
  redraw();
  showMessage(t("devices.switched"));
}, showError);
resumeMoves();

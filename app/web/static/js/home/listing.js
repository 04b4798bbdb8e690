// The games to resume, join, watch or review.

import { agenda } from "../client/agenda.js";
import { getPages, pause, serverNow, withQuery } from "../client/api.js";
import { Extent } from "../ui/controls.js";
import { h, render, tag } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { showError } from "../ui/notices.js";
import { byActivity, getMine, isUrgent, row, section, stateOf, withRights } from "./rows.js";

const REFRESH = 5; // seconds between looks at the public games
const FIRST = 4; // rows, before "Show more"
const MORE = 20;
const OFFER_LASTS = 3 * 86400; // seconds: after which a rematch is offered only on the game's own page
const URGENCY = ["turn", "challenged", "offered", "declined", "running", "asked", "waiting"];

/** Returns once both lists are drawn, and keeps them up to date. */
export async function followMine(runningRoot, finishedRoot, jeux, signal) {
  const extents = { running: new Extent("running", FIRST, MORE), finished: new Extent("finished", FIRST, MORE) };
  let latest = 0;

  async function refresh() {
    const mine = (query, most) => getMine(query, most, signal);
    const turn = ++latest;
    // All that are unfinished, however old: none may hide behind newer ones.
    const [unfinished, challenges, offers, finished] = await Promise.all([
      mine("statut=en_attente,en_cours", Infinity),
      mine("invitation=true", Infinity),
      mine("revanche=true", Infinity),
      mine("statut=terminee&tri=activite", extents.finished.most + 1),
    ]);
    const running = [
      ...unfinished.map((partie) => ({ ...partie, state: stateOf(partie) })),
      ...challenges.map((partie) => ({ ...partie, state: "challenged" })),
      ...offers.filter(isRecent).map((partie) => ({ ...partie, state: "offered" })),
    ].sort((a, b) => URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state) || byActivity(a, b));
    const n = running.filter(({ state }) => state === "turn").length;
    const over = finished.map((partie) => ({ ...partie, state: outcome(partie) })).sort(byActivity);
    const note = n > 0 && tag(t("home.waiting", { n }), "urgent");
    const lists = await Promise.all([list("running", running, note), list("finished", over)]);
    if (turn !== latest) return;
    render(runningRoot, lists[0]);
    render(finishedRoot, lists[1]);
  }

  async function list(name, parties, note) {
    const extent = extents[name];
    const urgent = Math.min(MORE, parties.filter(({ state }) => isUrgent(state)).length);
    const shown = await withRights(parties.slice(0, Math.max(extent.most, urgent)), signal);
    const rows = shown.map((partie) => row(partie, jeux, refresh));
    const more = parties.length > rows.length && extent.button(refresh, rows.length);
    return rows.length > 0 && section(t(`home.${name}`), note, rows, more);
  }

  await refresh();
  agenda.addEventListener("change", () => refresh().catch(showError), { signal });
}

export async function followPublic(root, jeux, signal) {
  const extent = new Extent("public", FIRST, MORE);

  async function load(filter, state, most) {
    const read = ({ prefix }) => getPages(withQuery(prefix, filter), "parties", Math.max(most, MORE), { signal });
    const pages = await Promise.all(jeux.map(read));
    const parties = pages.flatMap((page) => page.parties).filter(({ mes_sieges }) => !mes_sieges.length);
    const rows = parties.sort(byActivity).slice(0, most).map((partie) => row({ ...partie, state }, jeux));
    return { rows, hasMore: parties.length > most || pages.some((page) => page.curseur_suivant) };
  }

  async function refresh() {
    const { most } = extent;
    const open = await load({ joignable: true }, "join", most - FIRST + MORE);
    const running = await load({ statut: "en_cours" }, "watch", most);
    if (most !== extent.most) return;
    const rows = [...open.rows, ...running.rows];
    const none = !rows.length && h("p", { class: "muted" }, t("home.noPublic"));
    const after = open.hasMore || running.hasMore ? extent.button(refresh) : none;
    render(root, section(t("home.public"), null, rows, after));
  }

  for (;;) {
    await refresh();
    do await pause(REFRESH);
    while (document.hidden && !signal.aborted);
  }
}

/** With several seats or none, we neither won nor lost. */
function outcome({ mes_sieges, resultat: { issue, gagnants } }) {
  if (mes_sieges.length !== 1) return "over";
  if (!gagnants.includes(mes_sieges[0])) return "lost";
  return issue === "egalite" ? "tied" : "won";
}

function isRecent({ date_activite }) {
  return serverNow() - Date.parse(date_activite) < OFFER_LASTS * 1000;
}

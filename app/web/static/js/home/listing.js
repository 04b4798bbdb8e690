// The games to resume, join, watch or review.

import { agenda } from "../client/agenda.js";
import { get, pause, serverNow, withQuery } from "../client/api.js";
import { Extent } from "../ui/controls.js";
import { h, render, tag } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { showError } from "../ui/notices.js";
import { byActivity, getMine, isUrgent, row, section, stateOf } from "./rows.js";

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
      mine("statut=terminee", extents.finished.most + 1),
    ]);
    if (turn !== latest) return;
    const running = [
      ...unfinished.map((partie) => ({ ...partie, state: stateOf(partie) })),
      ...challenges.map((partie) => ({ ...partie, state: "challenged" })),
      ...offers.filter(isRecent).map((partie) => ({ ...partie, state: "offered" })),
    ].sort((a, b) => URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state) || byActivity(a, b));
    const n = running.filter(({ state }) => state === "turn").length;
    render(runningRoot, list("running", running, n > 0 && tag(t("home.waiting", { n }), "urgent")));
    const over = finished.map((partie) => ({ ...partie, state: outcome(partie) })).sort(byActivity);
    render(finishedRoot, list("finished", over));
  }

  function list(name, parties, note) {
    const extent = extents[name];
    const urgent = Math.min(MORE, parties.filter(({ state }) => isUrgent(state)).length);
    const rows = parties.slice(0, Math.max(extent.most, urgent)).map((partie) => row(partie, jeux, refresh));
    const more = parties.length > rows.length && extent.button(refresh, rows.length);
    return rows.length > 0 && section(t(`home.${name}`), note, rows, more);
  }

  await refresh();
  agenda.addEventListener("change", () => refresh().catch(showError), { signal });
}

export async function followPublic(root, jeux, signal) {
  const load = async (filter, state) => {
    const pages = await Promise.all(jeux.map(({ prefix }) => get(withQuery(prefix, filter), { signal })));
    const parties = pages.flatMap((page) => page.parties).filter(({ mes_sieges }) => !mes_sieges.length);
    return parties.sort(byActivity).map((partie) => ({ ...partie, state }));
  };
  for (;;) {
    const open = await load({ joignable: true }, "join");
    const running = await load({ statut: "en_cours" }, "watch");
    const rows = [...open, ...running.slice(0, FIRST)].map((partie) => row(partie, jeux));
    render(root, section(t("home.public"), null, rows, !rows.length && h("p", { class: "muted" }, t("home.noPublic"))));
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

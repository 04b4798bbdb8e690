// Games as rows of a list.

import { get, post } from "../client/api.js";
import { getEveryones, isMyTurn } from "../client/owner.js";
import { deleteButton, isWithdrawable } from "../table/deletion.js";
import { verdict } from "../table/resultat.js";
import { action, confirmed } from "../ui/controls.js";
import { button, h, link, tag } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { dateAndTime, describeRegles, dotted, label, nomOf } from "../ui/words.js";

const UNSTARTED = ["waiting", "asked", "declined"];
const deletable = new Map();

export function getMine(query, most, signal) {
  return getEveryones(`moi/parties?${query}`, "parties", most, signal);
}

/** A challenge to us from one of these profiles, as a row with its `path`. */
export async function findChallengeFrom(profils, signal) {
  const challenges = await getMine("invitation=true", Infinity, signal);
  const isOpen = ({ joueurs, invites }) =>
    joueurs.some(({ profil }) => profils.includes(profil)) && !invites.some(({ refus }) => refus);
  const found = challenges.find(isOpen);
  return found && { ...found, path: pathOf(found) };
}

/** Adds `supprimable` to rows of ours. Only a view has it, and for a game that has not started it never changes. */
export function withRights(parties, signal) {
  return Promise.all(parties.map(async (partie) => {
    if (!UNSTARTED.includes(partie.state)) return partie;
    const key = `${partie.id} ${partie.token}`;
    if (!deletable.has(key)) {
      const vue = await get(pathOf(partie), { token: partie.token, signal }).catch(() => null); // it may be gone
      if (vue) deletable.set(key, vue.supprimable);
    }
    return { ...partie, supprimable: deletable.get(key) };
  }));
}

export function pathOf({ chemin }) {
  return chemin.split("/").slice(-2).join("/");
}

export function section(title, note, rows, after) {
  return h("section", { class: "listing", "aria-label": title },
    h("h2", {}, title, note), rows.length > 0 && h("ul", {}, rows), after);
}

/** `refresh` is given for our own games, which may be declined or deleted from here. */
export function row(partie, jeux, refresh) {
  const { id, joueurs, invites, state, date_activite } = partie;
  const jeu = jeux.find(({ nom }) => nom === partie.jeu);
  if (!jeu) return null; // the server has gained this game since the page was loaded
  const path = `${jeu.prefix}/${id}`;
  const names = [...joueurs.map(nomOf), ...invites.map(({ pseudo }) => pseudo)];
  const result = partie.resultat && state === "over" && verdict(partie);
  return h("li", { "data-key": id, class: isUrgent(state) && "urgent" },
    link(`#${path}`, {},
      h("strong", {}, names.join(", ") || t("home.empty")),
      tag(t(`state.${state}`), isUrgent(state) && "urgent"),
      h("small", {}, dotted(label("jeu", jeu.nom), describeRegles(jeu, partie))),
      h("small", {}, h("time", { datetime: date_activite }, dateAndTime(date_activite)), result && ` · ${result}`),
    ),
    refresh && cross(partie, path, refresh),
  );
}

function cross(partie, path, refresh) {
  const { state, token } = partie;
  const named = (text) => ({ "aria-label": text, title: text });
  if (state === "challenged" || state === "offered") {
    const onclick = action(async () => {
      if (!(await confirmed("decline"))) return;
      await post(`${path}/refus`, undefined, { token });
      await refresh();
    });
    return button({ class: "quiet", onclick, ...named(t("decline")) }, "×");
  }
  const stem = isWithdrawable(partie) ? "withdraw" : "delete";
  return partie.supprimable && deleteButton({ path, token, stem, then: refresh }, named(t(stem)), "×");
}

/** Of an unfinished game of ours. */
export function stateOf(partie) {
  if (partie.statut !== "en_attente") return isMyTurn(partie) ? "turn" : "running";
  if (partie.invites.some(({ refus }) => refus)) return "declined";
  return partie.invites.length ? "asked" : "waiting";
}

export function isUrgent(state) {
  return ["turn", "challenged", "offered"].includes(state);
}

export function byActivity(a, b) {
  return Date.parse(b.date_activite) - Date.parse(a.date_activite);
}

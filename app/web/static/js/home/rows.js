// Games as rows of a list.

import { post } from "../client/api.js";
import { getEveryones, isMyTurn } from "../client/owner.js";
import { deleteButton, isDeletable, isWithdrawable } from "../table/deletion.js";
import { verdict } from "../table/resultat.js";
import { action, confirmed } from "../ui/controls.js";
import { button, h, link, tag } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { dateAndTime, describeRegles, dotted, label, nomOf } from "../ui/words.js";

const UNSTARTED = ["waiting", "asked", "declined"];

export function getMine(query, most, signal) {
  return getEveryones(`moi/parties?${query}`, "parties", most, signal);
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
  const deletable = UNSTARTED.includes(state) && (isDeletable(partie) || !partie.mes_sieges.length);
  return deletable && deleteButton({ path, token, stem, then: refresh }, named(t(stem)), "×");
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

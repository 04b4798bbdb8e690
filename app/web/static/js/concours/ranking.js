// A contest's ranking, kept up to date: on its own screen, or alone and large for a projector.

import { get, getPages } from "../client/api.js";
import { follow } from "../client/live.js";
import { open } from "../client/owner.js";
import { holding } from "../client/tabs.js";
import { duration, secondsUntil } from "../ui/clock.js";
import { address } from "../ui/controls.js";
import { dataTable, h, link, render, tag } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { format, t } from "../ui/langue.js";
import { summaryOf, titreOf } from "./titre.js";

const PAGE = 100;
const PROJECTED = 36; // a class

/** Holds the `concours`, and the `rows` of its ranking so far. Calls `draw` whenever they change. */
export class Ranking {
  most = PAGE;
  rows = [];

  constructor({ token, vue }, signal, draw) {
    Object.assign(this, { concours: vue, path: `concours/${vue.id}`, options: { token, signal }, draw });
  }

  get readable() {
    const { sur_invitation, organisateur, moi } = this.concours;
    return !sur_invitation || organisateur || Boolean(moi);
  }

  async refresh(first) {
    const { path, options, most } = this;
    first ??= await get(`${path}/classement?limite=${PAGE}`, options);
    const page = most > PAGE ? await getPages(`${path}/classement`, "classement", most, options) : first;
    const concours = await get(path, options);
    Object.assign(this, { concours, marque: first.marque, rows: page.classement, more: Boolean(page.curseur_suivant) });
    this.draw();
  }

  showMore() {
    this.most += PAGE;
    return this.refresh();
  }

  /** The marque is that of the first page. Rows past it are read again at the end of every hold. */
  follow(hurried = () => false) {
    const long = () => this.rows.length > PAGE;
    return follow(`${this.path}/classement?limite=${PAGE}`, {
      ...this.options,
      apres: () => this.marque,
      hurried: () => hurried() && !long(),
      onAnswer: (first) => (first.marque !== this.marque || (long() && holding("front"))) && this.refresh(first),
    });
  }
}

export function rankingTable({ concours: { id, manches, moi }, rows }) {
  const below = moi && !rows.some(({ numero }) => numero === moi.numero);
  const row = ({ rang, numero, nom, total, manches_jouees, moyenne }) => {
    const mine = numero === moi?.numero;
    return h("tr", { class: mine && "mine", "data-key": numero },
      h("td", { "data-rang": rang }, format(rang)),
      h("th", { scope: "row" },
        link(`#concours/${id}/participants/${numero}`, {}, h("bdi", {}, nom)),
        mine && tag(t("tag.you")),
      ),
      h("td", {}, `${manches_jouees}/${manches}`),
      h("td", { class: "minor" }, moyenne === null ? "–" : format(moyenne)),
      h("td", {}, h("strong", {}, format(total))),
    );
  };
  const titles = ["rang", "nom", "manches", "moyenne", "total"].map((column) => t(`column.${column}`));
  return dataTable({ class: "figures ranking boards" }, titles, [...rows, ...(below ? [moi] : [])].map(row));
}

export async function showProjection({ root, signal }, id) {
  const ranking = new Ranking(await open(`concours/${id}`, signal), signal, draw);
  if (!ranking.readable) return location.replace(`#${ranking.path}`); // which says why, and asks for an invitation

  function draw() {
    const { concours, rows, path } = ranking;
    const running = concours.statut === "en_cours";
    const joinable = running && !concours.sur_invitation;
    const shown = rows.slice(0, PROJECTED);
    const row = ({ rang, numero, nom, total, manches_jouees }) => h("li", { "data-key": numero },
      h("span", { "data-rang": rang }, format(rang)),
      h("bdi", {}, nom),
      h("small", {}, `${manches_jouees}/${concours.manches}`),
      h("strong", {}, format(total)),
    );
    render(root,
      h("div", { class: "projection" },
        h("header", {},
          h("div", {}, h("h1", {}, link(`#${path}`, {}, titreOf(concours))), h("p", {}, summaryOf(concours))),
          running && h("span", { class: "clock", role: "timer" }, duration(secondsUntil(concours.date_fin))),
        ),
        h("ol", { "data-columns": shown.length > 24 ? 3 : shown.length > 8 ? 2 : 1 }, shown.map(row)),
        h("p", {}, joinable ? t("projection.join", { link: address(path) }) : t("concours.lowest")),
      ),
    );
  }

  setTitle(titreOf(ranking.concours));
  await ranking.refresh();
  const ticker = setInterval(draw, 1000);
  await ranking.follow().finally(() => clearInterval(ticker));
}

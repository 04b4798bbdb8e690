// A contest's ranking, kept up to date.

import { get, getPages } from "../client/api.js";
import { follow } from "../client/live.js";
import { holding } from "../client/tabs.js";
import { Extent } from "../ui/controls.js";
import { dataTable, h, link, tag } from "../ui/dom.js";
import { format, t } from "../ui/langue.js";

const PAGE = 100;

/** Holds the `concours`, and the `rows` of its ranking so far. Calls `draw` whenever they change. */
export class Ranking {
  rows = [];

  constructor({ token, vue }, signal, draw, first = PAGE) {
    const path = `concours/${vue.id}`;
    const extent = new Extent(path, first, PAGE);
    Object.assign(this, { concours: vue, path, options: { token, signal }, draw, extent });
  }

  get readable() {
    const { sur_invitation, organisateur, moi } = this.concours;
    return !sur_invitation || organisateur || Boolean(moi);
  }

  async refresh(first) {
    const { path, options, extent: { most } } = this;
    first ??= await get(`${path}/classement?limite=${PAGE}`, options);
    const long = most > PAGE && first.curseur_suivant;
    const page = long ? await getPages(`${path}/classement`, "classement", most, options) : first;
    const concours = await get(path, options);
    Object.assign(this, { concours, marque: first.marque, rows: page.classement, more: Boolean(page.curseur_suivant) });
    this.draw();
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

// A contest's ranking, alone and large for a projector.

import { open } from "../client/owner.js";
import { duration, secondsUntil } from "../ui/clock.js";
import { h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { format, t } from "../ui/langue.js";
import { outsideAddress } from "../ui/room.js";
import { dotted } from "../ui/words.js";
import { Ranking } from "./ranking.js";
import { summaryOf, titreOf } from "./titre.js";

const PROJECTED = 500; // the longest list of participants
const SIZES = [1.8, 1.5, 1.2, 1.1, 1, 0.9, 0.8]; // of a row's text. Smaller would not read from the back.
const PAGE_LASTS = 10; // seconds

export async function showProjection({ root, signal }, id) {
  const ranking = new Ranking(await open(`concours/${id}`, signal), signal, fit, PROJECTED);
  if (!ranking.readable) return location.replace(`#${ranking.path}`); // which says why, and asks for an invitation
  const running = () => ranking.concours.statut === "en_cours";
  let [pages, seconds] = [1, 0];

  /** Columns that do not fit even in the smallest size run off to the right, and are shown a page at a time. */
  function fit() {
    draw();
    const list = root.querySelector("ol");
    for (const size of SIZES) {
      root.style.setProperty("--size", size);
      pages = Math.ceil((list.scrollWidth - 1) / list.clientWidth);
      if (pages === 1) break;
    }
    draw();
  }

  function draw() {
    const { concours, rows, path } = ranking;
    const page = Math.floor(seconds / PAGE_LASTS) % pages;
    const joinable = running() && !concours.sur_invitation && outsideAddress(path);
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
          running() && h("span", { class: "clock", role: "timer" }, duration(secondsUntil(concours.date_fin))),
        ),
        h("ol", { "data-columns": [0, 8, 24, 48].filter((most) => rows.length > most).length }, rows.map(row)),
        h("p", {}, dotted(
          pages > 1 && t("projection.page", { page: page + 1, last: pages }),
          joinable ? t("projection.join", { link: joinable }) : t("concours.lowest"),
        )),
      ),
    );
    const list = root.querySelector("ol");
    list.scrollLeft = page * list.getBoundingClientRect().width;
  }

  setTitle(titreOf(ranking.concours));
  await ranking.refresh();
  addEventListener("resize", fit, { signal });
  const ticker = setInterval(() => {
    seconds++;
    draw();
  }, 1000);
  await ranking.follow(running).finally(() => clearInterval(ticker));
}

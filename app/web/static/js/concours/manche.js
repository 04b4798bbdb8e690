// A contest's board is an ordinary game. This is what its table adds.

import { get, post } from "../client/api.js";
import { action } from "../ui/controls.js";
import { button, link } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { titreOf } from "./titre.js";

/** Null if the contest has been deleted since. */
export async function loadManche(partie, options) {
  try {
    const { id, titre, manches, moi, statut } = await get(`concours/${partie.concours}`, options);
    const contest = titreOf({ id, titre });
    if (!moi || !partie.mes_sieges.length) return { concours: id, contest }; // the organiser, looking on
    const begun = (await get(`concours/${id}/participants/${moi.numero}`, options)).manches;
    const manche = begun.find((each) => each.id === partie.id)?.manche;
    const settled = begun.filter((each) => each.score !== null || each.manche === manche).length;
    const more = statut === "en_cours" && settled < manches;
    return { concours: id, contest, more, titre: manche && t("manche.title", { manche, last: manches }) };
  } catch (error) {
    if (error.status === 404) return null;
    throw error;
  }
}

export function afterManche({ manche: { concours, more }, token, signal }) {
  const onclick = action(() => openManche(concours, { token, signal }));
  return [
    more && button({ class: "primary", onclick }, t("manche.next")),
    link(`#concours/${concours}`, { class: ["button", !more && "primary"] }, t("manche.ranking")),
  ];
}

/** The board in progress, or else the next. */
export async function openManche(concours, options) {
  const { id } = await post(`concours/${concours}/parties`, undefined, options);
  location.hash = `parties/${id}`;
}

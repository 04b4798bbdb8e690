// How a contest is named and summed up.

import { locale, t } from "../ui/langue.js";
import { dateAndTime, dotted } from "../ui/words.js";

/** The daily contest's id is its date. */
export function isDaily(id) {
  return /^\d{4}-\d\d-\d\d$/.test(id);
}

export function titreOf({ id, titre }) {
  if (!isDaily(id)) return titre ?? t("concours.untitled");
  return t("daily.dated", { date: new Date(id).toLocaleDateString(locale(), { dateStyle: "long", timeZone: "UTC" }) });
}

export function summaryOf({ manches, nb_participants, statut, date_fin }) {
  const date = dateAndTime(date_fin);
  return dotted(
    t("concours.manches", { n: manches }),
    t("concours.participants", { n: nb_participants }),
    statut === "en_cours" ? t("concours.closes", { date }) : t("concours.closed", { date }),
  );
}

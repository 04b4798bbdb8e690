// Quick play: on offer for as long as this screen is open.

import { attempt, get, pause } from "../client/api.js";
import { BEAT } from "../client/line.js";
import { HOLD } from "../client/live.js";
import { inBrowser } from "../client/storage.js";
import { take } from "../client/tabs.js";
import { noteRapide } from "../table/cote.js";
import { focusStart, h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";
import { dotted, label } from "../ui/words.js";

export async function showRapide({ root, signal, jeux }, prefix, regles) {
  const jeu = jeux.find((each) => each.prefix === prefix);
  const { profil } = await get("moi", { signal });
  const draw = (title, searching) => render(root,
    h("section", { class: "panel narrow search" },
      h("span", { class: ["emblem", searching && "searching"], "aria-hidden": true }, jeu.emblem()),
      h("h1", { tabindex: -1 }, title),
      h("p", {}, dotted(label("jeu", jeu.nom), label(`regles.${jeu.nom}`, regles))),
      searching && h("p", { class: "muted" }, t("rapide.stay")),
      searching && jeu.rated &&
        h("p", { class: "muted" }, profil ? t("rapide.rated") : link("#moi", {}, t("rapide.unrated"))),
      link("#", { class: "button" }, searching ? t("cancel") : t("failure.back")),
    ),
  );
  setTitle(t("mode.rapide"));
  draw(t("rapide.searching"), true);
  focusStart(root);

  // A search holds a connection, so a browser has one at a time.
  const release = take("rapide");
  const body = { regles, nom: inBrowser.get("nom") || profil?.pseudo || t("nom.anonymous") };
  watchLine(signal, release).catch(() => {}); // the search says what goes wrong
  while (!release.aborted) {
    try {
      // No key is needed: after a lost answer, the same call gives the same game.
      const options = { method: "POST", body, hold: HOLD, signal, release };
      const { partie } = await attempt(`${prefix}/rapide?attendre=${HOLD}`, options);
      if (!partie) continue;
      noteRapide(partie);
      return location.replace(`#${prefix}/${partie.id}`);
    } catch (error) {
      if (!error.transient) throw error;
      if (!error.unanswered) await pause(error.retryAfter || 0.5);
      await get("moi", { signal }); // which shows the outage, and waits it out
    }
  }
  draw(t("rapide.elsewhere"), false);
}

/** A clock may start at any moment, so a silence must not go unnoticed for a whole hold. */
async function watchLine(signal, release) {
  while (!release.aborted) {
    await pause(BEAT);
    await get("moi", { signal });
  }
}

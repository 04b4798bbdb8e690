// One participant's boards, with a way to each that the reader may see.

import { change, get } from "../client/api.js";
import { open } from "../client/owner.js";
import { action, confirmed, nomField } from "../ui/controls.js";
import { button, focusStart, h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";
import { titreOf } from "./titre.js";

export async function showParticipant({ root, signal }, id, numero) {
  const { token, vue: concours } = await open(`concours/${id}`, signal);
  const path = `concours/${concours.id}`;
  const { rang, total, profil, manches, ...place } = await get(`${path}/participants/${numero}`, { token, signal });
  let [nom, corrected] = [place.nom, false];

  const rename = action(async (data) => {
    ({ nom } = await change("PUT", `${path}/participants/${numero}`, { nom: data.get("nom") }, { token, signal }));
    corrected = true;
    setTitle(nom);
    draw();
  });

  const remove = action(async () => {
    if (!(await confirmed("participant.remove", { nom }))) return;
    await change("DELETE", `${path}/participants/${numero}`, undefined, { token, signal });
    location.replace(`#${path}`);
  });

  const board = ({ manche, score, id: partie }) => {
    const title = t("manche.title", { manche, last: concours.manches });
    const content = [h("small", {}, title), h("strong", {}, score ?? "…")];
    return partie ? link(`#parties/${partie}`, { class: "tile" }, content) : h("div", { class: "tile" }, content);
  };

  const draw = () => render(root,
    h("div", { class: "stack medium" },
      h("header", { class: "hero" },
        h("h1", { tabindex: -1 }, h("bdi", {}, nom)),
        h("p", {}, link(`#${path}`, {}, titreOf(concours))),
      ),
      h("section", { class: "panel" },
        h("p", {}, t("concours.standing", { nom, rang, total })),
        manches.length
          ? h("div", { class: "row" }, manches.map(board))
          : h("p", { class: "muted" }, t("participant.none")),
        concours.organisateur && [
          h("form", { class: "inline", onsubmit: rename },
            nomField(t("participant.nom"), nom, { autocomplete: "off" }),
            h("button", {}, t("participant.correct")),
          ),
          h("p", { role: "status", class: "news" }, corrected && t("participant.corrected", { nom })),
        ],
        h("div", { class: "row" },
          profil && link(`#profils/${profil}`, { class: "button" }, t("nav.profil")),
          concours.organisateur && concours.statut === "en_cours" &&
            button({ class: "quiet", onclick: remove }, t("participant.remove")),
        ),
      ),
    ),
  );
  setTitle(nom);
  draw();
  focusStart(root);
}

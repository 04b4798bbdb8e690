// What a person can do next in a contest: enter it, play a board, or read their result.

import { compute, post } from "../client/api.js";
import { inBrowser } from "../client/storage.js";
import { action, ask, myNomField, reopen } from "../ui/controls.js";
import { button, field, h, link } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { showError } from "../ui/notices.js";
import { openManche } from "./manche.js";
import { dailyCard } from "./overview.js";
import { isDaily } from "./titre.js";

/** The slip that a link holds: its `invitation`, with its place's `numero` and `nom`. Null if it is refused. */
export async function lookAt(invitation, { path, options }) {
  try {
    return { invitation, ...(await compute(`${path}/apercu`, { invitation }, options)) };
  } catch (error) {
    if (![403, 422].includes(error.status)) throw error;
    showError(error);
    return null;
  }
}

export function entry(ranking, slip) {
  const { concours: { id, moi, manches, statut }, path, options } = ranking;
  const standing = moi && h("p", {}, t("concours.standing", { nom: moi.nom, rang: moi.rang, total: moi.total }));
  if (statut !== "en_cours") return [h("h2", {}, t("concours.over")), standing, isDaily(id) && dailyCard()];
  if (!moi) return slip ? slipForm(ranking, slip) : typedForm(ranking);
  if (slip && slip.numero !== moi.numero) {
    return [
      h("h2", {}, t("slip.whose", slip)),
      h("p", {}, t("slip.other", { nom: moi.nom })),
      link(`#${path}`, { class: "button primary" }, t("slip.back", { nom: moi.nom })),
    ];
  }
  const manche = moi.manches_jouees + 1;
  if (manche > manches) return [h("h2", {}, t("concours.done")), standing];
  // It does not take the focus: one Enter too many would start a board's clock.
  const play = { class: "primary large", onclick: action(() => openManche(id, options)) };
  return [standing, button(play, t("manche.play", { manche, last: manches }))];
}

function slipForm({ concours: { organisateur }, path, options }, { invitation, nom }) {
  const onsubmit = action(async () => {
    await post(`${path}/participants`, { invitation }, options);
    location.replace(`#${path}`);
  });
  return h("form", { class: "stack", onsubmit },
    h("h2", {}, t("slip.whose", { nom })),
    h("p", {}, organisateur ? t("concours.notYours") : t("slip.warning")),
    h("button", { class: !organisateur && "primary large" }, t("concours.enter")),
  );
}

function typedForm(ranking) {
  const { concours: { sur_invitation, organisateur }, path, options } = ranking;
  const onsubmit = action(async (data) => {
    const body = Object.fromEntries(data);
    if (sur_invitation) {
      const { nom } = await compute(`${path}/apercu`, body, options);
      const answers = [{ text: t("slip.yes"), value: true, harmless: true }];
      if (!(await ask({ question: t("slip.question", { nom }), warning: t("slip.warning"), answers }))) return;
    }
    await post(`${path}/participants`, body, options);
    if (data.has("nom")) inBrowser.set("nom", data.get("nom"));
    if (location.hash.includes("/invitation/")) location.replace(`#${path}`); // the link's own was refused
    else if (ranking.readable) await ranking.refresh();
    else reopen();
  });
  const typed = { name: "invitation", required: true, autocomplete: "off", spellcheck: "false" };
  return h("form", { class: "stack", onsubmit },
    h("h2", {}, t("concours.takePart")),
    sur_invitation ? field(t("concours.invitation"), h("input", typed)) : myNomField(),
    sur_invitation && organisateur && h("p", { class: "muted" }, t("concours.notYours")),
    h("button", { class: !organisateur && "primary large" }, t("concours.enter")),
  );
}

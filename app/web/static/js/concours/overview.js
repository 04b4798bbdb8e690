// Contests: today's, one's own, and the form that organises another.

import { post } from "../client/api.js";
import { getEveryones } from "../client/owner.js";
import { optionFields, readOptions, unfoldWhenInvalid } from "../home/options.js";
import { action, delaiField, Extent } from "../ui/controls.js";
import { field, focusStart, h, link, render, select, tag } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";
import { labelled, span } from "../ui/words.js";
import { Draft } from "./draft.js";
import { saveKey } from "./key.js";
import { Liste } from "./liste.js";
import { summaryOf, titreOf } from "./titre.js";

const DUREES = [900, 3600, 7200, 86400, 7 * 86400, 31 * 86400];
const PAGE = 20;

export async function showOverview({ root, signal, jeux }) {
  const mine = h("div");
  const extent = new Extent("concours", PAGE, PAGE);
  async function list() {
    const { most } = extent;
    const all = await getEveryones("concours", "concours", most + 1, signal);
    all.sort((a, b) => Date.parse(b.date_creation) - Date.parse(a.date_creation));
    render(mine, all.length > 0 && h("section", { class: "listing", "aria-label": t("concours.yours") },
      h("h2", {}, t("concours.yours")),
      h("ul", {}, all.slice(0, most).map(row)),
      all.length > most && extent.button(list),
    ));
  }
  setTitle(t("nav.concours"));
  await list();
  root.append(
    h("header", { class: "hero" }, h("h1", { tabindex: -1 }, t("nav.concours")), h("p", {}, t("concours.lead"))),
    h("div", { class: "columns reversed" },
      h("div", { class: "stack" }, dailyCard(), mine),
      creationForm(jeux.find(({ nom }) => nom === "mastermind"), signal),
    ),
  );
  focusStart(root);
}

export function dailyCard() {
  return link("#concours/du-jour", { class: "daily" }, h("strong", {}, t("daily")), h("small", {}, t("daily.pitch")));
}

function row(concours) {
  const { id, organisateur, moi } = concours;
  return h("li", { "data-key": id },
    link(`#concours/${id}`, {},
      h("strong", {}, titreOf(concours)),
      organisateur ? tag(t("concours.organiser")) : moi && tag(t("concours.rank", { rang: moi.rang })),
      h("small", {}, summaryOf(concours)),
    ),
  );
}

function creationForm(jeu, signal) {
  const form = h("form", { class: "panel", "aria-labelledby": "organise" });
  const presets = jeu.presets("solo");
  let [preset] = presets;
  const draft = new Draft(form);
  const liste = new Liste(form, () => draw(), signal);

  form.onchange = ({ target: { name, value } }) => {
    if (name === "regles") preset = presets.find(({ nom }) => nom === value);
    draw();
  };

  form.onsubmit = action(async (data) => {
    const participants = await liste.confirm();
    if (!participants) return;
    const { id, concours, token } = await post("concours", {
      titre: data.get("titre") || undefined,
      regles: readOptions(jeu, preset, data),
      manches: data.get("manches"),
      duree: data.get("duree"),
      delai: data.get("delai") || undefined,
      participants: participants.length ? participants : undefined,
      secrets_communs: data.has("secrets_communs"),
    }, { signal });
    draft.discard();
    liste.discard();
    saveKey(concours, token);
    location.hash = `concours/${id}`;
  });

  const manches = { type: "number", name: "manches", min: 1, max: 200, value: 5, required: true };
  const durees = DUREES.map((nom) => ({ nom, libelle: span(nom) }));
  const draw = () => render(form,
    h("h2", { id: "organise" }, t("organise")),
    field(t("organise.titre"), h("input", { name: "titre", maxlength: 80, autocomplete: "off" })),
    h("div", { class: "fields" },
      field(t("organise.manches"), h("input", manches)),
      field(t("organise.duree"), select({ name: "duree" }, durees, 7 * 86400)),
    ),
    liste.draw(),
    h("details", {},
      h("summary", {}, t("options")),
      h("div", { class: "fields" },
        field(t("regles"), select({ name: "regles" }, labelled("regles.mastermind", presets), preset.nom)),
        delaiField(),
        optionFields(jeu, preset),
      ),
      h("label", { class: "check" }, h("input", { type: "checkbox", name: "secrets_communs" }), t("organise.secrets")),
    ),
    h("button", { class: "primary large" }, t("organise.create")),
  );

  unfoldWhenInvalid(form);
  draw();
  liste.resume();
  draft.resume();
  return form;
}

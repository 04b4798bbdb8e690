// The form that starts a game.

import { post } from "../client/api.js";
import { inBrowser } from "../client/storage.js";
import { action, delaiField, nomField } from "../ui/controls.js";
import { field, h, render, select, times } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { label, labelled } from "../ui/words.js";
import { optionFields, readOptions, unfoldWhenInvalid } from "./options.js";

const MODES = ["bot", "rapide", "invitation", "clavier", "solo"];

/** A `defi` is from `moi` to an `other` profile. */
export function creationForm(jeux, signal, defi = null) {
  const form = h("form", { class: "panel creation", "aria-label": t("creation") });
  const defaultNom = (siege) => t("nom.default", { siege });
  let [jeu] = jeux;
  let mode = defi ? "invitation" : "bot";
  let [preset] = jeu.presets(mode);
  let sieges = 2;
  let chosen = []; // what each person chose on sitting down: a name that is refused does not cost it

  const seatsOption = () => jeu.menus.options.find(({ nom }) => nom === "nb_joueurs");
  const modes = () => MODES.filter((nom) => nom !== "solo" || seatsOption()).map((nom) => ({ nom }));

  form.onchange = ({ target: { name, value } }) => {
    if (name !== "nom" && name !== "voisin") chosen = [];
    if (name === "jeu") jeu = jeux.find(({ nom }) => nom === value);
    if (name === "regles") preset = jeu.menus.regles.find(({ nom }) => nom === value);
    if (name === "mode") mode = value;
    if (name === "sieges") sieges = Number(value);
    if (!seatsOption()) sieges = 2;
    if (!modes().some(({ nom }) => nom === mode)) mode = "bot";
    if (!jeu.presets(mode).includes(preset)) [preset] = jeu.presets(mode);
    draw();
  };

  form.onsubmit = action(async (data) => {
    if (!defi && data.get("nom") !== defaultNom(1)) inBrowser.set("nom", data.get("nom"));
    if (mode === "rapide") location.hash = `rapide/${jeu.prefix}/${preset.nom}`;
    else await create(jeu.prefix, data);
  });

  async function create(prefix, data) {
    const regles = readOptions(jeu, preset, data);
    if (seatsOption()) regles.nb_joueurs = mode === "solo" ? 1 : sieges;
    const joueurs = [];
    const earlier = chosen.splice(0);
    for (const nom of [defi?.moi.pseudo ?? data.get("nom"), ...data.getAll("voisin")]) {
      const choice = earlier[joueurs.length] ?? (await jeu.beforeSitting(regles, nom));
      if (!choice) return;
      joueurs.push({ ...choice, nom });
    }
    chosen = [...joueurs];
    if (mode === "bot") joueurs.push(...times(sieges - 1, () => ({ bot: data.get("bot") })));
    if (defi) joueurs.push({ profil: defi.other.id });
    await defi?.makeWay();
    const body = { regles, joueurs, publique: data.has("publique"), delai: data.get("delai") || undefined };
    const { id } = await post(prefix, body, { signal });
    location.hash = `${prefix}/${id}`;
  }

  function draw() {
    const presets = labelled(`regles.${jeu.nom}`, jeu.presets(mode));
    const voisin = (index) =>
      nomField(defaultNom(index + 2), defaultNom(index + 2), { name: "voisin", autocomplete: "off" });
    render(form,
      choices(t("creation.jeu"), "jeu", jeux, jeu.nom, (each) => [
        h("span", { class: "emblem", "aria-hidden": true }, each.emblem()),
        h("strong", {}, label("jeu", each.nom)),
        h("small", {}, t(`pitch.${each.nom}`)),
      ]),
      !defi && choices(t("creation.mode"), "mode", modes(), mode, (each) => t(`mode.${each.nom}`)),
      h("div", { class: "fields" },
        !defi && nomField(t("nom.yours"), inBrowser.get("nom") || defaultNom(1)),
        field(t("regles"), select({ name: "regles", "data-key": presets.map(({ nom }) => nom) }, presets, preset.nom)),
        mode === "bot" &&
          field(t("creation.bot"), select({ name: "bot", "data-key": jeu.nom }, labelled("bot", jeu.menus.bots))),
        mode === "clavier" && h("div", { class: "contents" }, times(sieges - 1, voisin)),
      ),
      mode === "rapide" ? h("p", { class: "muted" }, t("rapide.hint")) : options(),
      h("button", { class: "primary large" }, submitText()),
    );
  }

  function submitText() {
    if (defi) return t("defi.send");
    return mode === "rapide" ? t("rapide.find") : t("creation.start");
  }

  function options() {
    const max = !defi && mode !== "solo" && seatsOption()?.max;
    const seats = max && times(max - 1, (index) => ({ nom: index + 2, libelle: index + 2 }));
    return h("details", {},
      h("summary", {}, t("options")),
      h("div", { class: "fields" },
        seats ? field(label(`option.${jeu.nom}`, "nb_joueurs"), select({ name: "sieges" }, seats, sieges)) : null,
        delaiField(),
        optionFields(jeu, preset),
      ),
      !defi &&
        h("label", { class: "check" }, h("input", { type: "checkbox", name: "publique" }), t("creation.publique")),
    );
  }

  unfoldWhenInvalid(form);
  draw();
  return form;
}

function choices(legend, name, items, chosen, content) {
  const choice = (item) => h("label", { "data-key": item.nom },
    h("input", { type: "radio", class: "sr-only", name, value: item.nom, checked: item.nom === chosen }),
    content(item),
  );
  // Keyed, because a browser that has seen a click no longer follows the `checked` attribute.
  return h("fieldset", { class: ["choices", name], "data-key": items.length },
    h("legend", { class: "sr-only" }, legend), items.map(choice));
}

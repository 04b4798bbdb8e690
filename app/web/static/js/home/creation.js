// The form that starts a game.

import { post } from "../client/api.js";
import { latestNom } from "../client/person.js";
import { inBrowser } from "../client/storage.js";
import { action, delaiField, nomField } from "../ui/controls.js";
import { field, h, render, select, times } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { label, labelled } from "../ui/words.js";
import { optionFields, readOptions, unfoldWhenInvalid } from "./options.js";

/** A `defi` is from `moi` to an `other` profile. It may name a game's `prefix`, and a game to be `like`. */
export function creationForm(served, signal, defi = null) {
  const jeux = served.filter((each) => !defi || seatRange(each).max > 1);
  const form = h("form", { class: "panel creation", "aria-label": t("creation") });
  const defaultNom = (siege) => t("nom.default", { siege });
  const like = defi?.like;
  let jeu = jeux.find(({ prefix }) => prefix === defi?.prefix) ?? jeux[0];
  const modes = () => (defi ? ["invitation"] : modesOf(jeu));
  const usualSieges = () => Math.max(2, defi ? seatRange(jeu).min : jeu.sieges.usual);
  let [mode] = modes();
  let preset = jeu.presets(mode).find(({ nom }) => nom === like?.regles.nom) ?? jeu.presets(mode)[0];
  let sieges = Math.max(2, like?.regles[jeu.sieges.option] ?? usualSieges());
  let chosen = []; // what each person chose on sitting down: a name that is refused does not cost it

  form.onchange = ({ target: { name, value } }) => {
    if (name !== "nom" && name !== "voisin") chosen = [];
    if (name === "jeu" && value !== jeu.nom) {
      jeu = jeux.find(({ nom }) => nom === value);
      sieges = usualSieges();
    }
    if (name === "regles") preset = jeu.menus.regles.find(({ nom }) => nom === value);
    if (name === "mode") mode = value;
    if (name === "sieges") sieges = Number(value);
    if (!modes().includes(mode)) [mode] = modes();
    if (!jeu.presets(mode).includes(preset)) [preset] = jeu.presets(mode);
    draw();
  };

  form.onsubmit = action(async (data) => {
    if (!defi) data.set("nom", await latestNom(data.get("nom"), signal));
    if (!defi && data.get("nom") !== defaultNom(1)) inBrowser.set("nom", data.get("nom"));
    if (mode === "rapide") location.hash = `rapide/${jeu.prefix}/${preset.nom}`;
    else await create(jeu.prefix, data);
  });

  async function create(prefix, data) {
    const regles = readOptions(jeu, preset, data);
    if (jeu.sieges.option) regles[jeu.sieges.option] = mode === "solo" ? 1 : sieges;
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
        h("small", {}, label("pitch", each.nom)),
      ]),
      !defi &&
        choices(t("creation.mode"), "mode", modes().map((nom) => ({ nom })), mode, ({ nom }) => t(`mode.${nom}`)),
      h("div", { class: "fields" },
        !defi && nomField(t("nom.yours"), inBrowser.get("nom") || defaultNom(1)),
        jeu.menus.regles.length > 1 &&
          field(t("regles"),
            select({ name: "regles", "data-key": presets.map(({ nom }) => nom) }, presets, preset.nom)),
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
    const { min, max } = seatRange(jeu);
    const isAlike = like?.jeu === jeu.nom && like.regles.nom === preset.nom;
    const counts = times(max, (index) => index + 1).filter((count) => count >= Math.max(2, min));
    const seats = counts.map((count) => ({ nom: count, libelle: count }));
    return h("details", {},
      h("summary", {}, t("options")),
      h("div", { class: "fields" },
        !defi && mode !== "solo" && seats.length > 1 &&
          field(t("creation.sieges"), select({ name: "sieges", "data-key": jeu.nom }, seats, sieges)),
        delaiField(like?.delai),
        optionFields(jeu, preset, isAlike ? like.regles : preset.options),
      ),
      !defi &&
        h("label", { class: "check" }, h("input", { type: "checkbox", name: "publique" }), t("creation.publique")),
    );
  }

  unfoldWhenInvalid(form);
  draw();
  return form;
}

function seatRange({ sieges: { usual, option }, menus }) {
  return menus.options.find(({ nom }) => nom === option) ?? { min: usual, max: usual };
}

function modesOf(jeu) {
  const { min, max } = seatRange(jeu);
  const modes = {
    bot: max > 1 && jeu.menus.bots.length > 0,
    rapide: jeu.presets("rapide").length > 0,
    invitation: max > 1,
    clavier: max > 1,
    solo: min === 1,
  };
  return Object.keys(modes).filter((mode) => modes[mode]);
}

function choices(legend, name, items, chosen, content) {
  const choice = (item) => h("label", { "data-key": item.nom },
    h("input", { type: "radio", class: "sr-only", name, value: item.nom, checked: item.nom === chosen }),
    content(item),
  );
  // Keyed, because a browser that has seen a click no longer follows the `checked` attribute.
  return h("fieldset", { class: ["choices", name], "data-key": items.map(({ nom }) => nom) },
    h("legend", { class: "sr-only" }, legend), items.map(choice));
}

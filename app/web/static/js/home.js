// The first screen: a form that creates a game, beside the games to join or resume.

import { post } from "./api.js";
import { field, h, render, select, showError, times } from "./dom.js";
import { showListings } from "./listing.js";
import { nomField } from "./lobby.js";
import { optionFields, readOptions } from "./options.js";
import { recall, remember } from "./storage.js";

const DEFAULT_NOM = "Player 1";
const MODES = [
  { nom: "bot", libelle: "Against a bot" },
  { nom: "invitation", libelle: "Invite a friend" },
  { nom: "clavier", libelle: "One keyboard" },
  { nom: "solo", libelle: "Alone" },
];
const DELAIS = [
  { nom: "", libelle: "No clock" },
  { nom: "15", libelle: "15 seconds a move" },
  { nom: "60", libelle: "1 minute a move" },
  { nom: "300", libelle: "5 minutes a move" },
  { nom: "86400", libelle: "1 day a move" },
];

export function showHome(root, jeux, signal) {
  const form = h("form", { class: "panel", "aria-label": "New game" });
  const listings = h("aside", { class: "listings" });
  root.append(
    h("h1", { class: "hero" }, "Take a seat."),
    h("p", { class: "lead" }, "Break a code or turn the cards. No account: a link is all that a friend needs."),
    h("div", { class: "home" }, form, listings),
  );
  runForm(form, jeux);
  showListings(listings, jeux, signal);
}

function runForm(form, jeux) {
  let [jeu] = jeux;
  let [preset] = jeu.menus.regles;
  let mode = "bot";
  let sieges = 2;
  let busy = false;

  form.onchange = ({ target: { name, value } }) => {
    if (name === "jeu") {
      jeu = jeux.find(({ nom }) => nom === value);
      [preset] = jeu.menus.regles;
    }
    if (name === "regles") preset = jeu.menus.regles.find(({ nom }) => nom === value);
    if (name === "mode") mode = value;
    if (name === "sieges") sieges = Number(value);
    if (!seatsOption()) sieges = 2;
    if (!modes().some(({ nom }) => nom === mode)) mode = "bot";
    if (!presets().includes(preset)) [preset] = presets();
    draw();
  };

  // A browser cannot point at a wrong value that is folded away.
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const data = new FormData(form);
    if (data.get("nom") !== DEFAULT_NOM) remember("nom", data.get("nom"));
    try {
      const { id } = await post(jeu.prefix, creation(data));
      location.hash = `${jeu.prefix}/${id}`;
    } catch (error) {
      showError(error);
    }
    busy = false;
  };

  const seatsOption = () => jeu.menus.options.find(({ nom }) => nom === "nb_joueurs");
  const modes = () => MODES.filter(({ nom }) => nom !== "solo" || seatsOption());
  const presets = () => jeu.menus.regles.filter(({ options }) => mode === "solo" || options.nb_joueurs !== 1);

  function creation(data) {
    const regles = { nom: preset.nom, ...readOptions(jeu, preset, data) };
    if (seatsOption()) regles.nb_joueurs = mode === "solo" ? 1 : sieges;
    const bots = mode === "bot" ? times(sieges - 1, () => ({ bot: data.get("bot") })) : [];
    return {
      regles,
      joueurs: [data.get("nom"), ...data.getAll("voisin"), ...bots],
      publique: data.has("publique"),
      delai: data.get("delai") || undefined,
    };
  }

  function draw() {
    const max = seatsOption()?.max;
    const seats = max && times(max - 1, (index) => ({ nom: index + 2, libelle: index + 2 }));
    const voisin = (index) => field(`Player ${index + 2}`,
      h("input", { name: "voisin", value: `Player ${index + 2}`, required: true, autocomplete: "off" }));
    render(form,
      choices("Game", "jeu", jeux, jeu.nom, (each) => [
        h("span", { class: "emblem", "aria-hidden": true }, each.emblem()),
        h("strong", {}, each.titre),
        h("small", {}, each.pitch),
      ]),
      choices("Company", "mode", modes(), mode, (each) => each.libelle),
      h("div", { class: "fields" },
        nomField(recall("nom") || DEFAULT_NOM),
        field("Rules", select({ name: "regles", "data-key": presets().map(({ nom }) => nom) }, presets(), preset.nom)),
        mode !== "solo" && seats && field("Players", select({ name: "sieges" }, seats, sieges)),
        mode === "bot" && field("Bot", select({ name: "bot", "data-key": jeu.nom }, jeu.menus.bots)),
        mode === "clavier" && h("div", { class: "contents" }, times(sieges - 1, voisin)),
        field("Clock", select({ name: "delai" }, DELAIS)),
      ),
      h("details", { open: Boolean(form.querySelector("details")?.open) },
        h("summary", {}, "Options"),
        h("div", { class: "fields", "data-key": `${jeu.nom} ${preset.nom}` }, optionFields(jeu, preset)),
      ),
      h("label", { class: "check" },
        h("input", { type: "checkbox", name: "publique" }), "Public: anyone may find it, to join or watch"),
      h("button", { class: "primary wide" }, "Start the game"),
    );
  }

  draw();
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

// Before the start: the seats, the invitation, and taking or leaving a seat.

import { button, field, h, select, times } from "./dom.js";
import { recall, remember } from "./storage.js";
import { count } from "./words.js";

export function lobbyStatus(table) {
  const missing = count(nbSieges(table.partie) - table.partie.joueurs.length, "more player");
  return table.can("joueurs") ? `Waiting for ${missing}` : `Waiting for ${missing} to accept the rematch`;
}

export function lobby(table) {
  const seated = table.partie.mes_sieges.length > 0;
  const open = table.can("joueurs"); // a rematch keeps its seats for those who played
  const leave = async () => {
    if (await table.act("abandon", { siege: table.partie.mes_sieges.at(-1) })) location.hash = "";
  };
  return h("section", { class: "panel narrow lobby" },
    h("ol", { class: "sieges" }, times(nbSieges(table.partie), (index) => seat(table.partie, index + 1))),
    open && seated && invitation(table),
    open && joinForm(table, seated),
    open && seated && botForm(table),
    table.can("abandon") && button({ class: "quiet", onclick: leave }, "Leave the table"),
  );
}

export function nomField(value, label = "Your name", attributes = {}) {
  return field(label, h("input", { name: "nom", value, required: true, autocomplete: "nickname", ...attributes }));
}

function nbSieges({ regles }) {
  return regles.nb_joueurs ?? 2;
}

function seat(partie, siege) {
  const joueur = partie.joueurs.find((each) => each.siege === siege);
  return h("li", { class: !joueur && "free" },
    h("bdi", {}, joueur?.nom ?? "Free seat"),
    partie.mes_sieges.includes(siege) && h("span", { class: "tag" }, "you"),
  );
}

/** The id is the invitation. It sits in the fragment, which browsers send to no server. */
function invitation(table) {
  const link = new URL(`#${table.path}`, location.href).href;
  const copy = async ({ currentTarget }) => {
    try {
      await navigator.clipboard.writeText(link);
      currentTarget.textContent = "Copied";
    } catch {
      // Plain http has no clipboard API.
      document.getElementById("invitation").select();
      currentTarget.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    }
  };
  return h("div", { class: "inline" },
    field("Invitation link", h("input", { id: "invitation", value: link, readonly: true })),
    button({ class: "primary", "data-focus": true, "aria-live": "polite", onclick: copy }, "Copy"),
  );
}

function joinForm(table, seated) {
  const onsubmit = submit(async ({ nom }) => {
    if ((await table.act("joueurs", { nom })) && !seated) remember("nom", nom);
  });
  return h("form", { class: "inline", "data-key": table.partie.mes_sieges.length, onsubmit },
    seated ? nomField("", "Or someone at this keyboard") : nomField(recall("nom"), "Your name", { "data-focus": true }),
    h("button", { class: !seated && "primary" }, seated ? "Seat them" : "Take a seat"),
  );
}

function botForm(table) {
  return h("form", { class: "inline", onsubmit: submit(({ bot }) => table.act("joueurs", { bot })) },
    field("Or a bot", select({ name: "bot" }, table.jeu.menus.bots)),
    h("button", {}, "Add bot"),
  );
}

function submit(handle) {
  return (event) => {
    event.preventDefault();
    handle(Object.fromEntries(new FormData(event.target)));
  };
}

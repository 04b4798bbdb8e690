// Before the start: the seats, the invitation, and taking or leaving a seat.

import { inBrowser } from "../client/storage.js";
import { action, address, copyField, myNomField, nomField } from "../ui/controls.js";
import { button, field, h, select, tag, times } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { labelled, nomOf } from "../ui/words.js";
import { tableDeleteButton } from "./deletion.js";
import { takeRevanche } from "./resultat.js";

export function lobbyStatus(table) {
  const n = nbSieges(table.partie) - table.partie.joueurs.length;
  if (isInvited(table)) return t("lobby.offered");
  return table.partie.precedente ? t("lobby.waitingRevanche", { n }) : t("lobby.waiting", { n });
}

export function lobby(table) {
  const seated = table.partie.mes_sieges.length > 0;
  const open = table.can("joueurs"); // a rematch keeps its seats for those who played
  const accept = action(() => takeRevanche(table, table.invited.vue));
  const leave = action(async () => {
    const answer = await table.act("abandon", { siege: table.partie.mes_sieges.at(-1) });
    if (answer?.partie.mes_sieges.length === 0 && !table.signal.aborted) location.hash = "";
  });
  return h("section", { class: "panel narrow lobby" },
    h("ol", { class: "sieges" }, times(nbSieges(table.partie), (index) => seat(table.partie, index + 1))),
    isInvited(table) && button({ class: "primary", onclick: accept }, t("lobby.accept")),
    seated && copyField(t("lobby.link"), address(table.path), { class: "primary", "data-focus": true }),
    open && joinForm(table, seated),
    open && seated && botForm(table),
    seated && h("div", { class: "row centred" },
      table.can("abandon") && button({ class: "quiet", onclick: leave }, t("lobby.leave")),
      tableDeleteButton(table),
    ),
  );
}

function isInvited({ invited, partie }) {
  return Boolean(invited) && !partie.mes_sieges.length;
}

function nbSieges({ regles }) {
  return regles.nb_joueurs ?? 2;
}

function seat(partie, siege) {
  const joueur = partie.joueurs.find((each) => each.siege === siege);
  return h("li", { class: !joueur && "free" },
    h("bdi", {}, joueur ? nomOf(joueur) : t("lobby.free")),
    partie.mes_sieges.includes(siege) && tag(t("tag.you")),
  );
}

function joinForm(table, seated) {
  const onsubmit = action(async (data) => {
    const nom = data.get("nom");
    table.choice ??= await table.jeu.beforeSitting(table.partie.regles, nom); // a name that is refused does not cost it
    if (!table.choice || !(await table.act("joueurs", { nom, ...table.choice }))) return;
    table.choice = null;
    if (!seated) inBrowser.set("nom", nom);
  });
  return h("form", { class: "inline", "data-key": table.partie.mes_sieges.length, onsubmit },
    seated ? nomField(t("lobby.neighbour"), "") : myNomField({ "data-focus": true }),
    h("button", { class: !seated && "primary" }, seated ? t("lobby.seatThem") : t("lobby.sit")),
  );
}

function botForm(table) {
  return h("form", { class: "inline", onsubmit: action((data) => table.act("joueurs", { bot: data.get("bot") })) },
    field(t("lobby.bot"), select({ name: "bot" }, labelled("bot", table.jeu.menus.bots))),
    h("button", {}, t("lobby.addBot")),
  );
}

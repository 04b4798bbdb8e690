// Before the start: the seats, the invitation, and taking, declining or leaving a seat.

import { latestNom } from "../client/person.js";
import { inBrowser } from "../client/storage.js";
import { action, address, confirmed, copyField, myNomField, nomField } from "../ui/controls.js";
import { button, field, h, link, select, tag, times } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { outsideAddress, roomForm } from "../ui/room.js";
import { labelled, listed, nomOf, noms } from "../ui/words.js";
import { tableDeleteButton } from "./deletion.js";
import { hasDeclined, takeRevanche } from "./resultat.js";

const DAY = 86400; // seconds

export function lobbyStatus(table) {
  const { joueurs, invites, precedente } = table.partie;
  const n = nbSieges(table) - joueurs.length;
  const declined = invites.filter(({ refus }) => refus).map(({ pseudo }) => pseudo);
  if (declined.length) {
    const who = { noms: listed(declined), n: declined.length };
    return precedente ? t("lobby.declinedRevanche", who) : t("lobby.declined", who);
  }
  if (isOffered(table)) return t("lobby.offered");
  if (table.can("refus")) {
    const nom = noms(table.partie, joueurs.filter(({ bot }) => !bot).slice(0, 1).map(({ siege }) => siege));
    return nom ? t("lobby.challenged", { nom }) : t("lobby.challengedAnonymously");
  }
  if (precedente) return t("lobby.waitingRevanche", { n });
  if (invites.length === n) return t("lobby.awaiting", { noms: listed(invites.map(({ pseudo }) => pseudo)) });
  return t("lobby.waiting", { n });
}

export function lobby(table) {
  const { mes_sieges, invites, precedente, delai } = table.partie;
  const { crossed } = table;
  const pressed = delai && delai < DAY;
  const seated = mes_sieges.length > 0;
  const asked = isOffered(table) || table.can("refus");
  const declined = invites.find(({ refus }) => refus);
  const open = table.can("joueurs") && !asked && !declined;
  const leave = action(async () => {
    const answer = await table.act("abandon", { siege: mes_sieges.at(-1) });
    if (answer?.partie.mes_sieges.length === 0 && !table.signal.aborted) location.hash = "";
  });
  const withdrawal = tableDeleteButton(table);
  return h("section", { class: "panel narrow lobby" },
    h("ol", { class: "sieges" }, times(nbSieges(table), (index) => seat(table, index + 1))),
    asked && answers(table, declined),
    crossed && h("div", { class: "row centred" },
      h("p", {}, t("lobby.crossed", { nom: nomOf(crossed.joueurs[0]) })),
      link(`#${crossed.path}`, { class: "button primary" }, t("lobby.seeTheirs")),
    ),
    seated && open && invitation(table),
    open && joinForm(table, seated),
    open && seated && table.jeu.menus.bots.length > 0 && botForm(table),
    table.can("debut") && button({ class: "primary", onclick: action(() => table.act("debut")) },
      t("lobby.start", { n: table.partie.joueurs.length })),
    seated && !open && !declined && h("p", { class: "muted" }, pressed ? t("lobby.stay") : t("lobby.told")),
    (seated || withdrawal) && h("div", { class: "row centred" },
      declined && !precedente && withdrawal &&
        link(`#defi/${declined.profil}/${table.path}`, { class: "button" }, t("defi.again")),
      // Leaving our own challenge would hand our seat to whoever has the link.
      table.can("abandon") && !(invites.length && withdrawal) &&
        button({ class: "quiet", onclick: leave }, t("lobby.leave")),
      withdrawal,
    ),
  );
}

function invitation(table) {
  const outside = outsideAddress(table.path);
  const form = roomForm(() => table.draw());
  return h("div", { class: "stack" },
    copyField(t("lobby.link"), outside ?? address(table.path), { class: "primary", "data-focus": true }),
    form && h("details", {}, h("summary", {}, outside ? t("room") : t("lobby.onlyHere")), form),
  );
}

/** To a challenge, or to a rematch, which is answered on the game before. Once anybody declines, it cannot start. */
function answers(table, declined) {
  const { jeu, partie, invited } = table;
  const accept = action(async () => {
    if (invited) return takeRevanche(table, invited.vue);
    const choice = await jeu.beforeSitting(partie.regles, inBrowser.get("nom") ?? t("nom.anonymous"));
    if (choice) await table.act("joueurs", choice);
  });
  const decline = action(async () => {
    if (!(await confirmed("decline"))) return;
    const answer = await table.act("refus", {}, invited ? `${jeu.prefix}/${invited.vue.id}` : table.path);
    if (answer && !table.signal.aborted) location.hash = "";
  });
  return h("div", { class: "row centred" },
    !declined && button({ class: "primary", onclick: accept }, invited ? t("lobby.accept") : t("lobby.acceptDefi")),
    button({ onclick: decline }, t("decline")),
  );
}

function isOffered({ invited, partie }) {
  return Boolean(invited) && !partie.mes_sieges.length && !hasDeclined(invited.vue, partie);
}

/** A rematch has the seats of the game before, which may have started with some to spare. */
function nbSieges({ jeu, partie: { regles, precedente, joueurs, invites } }) {
  if (precedente && invites.length) return Math.max(...[...joueurs, ...invites].map(({ siege }) => siege));
  return regles[jeu.sieges.option] ?? jeu.sieges.usual;
}

function seat(table, siege) {
  const { joueurs, invites, mes_sieges } = table.partie;
  const [joueur, invite] = [joueurs, invites].map((all) => all.find((each) => each.siege === siege));
  const empty = table.can("joueurs") ? t("lobby.free") : t("lobby.kept");
  return h("li", { class: !joueur && "free" },
    h("bdi", {}, joueur ? nomOf(joueur) : (invite?.pseudo ?? empty)),
    mes_sieges.includes(siege) && tag(t("tag.you")),
    !joueur && invite && tag(invite.refus ? t("tag.declined") : t("tag.invited")),
  );
}

function joinForm(table, seated) {
  const onsubmit = action(async (data) => {
    const nom = seated ? data.get("nom") : await latestNom(data.get("nom"), table.signal);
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

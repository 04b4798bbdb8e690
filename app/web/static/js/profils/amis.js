// Friends: finding a person, and the challenges that wait for an answer.

import { agenda } from "../client/agenda.js";
import { get, withQuery } from "../client/api.js";
import { byActivity, getMine, row, section, stateOf, withRights } from "../home/rows.js";
import { action } from "../ui/controls.js";
import { field, focusStart, h, link, render, tag } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";
import { showError } from "../ui/notices.js";
import { defiLink } from "../ui/words.js";

const RECENT = { games: 50, people: 8 };

export async function showAmis({ root, signal, jeux }) {
  const { profil: moi } = await get("moi", { signal });
  let lists, found;
  let latest = 0;

  async function refresh() {
    const turn = ++latest;
    const [received, waiting, recent] = await Promise.all([
      getMine("invitation=true", Infinity, signal),
      getMine("statut=en_attente", Infinity, signal),
      getMine("tri=activite", RECENT.games, signal),
    ]);
    const asked = waiting.filter(({ invites }) => invites.length);
    const sent = await withRights(asked.map((partie) => ({ ...partie, state: stateOf(partie) })), signal);
    if (turn !== latest) return;
    lists = {
      received: received.map((partie) => ({ ...partie, state: "challenged" })),
      sent,
      opponents: opponents(recent, moi),
    };
    draw();
  }

  const onsubmit = action(async (data) => {
    const pseudo = data.get("pseudo");
    found = { pseudo, ...(await get(withQuery("profils", { pseudo }), { signal })) };
    draw();
  });

  const person = ({ id, pseudo }) => h("li", { "data-key": id },
    link(`#profils/${id}`, {}, h("bdi", {}, pseudo)),
    id === moi?.id ? tag(t("tag.you")) : defiLink(id, pseudo),
  );
  const games = (title, parties) => parties.length > 0 &&
    section(title, null, parties.sort(byActivity).map((partie) => row(partie, jeux, refresh)));
  const sought = { name: "pseudo", required: true, autocomplete: "off", spellcheck: "false" };
  const draw = () => render(root,
    h("div", { class: "stack medium" },
      h("h1", { class: "title", tabindex: -1 }, t("nav.amis")),
      games(t("amis.received"), lists.received),
      h("section", { class: "panel" },
        h("form", { class: "inline", onsubmit },
          field(t("amis.pseudo"), h("input", sought)),
          h("button", { class: "primary" }, t("amis.find")),
        ),
        h("div", { role: "status", class: "news" }, found && (found.profils.length
          ? h("ul", { class: "people" }, found.profils.map(person))
          : t("amis.nobody", found))),
        h("p", { class: "muted" }, moi ? t("amis.findable", moi) : link("#moi", {}, t("amis.unfindable"))),
      ),
      games(t("amis.sent"), lists.sent),
      lists.opponents.length > 0 && h("section", { class: "panel" },
        h("h2", {}, t("amis.recent")),
        h("ul", { class: "people" }, lists.opponents.map(person)),
      ),
    ),
  );

  setTitle(t("nav.amis"));
  await refresh();
  focusStart(root);
  agenda.addEventListener("change", () => refresh().catch(showError), { signal });
}

/** Each under the name that they last sat with. */
function opponents(parties, moi) {
  const people = new Map();
  for (const { joueurs, mes_sieges } of parties.sort(byActivity)) {
    for (const { siege, profil: id, nom } of joueurs) {
      if (id && id !== moi?.id && !mes_sieges.includes(siege) && !people.has(id)) people.set(id, { id, pseudo: nom });
    }
  }
  return [...people.values()].slice(0, RECENT.people);
}

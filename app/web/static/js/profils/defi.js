// Challenging one person.

import { change, get, getPages } from "../client/api.js";
import { creationForm } from "../home/creation.js";
import { findChallengeFrom, pathOf } from "../home/rows.js";
import { reopen } from "../ui/controls.js";
import { focusStart, h, link, render } from "../ui/dom.js";
import { setTitle } from "../ui/frame.js";
import { t } from "../ui/langue.js";
import { pseudoForm } from "./profil.js";

/** The form starts on the game that `prefix` names, with the rules and the clock of any game `likeId`. */
export async function showDefi({ root, signal, jeux }, id, prefix, likeId) {
  const [other, { profil: moi }, earlier, theirs, like] = await Promise.all([
    get(`profils/${id}`, { signal }),
    get("moi", { signal }),
    findEarlier(id, signal),
    findChallengeFrom([id], signal),
    likeId && get(`${prefix}/${likeId}`, { signal }).catch(() => null), // it may have been deleted
  ]);
  if (other.id === moi?.id) return location.replace("#moi");
  if (theirs) return location.replace(`#${theirs.path}`); // or each would wait for the other
  if (earlier && !earlier.declined) return location.replace(`#${earlier.path}`);

  // A person has one challenge from us at a time, so one that they declined makes way.
  async function makeWay() {
    const found = await findEarlier(id, signal);
    if (found?.declined) await change("DELETE", found.path, undefined, { signal });
  }

  const title = t("defi.named", { nom: other.pseudo });
  setTitle(title);
  render(root, h("div", { class: "stack medium" }, h("h1", { class: "title", tabindex: -1 }, title)));
  root.firstChild.append(
    moi
      ? creationForm(jeux, signal, { moi, other, makeWay, prefix, like })
      : h("section", { class: "panel" }, h("p", {}, t("defi.needsProfil")), pseudoForm(null, reopen, signal)),
    h("p", {}, link("#amis", {}, t("defi.back"))),
  );
  focusStart(root);
}

/** Ours to that person, if one waits. A rematch also keeps a seat, and only its view tells it apart. */
async function findEarlier(id, signal) {
  const { parties } = await getPages("moi/parties?statut=en_attente", "parties", Infinity, { signal });
  for (const partie of parties.filter(({ invites }) => invites.some(({ profil }) => profil === id))) {
    const path = pathOf(partie);
    const { precedente, supprimable } = await get(path, { signal });
    if (supprimable && !precedente) return { path, declined: partie.invites.some(({ refus }) => refus) };
  }
  return null;
}

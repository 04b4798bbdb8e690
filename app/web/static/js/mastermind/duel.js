// In a duel, whoever sits down chooses the code that the next player must find.

import { modal } from "../ui/controls.js";
import { button, h, render } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { Tray } from "./tray.js";

/** Gives { secret }, or {} to leave it to chance, or null if they think better of sitting down. */
export function chooseSecret(couleurs, regles, nom) {
  return modal((dialog, close) => {
    let secret = [];
    const tray = new Tray({
      couleurs: couleurs.slice(0, regles.nb_couleurs),
      regles,
      jetons: () => secret,
      onChange(jetons) {
        secret = jetons;
        draw();
      },
      open: () => true,
      submit: () => close({ secret }),
    });
    const draw = () => render(dialog,
      h("h2", { id: "question" }, t("duel.question", { nom })),
      h("p", { class: "muted" }, t("duel.hint")),
      tray.draw(t("duel.hide")),
      h("div", { class: "row centred" },
        button({ class: "quiet", onclick: () => close(null) }, t("cancel")),
        button({ onclick: (event) => event.detail > 1 || close({}) }, t("duel.random")),
      ),
    );
    dialog.onkeydown = (event) => tray.onKey(event);
    draw();
  });
}

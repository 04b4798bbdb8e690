// The first screen: the games that wait for this person, then the way to start another.

import { dailyCard } from "../concours/overview.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { creationForm } from "./creation.js";
import { followMine, followPublic } from "./listing.js";

export async function showHome({ root, signal, jeux }) {
  const [running, finished, others] = [h("div"), h("div"), h("div")];
  // They go above the form, which must not jump from under a finger when they arrive.
  await followMine(running, finished, jeux, signal);
  root.append(
    h("header", { class: "hero" }, h("h1", {}, t("home.title")), h("p", {}, t("home.lead"))),
    running,
    h("div", { class: "columns" },
      creationForm(jeux, signal),
      h("div", { class: "stack" }, dailyCard(), others, finished),
    ),
  );
  await followPublic(others, jeux, signal);
}

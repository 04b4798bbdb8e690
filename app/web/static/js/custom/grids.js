// The blocks of a drawing: texts, boards and hands of cards.

import { button, h } from "../ui/dom.js";
import { t } from "../ui/langue.js";
import { label } from "../ui/words.js";
import { keyOf } from "./picking.js";

const CARD = /^(\S{1,2}?) ?([♠♥♦♣])[\uFE0E\uFE0F]?$/;
const AS_TEXT = "\uFE0E"; // or phones draw the suit as an emoji
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** The cells of `after` that are new: on a board, those that differ; in a hand, the cards that were not in it. */
export function changedCells(before, after) {
  const look = (cell) => `${cell?.couleur} ${cell?.texte}`;
  return after.flatMap(({ lignes = [] }, index) => {
    const old = before[index]?.lignes;
    if (old?.length !== lignes.length) return [];
    const isNew = lignes.length === 1
      ? (cell) => (cell.texte || cell.couleur) && !old[0].some((each) => look(each) === look(cell))
      : (cell, y, x) => look(cell) !== look(old[y][x]);
    return lignes.flatMap((ligne, y) => ligne.flatMap((cell, x) =>
      (isNew(cell, y, x) ? { cell, text: describeCell(lignes, y, x) } : [])));
  });
}

/** `stateOf(cell)` gives whether it is `playable`, `picked` or `changed`, and any `onclick`. */
export function drawBloc({ texte, titre, lignes }, stateOf) {
  if (!lignes) return h(texte.includes("\n") ? "pre" : "p", { class: "told" }, texte);
  const isHand = lignes.length === 1;
  const name = { "aria-label": titre ?? (isHand ? t("custom.cards") : t("custom.board")) };
  // Cells that have the same value make the same move, so Tab stops at one of them.
  const stops = new Set();
  const draw = (cell, y, x) => {
    const { playable, picked, changed, onclick } = stateOf(cell);
    const attributes = {
      class: ["case", playable && "playable", picked && "picked", changed && "changed"],
      "aria-label": describeCell(lignes, y, x),
      "data-y": y,
      "data-x": x,
    };
    if (cell.valeur === null) return h("span", { ...attributes, role: "img" }, face(cell, isHand));
    const isStop = (playable || picked) && !stops.has(keyOf(cell.valeur));
    stops.add(keyOf(cell.valeur));
    const state = { tabindex: isStop ? 0 : -1, "aria-pressed": picked && "true", idle: !onclick, onclick };
    return button({ ...attributes, ...state }, face(cell, isHand));
  };
  return h("div", { class: ["grille", !isHand && "damier"], vars: sizeOf(lignes) },
    titre && h("h2", {}, h("bdi", {}, titre)),
    isHand
      ? h("div", { class: "cartes", role: "group", ...name }, lignes[0].map((cell, x) => draw(cell, 0, x)))
      : h("div", { class: ["cases", isUpright(lignes) ? "upright" : "chequered"], role: "table", ...name },
        lignes.map((ligne, y) =>
          h("div", { role: "row" }, ligne.map((cell, x) => h("div", { role: "cell" }, draw(cell, y, x)))))),
  );
}

/** An arrow key moves the focus to the next cell in that direction that has a value. */
export function moveFocus(event) {
  const [step, from] = [ARROWS[event.key], event.target.closest(".case")];
  if (!step || !from) return;
  event.preventDefault();
  const [dy, dx] = step;
  const offsets = [...from.closest(".grille").querySelectorAll("button")].map((cell) => {
    const [y, x] = [cell.dataset.y - from.dataset.y, cell.dataset.x - from.dataset.x];
    return { cell, along: y * dy + x * dx, across: Math.abs(y * dx + x * dy) };
  });
  const distance = ({ along, across }) => along + 1.5 * across;
  offsets.filter(({ along }) => along > 0).sort((a, b) => distance(a) - distance(b))[0]?.cell.focus();
}

function face({ texte, couleur }, isHand) {
  const attributes = { "data-teinte": couleur, "data-key": `${couleur} ${texte}` };
  if (!texte) return h("span", { class: couleur ? "disc" : "hole", ...attributes });
  if (!isHand) return h("span", { class: ["piece", [...texte].length > 2 && "long"], ...attributes }, texte);
  const [, rank, suit] = texte.match(CARD) ?? [];
  return h("span", { class: ["face", !suit && "plain"], ...attributes },
    suit ? [h("span", { class: "rank" }, rank), h("span", { class: "suit" }, suit + AS_TEXT)] : texte);
}

function describeCell(lignes, y, x) {
  const { texte, couleur } = lignes[y][x];
  const colour = couleur && !CARD.test(texte) && label("couleur", couleur.toUpperCase());
  const content = [texte, colour].filter(Boolean).join(", ") || t("custom.empty");
  return lignes.length === 1 ? content : t("custom.cell", { row: y + 1, column: x + 1, content });
}

/** Where a click chooses a column, the pieces are dropped into a frame, as in Connect Four. */
function isUpright([top, ...others]) {
  const isAsTop = ({ valeur }, x) => valeur !== null && keyOf(valeur) === keyOf(top[x]?.valeur);
  return others.length > 0 && others.every((ligne) => ligne.every(isAsTop));
}

function sizeOf(lignes) {
  return { rows: lignes.length, columns: Math.max(1, ...lignes.map(({ length }) => length)) };
}

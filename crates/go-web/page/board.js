// The board: a grid that a screen reader can walk, on which a finger aims before it plays or marks.

/** @import {Board, Grid, Mark, Words} from "./protocol.js" */
import { send } from "./connection.js";
import { keep, make, part, shape, styled } from "./dom.js";
import { isStill } from "./motion.js";
import { isTouching } from "./taps.js";

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const WRITTEN = ["label", "named", "variation", "choice", "candidate"];

/** @type {HTMLElement[][]} */
let cells = [];
/** @type {?Board} */
let shown = null;
/** @type {?HTMLElement} */
let aimed = null;
/** @type {Words} */
let words;
let isCounting = false;

/**
 * @param {?Grid} grid
 * @param {Words} pageWords
 */
export function drawGrid(grid, pageWords) {
  words = pageWords;
  shown = null;
  aim(null);
  part("stage").hidden = !grid;
  document.body.classList.toggle("with-board", !!grid);
  cells = [];
  if (!grid) return part("goban").replaceChildren();
  const { columns, height, scatter } = grid;
  const width = columns.length;
  const numbers = Array.from({ length: height }, (_, y) => `${height - y}`);
  cells = numbers.map((number, y) =>
    [...columns].map((letter, x) => {
      const index = y * width + x;
      const stone = make("i", { class: `stone grain-${(x * 7 + y * 13 + x * y) % 3}`, id: letter + number });
      styled(stone, { x: scatter[2 * index] / 1000, y: scatter[2 * index + 1] / 1000 });
      const star = grid.stars.includes(stone.id) ? "star" : "";
      return make("div", { role: "gridcell", tabindex: "-1", class: star }, stone, make("span"));
    }),
  );
  cells[height >> 1][width >> 1].tabIndex = 0;
  const across = numbers.map((_, y) => `M0 ${y}H${width - 1}`);
  const down = [...columns].map((_, x) => `M${x} 0V${height - 1}`);
  const lines = shape(
    "svg",
    { viewBox: `-.5 -.5 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    shape("path", { d: [...across, ...down].join("") }),
    shape("rect", { width: `${width - 1}`, height: `${height - 1}` }),
  );
  const strokes = shape("svg", { id: "strokes", viewBox: `-.5 -.5 ${width} ${height}`, "aria-hidden": "true" }, shape("path", {}));
  /** @type {(name: string, texts: string[]) => HTMLElement} */
  const coordinates = (name, texts) =>
    make("div", { class: name, "aria-hidden": "true" }, ...texts.map((it) => make("span", {}, it)));
  const rows = cells.map((row) => make("div", { role: "row" }, ...row));
  const points = make("div", { role: "grid", "aria-label": words.board }, ...rows);
  styled(part("stage"), { columns: width, rows: height });
  part("goban").replaceChildren(coordinates("numbers", numbers), lines, points, strokes, coordinates("letters", [...columns]));
}

/**
 * @param {?Board} board
 * @param {boolean} hasCount
 */
export function drawBoard(board, hasCount) {
  isCounting = hasCount;
  if (!board) return;
  // Only a count that has just opened fills the board point by point.
  const isFilling = !!shown && !shown.marks.some((mark) => mark.delay > 0);
  const meansTheSame = board.in_hand === shown?.in_hand && board.takes_clicks === shown.takes_clicks;
  // The touch that ends the game of the first screen is aiming already.
  if (!meansTheSame || (`${board.rows}` !== `${shown?.rows}` && !shown?.plays_itself)) aim(null);
  if (board.plays_itself && isStill()) send({ do: "act", verb: "cancel" });
  shown = board;
  part("goban").dataset.inHand = board.in_hand ?? "";
  part("goban").classList.toggle("clickable", board.takes_clicks);
  part("strokes").children[0].setAttribute("d", board.strokes.map((it) => `M${it.join(" ")}`).join(""));
  cells.forEach((row, y) =>
    row.forEach((cell, x) => {
      const [stone, holder] = /** @type {HTMLElement[]} */ ([...cell.children]);
      const letter = board.rows[y][x];
      const side = letter === "." ? null : "Xx".includes(letter) ? "black" : "white";
      const isDead = "xo".includes(letter);
      const marks = board.marks.filter((mark) => mark.point === stone.id);
      cell.dataset.side = stone.dataset.side = side ?? "";
      stone.classList.toggle("dead", isDead);
      keep(holder, marks, (mark) => drawMark(mark, isFilling));
      const facts = [stone.id, side && words[side], isDead && words.dead, ...marks.map((it) => it.text)];
      cell.setAttribute("aria-label", facts.filter(Boolean).join(", "));
    }),
  );
}

/**
 * @param {Mark} mark
 * @param {boolean} isFilling
 * @returns {HTMLElement}
 */
function drawMark({ kind, text, delay }, isFilling) {
  const element = make("b", { class: `mark ${kind}` }, WRITTEN.includes(kind) ? text : "");
  element.classList.toggle("letter", kind === "label" && text.length === 1);
  return styled(element, { delay: `${isFilling ? delay : 0}ms` });
}

/** @param {?HTMLElement} cell */
function aim(cell) {
  aimed?.classList.remove("aimed");
  aimed = cell;
  part("aiming").hidden = !cell;
  part("offers").hidden = !!cell;
  part("goban").toggleAttribute("data-repeats", !!cell);
  if (!cell) return;
  cell.classList.add("aimed");
  const cancel = make("button", {}, words.cancel);
  const confirm = make("button", { class: "suggested" }, `${isCounting ? words.mark_here : words.play_here} ${cell.children[0].id}`);
  cancel.onclick = () => aim(null);
  confirm.onclick = () => choose(cell);
  part("aiming").replaceChildren(cancel, confirm);
}

/** @param {HTMLElement} cell */
function choose(cell) {
  aim(null);
  send({ do: "click", point: cell.children[0].id });
}

/**
 * @param {Event} event
 * @returns {?HTMLElement}
 */
function cellOf(event) {
  return /** @type {Element} */ (event.target).closest("[role=gridcell]");
}

part("goban").addEventListener("click", (event) => {
  const cell = cellOf(event);
  if (!cell || !(shown?.in_hand || shown?.takes_clicks)) return;
  if (shown.plays_itself && isTouching()) send({ do: "act", verb: "cancel" });
  const needsAim = cell.dataset.side && !shown.plays_itself ? isCounting && shown.takes_clicks : shown.in_hand;
  if (needsAim && isTouching() && cell !== aimed) aim(cell);
  else choose(cell);
});

part("goban").addEventListener("focusin", (event) => {
  for (const cell of cells.flat()) cell.tabIndex = cell === event.target ? 0 : -1;
});

part("goban").addEventListener("keydown", (event) => {
  const cell = cellOf(event);
  const y = cells.findIndex((row) => row.some((it) => it === cell));
  const step = STEPS[event.key];
  if (!cell || !(step || event.key === "Enter" || event.key === " ")) return;
  event.preventDefault();
  if (step) cells[y + step[1]]?.[cells[y].indexOf(cell) + step[0]]?.focus();
  else choose(cell);
});

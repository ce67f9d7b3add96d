// Lists of games and lessons.

/** @import {Section, Tile} from "./protocol.js" */
import { keep, make, part, shape } from "./dom.js";
import { perform } from "./panel.js";

/** @param {Section[]} sections */
export function drawSections(sections) {
  keep(part("sections"), sections.map((it) => it.title), (title) =>
    make("section", {}, make("h1", {}, title), make("p"), make("div", { class: "tiles" })),
  );
  sections.forEach(({ empty, tiles, arrangement }, index) => {
    const [, note, list] = part("sections").children[index].children;
    list.className = `tiles ${arrangement}`;
    note.textContent = tiles.length ? "" : empty;
    // A tile stays while its game goes on, or a move would take away the focus and spoil a click.
    keep(list, tiles.map((it) => it.effect), (effect) => {
      const button = make("button");
      button.onclick = () => perform(effect);
      return button;
    });
    tiles.forEach((tile, index) => {
      list.children[index].className = `card tile ${tile.look} ${tile.is_done ? "done" : ""} ${tile.is_missed ? "missed" : ""}`;
      keep(list.children[index], [tile], drawTile);
    });
  });
}

/**
 * @param {Tile} tile
 * @returns {HTMLElement}
 */
function drawTile({ title, lines, rows, progress }) {
  const bar = progress ? [make("progress", { value: `${progress[0]}`, max: `${progress[1]}` })] : [];
  const notes = [...lines, ...(progress ? [progress.join(" / ")] : [])].map((it) => make("small", {}, it));
  return make("span", {}, ...(rows.length ? [smallBoard(rows)] : []), make("strong", {}, title), ...bar, ...notes);
}

/**
 * @param {string[]} rows
 * @returns {SVGElement}
 */
function smallBoard(rows) {
  const [width, height] = [rows[0].length, rows.length];
  const lines = [...rows.map((_, y) => `M0 ${y}H${width - 1}`), ...[...rows[0]].map((_, x) => `M${x} 0V${height - 1}`)];
  // A line of no length with round ends is a disc.
  /** @type {(letter: string) => string} */
  const stones = (letter) => rows.flatMap((row, y) => [...row].map((it, x) => (it === letter ? `M${x} ${y}h0` : ""))).join("");
  return shape(
    "svg",
    { viewBox: `-.8 -.8 ${width + 0.6} ${height + 0.6}`, "aria-hidden": "true" },
    shape("path", { class: "lines", d: lines.join("") }),
    shape("path", { class: "black", d: stones("X") }),
    shape("path", { class: "white", d: stones("O") }),
  );
}

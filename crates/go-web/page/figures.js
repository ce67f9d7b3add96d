// A learner's progress, and a class's.

/** @import {Chart, Figures} from "./protocol.js" */
import { make, part, shape } from "./dom.js";
import { perform } from "./panel.js";

const [WIDTH, HEIGHT, AXIS] = [400, 160, 34];

/** @param {?Figures} figures */
export function drawFigures(figures) {
  const tables = (figures?.tables ?? []).map(([head, ...rows], table) => {
    /** @type {(text: string, row: number) => string | HTMLElement} */
    const label = (text, row) => {
      const effect = figures?.effects[table][row];
      if (!effect) return text;
      const button = make("button", {}, text);
      button.onclick = () => perform(effect);
      return button;
    };
    const top = make("tr", {}, ...head.map((it, column) => make("th", { scope: "col" }, column ? it : label(it, 0))));
    const body = rows.map(([name, ...cells], row) =>
      make("tr", {}, make("th", { scope: "row" }, label(name, row + 1)), ...cells.map((it) => make("td", {}, it))),
    );
    return make("section", { class: "card" }, make("table", {}, top, ...body));
  });
  part("figures").replaceChildren(...(figures?.chart ? [drawChart(figures.chart)] : []), ...tables);
}

/**
 * @param {Chart} chart
 * @returns {HTMLElement}
 */
function drawChart({ caption, heights, ticks }) {
  /** @type {(height: number) => number} */
  const y = (height) => HEIGHT * (1 - height);
  const points = heights.map((it, index) => `${AXIS + ((WIDTH - AXIS) * index) / (heights.length - 1)} ${y(it)}`);
  const ranks = ticks.map(([height, rank]) => shape("text", { y: `${y(height) + 4}` }, new Text(rank)));
  const picture = shape(
    "svg",
    { viewBox: `0 -10 ${WIDTH + 6} ${HEIGHT + 20}`, "aria-hidden": "true" },
    shape("path", { class: "ticks", d: ticks.map(([height]) => `M${AXIS} ${y(height)}H${WIDTH}`).join("") }),
    ...ranks,
    shape("path", { class: "rank", d: `M${points.join("L")}` }),
    shape("path", { class: "games", d: points.map((it) => `M${it}h0`).join("") }),
  );
  return make("section", { class: "card" }, make("p", {}, caption), picture);
}

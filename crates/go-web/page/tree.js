// The variations around the move that is shown.

/** @import {TreeNode} from "./protocol.js" */
import { make, part, shape, styled } from "./dom.js";
import { drawButton } from "./panel.js";

/** @param {TreeNode[]} nodes */
export function drawTree(nodes) {
  if (nodes.length === 0) return part("tree").replaceChildren();
  const [columns, rows] = [0, 1].map((axis) => 1 + Math.max(...nodes.map((it) => it.place[axis])));
  // The way to a lower row runs down the parent's column, and then one cell diagonally.
  const ways = nodes.filter((it) => it.has_parent).map(({ place: [x, y, from] }) => `M${x - 1} ${from}V${Math.max(from, y - 1)}L${x} ${y}`);
  const lines = shape("svg", { viewBox: `-.5 -.5 ${columns} ${rows}`, "aria-hidden": "true" }, shape("path", { d: ways.join("") }));
  const buttons = nodes.map(({ place: [x, y], side, number, button }) => {
    const element = styled(drawButton(button), { x, y });
    element.dataset.side = side ?? "";
    element.textContent = side ? `${number}` : "";
    return element;
  });
  part("tree").replaceChildren(make("section", { class: "card" }, styled(make("div", {}, lines, ...buttons), { columns, rows })));
}

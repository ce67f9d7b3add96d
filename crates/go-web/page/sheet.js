// A dialog with what the screen has no room for.

/** @import {Sheet, Words} from "./protocol.js" */
import { send } from "./connection.js";
import { keep, make, part, showDialog } from "./dom.js";
import { drawFields } from "./form.js";
import { drawButtons } from "./panel.js";

const dialog = /** @type {HTMLDialogElement} */ (part("sheet"));
const [title, body, groups, fields] = [make("h1"), make("p"), make("div"), make("div", { class: "fields" })];
const close = make("button", { autofocus: "" });
dialog.append(title, body, groups, fields, make("div", { class: "buttons" }, close));
close.onclick = dialog.oncancel = () => send({ do: "solo", wish: { sheet: null } });

/**
 * @param {?Sheet} sheet
 * @param {Words} words
 */
export function drawSheet(sheet, words) {
  if (!sheet) return showDialog(dialog, false);
  [title.textContent, body.textContent, close.textContent] = [sheet.title, sheet.body, words.close];
  dialog.setAttribute("aria-label", sheet.title);
  const headings = sheet.groups.map(([heading], index) => [heading, `${index}`]);
  keep(groups, headings, ([heading]) => make("section", {}, make("small", {}, heading), make("div", { class: "buttons" })));
  sheet.groups.forEach(([, buttons], index) => drawButtons(groups.children[index].children[1], buttons));
  drawFields(fields, sheet.fields);
  showDialog(dialog, true);
}

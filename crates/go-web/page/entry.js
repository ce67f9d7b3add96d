// Where one types: a comment, which is kept as it is written, or a name with its button.

/** @import {Entry} from "./protocol.js" */
import { deliver, screenOf, send } from "./connection.js";
import { isSolo, keep, make, part, stored } from "./dom.js";

/** @typedef {{study: string, node: ?number, text: string}} Comment */

const PAUSE = 400;

/**
 * A comment that the server is not known to have. It outlasts a lost connection and a reload.
 * @type {?Comment}
 */
let unsent = JSON.parse(stored("sessionStorage", "unsent") || "null");
let timer = 0;

/** @param {?Comment} comment */
function hold(comment) {
  unsent = comment;
  stored("sessionStorage", "unsent", JSON.stringify(comment));
}

function flush() {
  const comment = unsent;
  clearTimeout(timer);
  timer = 0;
  if (!comment || !location.hash.startsWith(comment.study)) return;
  deliver({ do: "comment", text: comment.text, node: comment.node }, (hasArrived) => {
    if (hasArrived && unsent === comment) hold(null);
  });
}

// The words must arrive before a click that leads to another move.
for (const name of ["pointerdown", "focusout", "pagehide"]) addEventListener(name, () => timer && flush(), true);

/**
 * @param {?Entry} entry
 * @param {boolean} isFresh
 */
export function drawEntry(entry, isFresh) {
  if (isFresh && entry && !entry.button) flush();
  keep(part("entry"), entry ? [{ ...entry, value: "" }] : [], ({ node, label, button }) => {
    const [form, caption] = [make("form", { class: "card" }), make("small", {}, label)];
    const field = button ? make("input", { required: "", maxlength: "50" }) : make("textarea", isSolo() ? {} : { maxlength: "600" });
    form.append(make("label", {}, caption, field), ...(button ? [make("button", { class: "suggested" }, button)] : []));
    form.onsubmit = (event) => {
      event.preventDefault();
      send({ do: "enter", text: field.value });
    };
    if (button) return form;
    field.oninput = () => {
      clearTimeout(timer);
      hold({ study: screenOf(location.hash), node, text: field.value });
      timer = setTimeout(flush, PAUSE);
    };
    return form;
  });
  const field = /** @type {?HTMLInputElement} */ (part("entry").querySelector("input, textarea"));
  // What comes back is older than what has been typed since.
  if (entry && field && field !== document.activeElement) field.value = entry.value;
}

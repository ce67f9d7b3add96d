// Where the host types: a problem's comment, which is kept as it is written, or a name with its button.

/** @import {Entry} from "./protocol.js" */
import { send } from "./connection.js";
import { keep, make, part } from "./dom.js";

const PAUSE = 400;

/** @type {?() => void} */
let unsent = null;
let timer = 0;

function flush() {
  clearTimeout(timer);
  unsent?.();
  unsent = null;
}

// The words must arrive before a click that leads to another move, or they would be that move's.
for (const name of ["pointerdown", "focusout", "pagehide"]) addEventListener(name, flush, true);

/** @param {?Entry} entry */
export function drawEntry(entry) {
  keep(part("entry"), entry ? [{ ...entry, value: "" }] : [], ({ label, button }) => {
    const [form, caption] = [make("form", { class: "card" }), make("small", {}, label)];
    const field = button ? make("input", { required: "", maxlength: "50" }) : make("textarea", { maxlength: "600" });
    const say = () => send({ do: "say", text: field.value });
    form.append(make("label", {}, caption, field), ...(button ? [make("button", { class: "suggested" }, button)] : []));
    form.onsubmit = (event) => {
      event.preventDefault();
      say();
    };
    if (button) return form;
    field.oninput = () => {
      clearTimeout(timer);
      [unsent, timer] = [say, setTimeout(flush, PAUSE)];
    };
    return form;
  });
  const field = /** @type {?HTMLInputElement} */ (part("entry").querySelector("input, textarea"));
  // What comes back is older than what has been typed since.
  if (entry && field && field !== document.activeElement) field.value = entry.value;
}

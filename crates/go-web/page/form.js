// Things to choose and to type.

/** @import {Field, Form} from "./protocol.js" */
import { send } from "./connection.js";
import { keep, make, part } from "./dom.js";

/** @param {?Form} form */
export function drawForm(form) {
  if (form && !form.submit) {
    keep(part("form"), ["live"], () => make("div", { class: "card fields" }));
    return drawFields(part("form").children[0], form.fields);
  }
  keep(part("form"), form ? [form] : [], ({ title, body, fields, submit }) => {
    const typing = { required: "", maxlength: "40", autofocus: "", autocomplete: "nickname" };
    const labels = fields.map((it) => make("label", {}, make("small", {}, it.label), inputOf(it, typing)));
    const button = make("button", { class: submit?.look ?? "" }, submit?.label ?? "");
    const kind = fields.some((it) => it.choices.length === 0) ? "typed" : "";
    const element = make("form", { class: `card fields ${kind}` }, make("h1", {}, title), make("p", {}, body), ...labels, button);
    element.onsubmit = (event) => {
      event.preventDefault();
      const fields = Object.fromEntries(new FormData(element));
      if (submit?.effect && "send" in submit.effect) send({ ...submit.effect.send, fields });
    };
    return element;
  });
}

/**
 * Each answer is sent as it is given. A field stays while only its value or its hint changes, and so keeps the focus.
 * @param {Element} parent
 * @param {Field[]} fields
 */
export function drawFields(parent, fields) {
  /** @type {(string | Field)[]} */
  const items = fields.flatMap((it) => [...(it.heading ? [it.heading] : []), { ...it, value: "", hint: "" }]);
  keep(parent, items, (item) =>
    typeof item === "string" ? make("h2", {}, item) : make("label", {}, make("small", {}, item.label), inputOf(item, {}), make("small")),
  );
  parent.querySelectorAll("label").forEach((label, control) => {
    const input = /** @type {HTMLInputElement} */ (label.children[1]);
    const isTyping = input === document.activeElement && input.matches("input");
    if (!isTyping) input.value = fields[control].value;
    input.onchange = () => send({ do: "enter", control, text: input.value });
    label.children[2].textContent = fields[control].hint;
    label.classList.toggle("hinted", !!fields[control].hint);
  });
}

/**
 * @param {Field} field
 * @param {Record<string, string>} typing The attributes of a field that takes text.
 * @returns {HTMLInputElement | HTMLSelectElement}
 */
function inputOf({ name, value, choices }, typing) {
  const options = choices.map(([value, text]) => make("option", { value }, text));
  const input = options.length ? make("select", { name }, ...options) : make("input", { name, ...typing });
  input.value = value;
  return input;
}

// What stands beside the board: players, words, buttons and dialogs.

/** @import * as Protocol from "./protocol.js" */
import { deliver, send } from "./connection.js";
import { isSolo, keep, make, part, shape, showDialog, styled } from "./dom.js";
import { play, switchSound } from "./sound.js";

/** What somebody may well ask for twice in half a second. */
const REPEATED = ["back", "next", "undo", "hint", "lesson-hint", "review", "ownership"];

/** @returns {string} How this browser's spreadsheet is likely to write 0.5 in a table. */
function half() {
  try {
    return (0.5).toLocaleString(navigator.languages);
  } catch {
    // WebKit on Linux may give its language as "C".
    return "0.5";
  }
}

/** @param {Protocol.Effect} effect */
export function perform(effect) {
  if ("send" in effect) return send({ ...effect.send, half: half() });
  // A screen that has no address of its own is left by going to the one that is shown.
  if ("open" in effect && location.hash === `#${effect.open}`) return void dispatchEvent(new Event("hashchange"));
  if ("open" in effect) return void (location.hash = effect.open);
  if ("save" in effect) return save(effect.save.name, effect.save.text);
  // Only the static site opens files.
  dispatchEvent(new Event("pick" in effect ? "weiqi-pick" : "weiqi-paste"));
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Changes a button in place, so that it keeps the keyboard's focus.
 * @param {Protocol.Button} button
 * @param {HTMLButtonElement} element
 * @returns {HTMLButtonElement}
 */
export function drawButton({ label, icon, look, effect }, element = make("button")) {
  element.className = `${look} ${icon ? `icon ${icon}` : ""}`;
  element.textContent = icon ? "" : label;
  element.setAttribute("aria-label", label);
  element.title = icon ? label : "";
  element.setAttribute("aria-disabled", `${!effect}`);
  if (look === "on") element.setAttribute("aria-current", "true");
  else element.removeAttribute("aria-current");
  const verb = effect && "send" in effect ? `${effect.send.verb}` : "";
  element.toggleAttribute("data-repeats", REPEATED.includes(verb));
  element.onclick = () => effect && perform(effect);
  return element;
}

/**
 * @param {Element} row
 * @param {Protocol.Button[]} buttons
 */
export function drawButtons(row, buttons) {
  while (row.children.length > buttons.length) row.lastElementChild?.remove();
  while (row.children.length < buttons.length) row.append(make("button"));
  row.querySelectorAll("button").forEach((element, index) => drawButton(buttons[index], element));
}

/** @param {Protocol.Button[][]} groups */
export function drawOffers(groups) {
  keep(part("offers"), [...groups.keys()], () => make("div", { class: "buttons" }));
  groups.forEach((group, index) => drawButtons(part("offers").children[index], group));
  part("offers").classList.toggle("leading", !!groups[0]?.some((it) => it.look === "suggested"));
}

/** @param {Protocol.Player[]} players */
export function drawPlayers(players) {
  keep(part("players"), players.map((it) => it.side), (side) => {
    const words = make("div", { class: "who" }, make("strong"), make("small"), make("time"));
    return make("section", {}, make("i", { class: "stone", "data-side": side }), words, make("div", { class: "lid" }));
  });
  players.forEach((player, index) => {
    const card = part("players").children[index];
    const [name, state, clock] = card.children[1].children;
    card.className = `card player ${player.is_lit ? "lit" : ""} ${player.is_short ? "short" : ""}`;
    const dial = (player.is_short ? "! " : "") + (player.clock ?? "");
    if (player.tick && clock.textContent !== dial) play(player.tick, 0);
    [name.textContent, state.textContent, clock.textContent] = [player.name, player.state, dial];
    const captured = player.side === "black" ? "white" : "black";
    keep(card.children[2], [...player.lid.entries()], ([slot, [x, y, size]]) => {
      const stone = make("i", { class: "stone", id: `${player.side}-${slot}`, "data-side": captured });
      return styled(stone, { x: x / 1000, y: y / 1000, size: size / 1000 });
    });
    [...card.children[2].children].forEach((stone, slot) => stone.classList.toggle("gone", slot >= player.kept));
  });
}

/** @param {Protocol.Notice[]} notices */
export function drawNotices(notices) {
  keep(part("notices"), notices, ({ tone, title, body, buttons }) => {
    const words = [...(title ? [make("h2", {}, title)] : []), make("p", {}, body)];
    return make("section", { class: `card notice ${tone}` }, ...words, ...buttons.map((it) => drawButton(it)));
  });
  // On a phone the panel has room for one thing, which should be the newest.
  if (!document.activeElement?.matches("#panel :is(input, textarea)")) part("panel").scrollTop = 0;
}

/** @type {number[]} */
let tallyTimers = [];

/**
 * Shows the table as it is at each moment of a count that has just opened.
 * @param {?Protocol.Tally} tally
 * @param {Protocol.Words} words
 * @param {boolean} runsUp
 */
export function runTally(tally, words, runsUp) {
  tallyTimers.forEach(clearTimeout);
  tallyTimers = [];
  if (!tally || !runsUp || part("tally").children.length) return drawTally(tally, words);
  const { steps, interval, meanwhile } = tally;
  const tables = steps.map((step) => {
    const rows = tally.rows.map(([label], row) => [label, ...step[row]]);
    return { ...tally, rows, verdict: meanwhile };
  });
  // The layout is fitted to the table before any timer runs.
  drawTally(tables[0] ?? tally, words);
  tallyTimers = [...tables, tally].map((it, index) => setTimeout(drawTally, index * interval, it, words));
}

/**
 * @param {?Protocol.Tally} tally
 * @param {Protocol.Words} words
 */
function drawTally(tally, words) {
  keep(part("tally"), tally ? [tally] : [], ({ heading, rows, verdict }) => {
    /** @type {(side: Protocol.Side) => HTMLElement} */
    const stone = (side) => make("th", { "aria-label": words[side] }, make("i", { class: "stone", "data-side": side }));
    const head = make("tr", {}, make("td", {}, heading), stone("black"), stone("white"));
    const body = rows.map(([label, ...figures]) =>
      make("tr", {}, make("th", { scope: "row" }, label), ...figures.map((it) => make("td", {}, it))),
    );
    return make("section", { class: "card" }, make("p", { class: "verdict" }, verdict), make("table", {}, head, ...body));
  });
}

/**
 * @param {?Protocol.Graph} graph
 * @param {number} number The move that is shown.
 */
export function drawGraph(graph, number) {
  keep(part("graph"), graph ? [graph] : [], ({ label, leads, positions, costliest }) => {
    /** @type {(side: string, part: (a: number, b: number) => number) => SVGElement} */
    const bars = (side, part) =>
      shape("path", { class: side, d: leads.map((lead, x) => `M${x} 0h1V${-part(lead, 0)}h-1z`).join("") });
    const frame = { viewBox: `0 -100 ${positions} 200`, preserveAspectRatio: "none", "aria-hidden": "true" };
    const picture = shape("svg", frame, bars("black", Math.max), bars("white", Math.min), shape("path", { class: "now" }));
    const moves = make("div", { class: "moves" });
    for (const [side, move, cost, button] of costliest) {
      moves.appendChild(drawButton(button)).replaceChildren(make("i", { class: "stone", "data-side": side }), `${move}`, make("small", {}, cost));
    }
    return make("section", { class: "card" }, picture, make("small", {}, label), moves);
  });
  part("graph").querySelector(".now")?.setAttribute("d", `M${number + 0.5} -100v200`);
}

const seek = /** @type {HTMLInputElement} */ (part("seek"));
let isSeekDue = false;
seek.oninput = () => {
  // A drag makes an event for each frame, which is more than the server allows.
  if (isSeekDue) return;
  isSeekDue = true;
  setTimeout(() => {
    isSeekDue = false;
    send({ do: "seek", number: seek.valueAsNumber });
  }, 50);
};

/** @param {?Protocol.Slider} slider */
export function drawSlider(slider) {
  part("slider").hidden = !slider;
  part("place").textContent = slider?.label ?? "";
  seek.max = `${slider?.last}`;
  if (!isSeekDue) seek.value = `${slider?.number}`;
}

const typed = /** @type {HTMLInputElement} */ (part("words"));
let isSpeaking = false;
part("speaking").onsubmit = (event) => {
  event.preventDefault();
  const text = typed.value;
  if (isSpeaking) return;
  isSpeaking = true;
  deliver({ do: "say", text }, (hasArrived) => {
    isSpeaking = false;
    if (hasArrived && typed.value.startsWith(text)) typed.value = typed.value.slice(text.length);
  });
};

/**
 * @param {?Protocol.Chat} chat
 * @param {Protocol.Words} words
 */
export function drawChat(chat, words) {
  part("chat").hidden = !chat;
  part("speaking").hidden = !chat?.may_speak;
  part("send").textContent = words.send;
  typed.placeholder = words.say;
  typed.setAttribute("aria-label", words.say);
  keep(part("said"), chat?.lines ?? [], ([, speaker, text]) => make("p", {}, make("bdi", {}, speaker), " ", text));
  part("said").scrollTop = part("said").scrollHeight;
  // Talk must not push a question out of sight.
  if (!document.body.matches(".deciding")) part("said").lastElementChild?.scrollIntoView({ block: "nearest" });
}

/** @param {?Protocol.Question} question */
export function drawQuestion(question) {
  const dialog = /** @type {HTMLDialogElement} */ (part("question"));
  if (!question) return showDialog(dialog, false);
  const answers = question.answers.map((it) => drawButton(it));
  const row = make("div", { class: "buttons" }, ...answers);
  dialog.replaceChildren(make("h1", {}, question.title), make("p", {}, question.body), row);
  dialog.setAttribute("aria-label", question.title);
  dialog.oncancel = () => answers[0].click();
  showDialog(dialog, true);
}

/**
 * @param {?Protocol.Sharing} sharing
 * @param {Protocol.Words} words
 */
export function drawSharing(sharing, words) {
  const dialog = /** @type {HTMLDialogElement} */ (part("sharing"));
  const share = make("button", {}, words.share);
  share.onclick = () => showDialog(dialog, true);
  const sound = make("button", { "aria-pressed": `${switchSound()}`, "data-repeats": "" }, words.sound);
  sound.onclick = () => sound.setAttribute("aria-pressed", `${switchSound(!switchSound())}`);
  if (!isSolo()) part("tools").replaceChildren(...(sharing ? [share] : []), sound);
  const close = make("button", { autofocus: "" }, words.close);
  close.onclick = dialog.oncancel = () => {
    showDialog(dialog, false);
    if (isSolo()) send({ do: "solo", wish: { sheet: null } });
  };
  const links = sharing?.links.map((link) => drawLink(link, words)) ?? [];
  dialog.classList.toggle("with-code", !!sharing?.links.some((it) => it.code.length > 0));
  const note = sharing?.note ? [make("p", {}, sharing.note)] : [];
  dialog.replaceChildren(make("h1", {}, sharing?.title ?? ""), ...links, ...note, make("div", { class: "buttons" }, close));
  dialog.setAttribute("aria-label", sharing?.title ?? "");
  showDialog(dialog, false);
  showDialog(dialog, !!sharing?.is_urgent);
}

/**
 * @param {Protocol.Link} link
 * @param {Protocol.Words} words
 * @returns {HTMLElement}
 */
function drawLink({ label, url, code }, words) {
  const field = make("input", { readonly: "", value: url });
  const copy = make("button", { type: "button" }, words.copy);
  copy.onclick = () => {
    field.select();
    // The newer way to copy is not offered to a page that came over plain HTTP.
    if (document.execCommand("copy")) copy.textContent = words.copied;
  };
  const modules = code.flatMap((row, y) => [...row].map((it, x) => (it === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const frame = { viewBox: `0 0 ${code.length} ${code.length}`, "aria-hidden": "true" };
  const picture = code.length ? [shape("svg", frame, shape("path", { d: modules.join("") }))] : [];
  return make("div", { class: "link" }, ...picture, make("label", {}, make("small", {}, label), field), copy);
}

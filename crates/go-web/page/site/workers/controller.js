// Runs the controller in turns. In each it takes in what other tabs have stored, does what has been
// asked, and stores what it has written. Only then is the page told, and only after that does it think.

/** @import {FromController, OpenedFile, Start, ToController} from "./messages.js" */
/** @import {StoredFile} from "./storage.js" */
import begin, { Controller, Packet } from "./controller-glue.js";
import { causeOf } from "./panics.js";
import { exchange } from "./storage.js";

/** How often storing is tried again while it fails, in milliseconds. */
const RETRY_INTERVAL = 10000;

const tabs = new BroadcastChannel("weiqi");
/** @type {(string | OpenedFile[])[]} Requests, and files to open. */
const inbox = [];
/** @type {?Start} */
let start = null;
/** @type {?Controller} */
let controller = null;
let [isInTurn, isDue, isHidden, isPersistent, hasStored, hasCrashed] = [false, false, false, true, false, false];
let timer = 0;
/** @type {(text: string) => void} */
let takeFetched = () => {};

/** @param {FromController} message */
function tell(message) {
  postMessage(message);
}

/** @param {unknown} error */
function crash(error) {
  if (!hasCrashed) tell({ crash: causeOf(error) });
  hasCrashed = true;
}

/** @param {ToController} message */
async function hear(message) {
  if ("answer" in message) {
    controller?.answer(message.answer, message.evaluations);
    return think();
  }
  if ("fetched" in message) return takeFetched(message.fetched);
  if ("start" in message) {
    await begin({ module_or_path: message.start.module });
    start = message.start;
  } else if ("isPersistent" in message) isPersistent = message.isPersistent;
  else inbox.push("files" in message ? message.files : message.request);
  await takeTurns();
}

async function takeTurns() {
  isDue = true;
  if (isInTurn || !start) return;
  isInTurn = true;
  while (isDue && !hasCrashed) {
    isDue = false;
    await takeTurn(start);
    think();
  }
  isInTurn = false;
}

/** @param {Start} start */
async function takeTurn({ url, workers }) {
  /** @type {(string | OpenedFile[])[]} */
  let taken = [];
  const outcome = await exchange((news) => {
    const files = news.map((it) => new Packet(it.name, it.bytes, it.time));
    // What was asked about a game was meant for a position that another tab has changed since.
    const isOutdated = controller?.follow(files);
    controller ??= new Controller(url, workers, -new Date().getTimezoneOffset(), files);
    // No message may be worded before its language has come, and no problem looked for before the collection.
    if (!missingFile(controller)) taken = inbox.splice(0);
    return work(controller, isOutdated ? taken.filter((it) => !["click", "act"].includes(kindOf(it))) : taken);
  });
  if (!controller) return;
  const missing = missingFile(controller);
  if (outcome === "stored") announce();
  if (missing) {
    controller.supply(missing, await new Promise((resolve) => (takeFetched = resolve) && tell({ missing })));
    isDue = true;
  }
  const storage = outcome === "failed" ? "failing" : isPersistent ? "lasting" : "unpromised";
  controller.take(JSON.stringify({ do: "solo", wish: { storage } }));
  if (!missing || taken.length) show(controller, taken);
  const patience = Math.min(controller.patience() ?? Infinity, outcome === "failed" ? RETRY_INTERVAL : Infinity);
  clearTimeout(timer);
  if (patience < Infinity) timer = setTimeout(wake, Math.ceil(patience));
}

/**
 * @param {Controller} controller
 * @returns {string | undefined}
 */
function missingFile(controller) {
  return controller.missing_file(inbox.some((it) => typeof it === "string" && JSON.parse(it).address?.includes("learn")));
}

/**
 * @param {Controller} controller
 * @param {(string | OpenedFile[])[]} asked
 * @returns {StoredFile[]}
 */
function work(controller, asked) {
  for (const item of asked) {
    if (typeof item !== "string") {
      controller.open(item.map((it) => new Packet(it.name, it.bytes)));
      continue;
    }
    isHidden = JSON.parse(item).is_hidden ?? isHidden;
    controller.take(item);
  }
  return controller.poll().map(unwrap).map(({ name, bytes, number }) => ({ name, bytes, time: number }));
}

/**
 * @param {Controller} controller
 * @param {(string | OpenedFile[])[]} answered
 */
function show(controller, answered) {
  const page = controller.changes();
  if (page) tell({ page });
  for (const item of answered) if (kindOf(item) === "ping") tell({ page: "{}" });
  for (let parcel; (parcel = controller.parcel()); ) {
    const { name, bytes, number } = unwrap(parcel);
    tell({ name, bytes: bytes ?? new Uint8Array(), node: number });
  }
}

function announce() {
  tabs.postMessage("stored");
  // Some browsers ask the person about that, so it waits until there is something to keep.
  if (!hasStored) tell({ hasStored: true });
  hasStored = true;
}

function think() {
  if (!controller || hasCrashed) return;
  const isWoken = controller.think();
  for (let batch; (batch = controller.batch()); ) {
    const { bytes, number } = unwrap(batch);
    tell({ batch: number ?? 0, positions: bytes ?? new Uint8Array() });
  }
  if (isWoken) wake();
}

function wake() {
  takeTurns().catch(crash);
}

/**
 * @param {string | OpenedFile[]} item
 * @returns {string}
 */
function kindOf(item) {
  return typeof item === "string" ? JSON.parse(item).do : "files";
}

/**
 * Copies a packet out of the module's memory.
 * @param {Packet} packet
 */
function unwrap(packet) {
  const { name, bytes, number } = packet;
  packet.free();
  return { name, bytes, number };
}

onmessage = ({ data }) => void hear(data).catch(crash);
// A tab that is out of sight catches up when it comes back.
tabs.onmessage = () => isHidden || wake();

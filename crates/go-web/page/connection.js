// The one socket, which is opened again for as long as it takes.

/** @import {Page, Request, Socket} from "./protocol.js" */
import { part, stored } from "./dom.js";

const LONGEST_WAIT = 3000;
/** A phone that has slept, or changed its network, has a socket that is open and leads nowhere. */
const PROBE_INTERVAL = 10000;
const TIME_TO_ANSWER = 5000;

const randomDigits = [...crypto.getRandomValues(new Uint8Array(32))].map((it) => (it % 16).toString(16));
const browser = stored("localStorage", "browser") || stored("localStorage", "browser", randomDigits.join(""));

/** @type {?Socket} */
let socket = null;
/** @type {() => Socket} */
let openSocket;
/** @type {Partial<Page>} */
const page = { name: stored("localStorage", "name"), home: stored("sessionStorage", "home") };
/** @type {(page: Page, changed: Partial<Page>, isFresh: boolean) => void} */
let draw = () => {};
let failures = 0;
let timer = 0;
let wasLetIn = false;
/** Whether a seat has been asked for. On a slow network, a second tap would ask for another. */
let isAwaitingSeat = false;
/** Whether nothing has been asked since the last visit, so that a new address only corrects that one. */
let isArriving = false;
/**
 * For each ping that is under way, who is to be told whether it was answered.
 * @type {((hasArrived: boolean) => void)[]}
 */
let pings = [];

/**
 * @param {typeof draw} drawPage Is given the whole page, the parts that have changed, and whether
 *   it is the first since connecting.
 * @param {typeof openSocket} open
 */
export function start(drawPage, open) {
  [draw, openSocket] = [drawPage, open];
  addEventListener("hashchange", () => (socket ? visit() : connect()));
  for (const name of ["online", "visibilitychange", "pageshow"]) addEventListener(name, probe);
  addEventListener("visibilitychange", () => send({ do: "hide", is_hidden: document.hidden }));
  setInterval(probe, PROBE_INTERVAL);
  connect();
}

/**
 * Nothing is kept for later, since a move is only meant for the position that was seen.
 * @param {Request} request
 */
export function send(request) {
  const asksForSeat = request.do === "new-game" || request.do === "join";
  if (socket?.readyState !== WebSocket.OPEN || (asksForSeat && isAwaitingSeat)) return;
  isAwaitingSeat ||= asksForSeat;
  if (request.do !== "ping" && request.do !== "hide") isArriving = request.do === "visit";
  socket.send(JSON.stringify({ ...request, stamp: page.stamp }));
}

/**
 * Sends text, which its field must keep until it is known to have arrived. The server answers a ping
 * only after all that came before it.
 * @param {Request} request
 * @param {(hasArrived: boolean) => void} report
 */
export function deliver(request, report) {
  if (socket?.readyState !== WebSocket.OPEN) return report(false);
  send(request);
  ping(report);
}

/** @param {(hasArrived: boolean) => void} report */
function ping(report) {
  pings.push(report);
  send({ do: "ping" });
  if (socket instanceof WebSocket) expect(lose, TIME_TO_ANSWER);
}

function visit() {
  const { name, home } = page;
  isAwaitingSeat = false;
  const address = location.hash.slice(1, socket instanceof WebSocket ? 300 : undefined);
  send({ do: "visit", address, browser, name, home, is_hidden: document.hidden });
  // A personal link must not stay in a shared browser's history. It leads to the course.
  const [token, kind] = location.hash.split("/");
  if (kind === "me" && socket?.readyState === WebSocket.OPEN) history.replaceState(null, "", `${token}/learn`);
}

function connect() {
  let isFresh = true;
  socket = openSocket();
  socket.onopen = visit;
  socket.onclose = lose;
  socket.onmessage = (event) => {
    expect(null);
    failures = 0;
    /** @type {Partial<Page>} */
    const changed = JSON.parse(event.data);
    if (Object.keys(changed).length === 0) return pings.shift()?.(true);
    remember(Object.assign(page, changed), changed);
    if (changed.address) isAwaitingSeat = false;
    wasLetIn ||= !page.is_final;
    show(true);
    draw(/** @type {Page} */ (page), changed, isFresh);
    isFresh = false;
  };
  // A worker is never lost without a word, however slow it is.
  if (socket instanceof WebSocket) expect(lose, 2 * TIME_TO_ANSWER);
}

/**
 * @param {Partial<Page>} whole
 * @param {Partial<Page>} changed
 */
function remember(whole, changed) {
  if (changed.name) stored("localStorage", "name", changed.name);
  if (changed.home) stored("sessionStorage", "home", changed.home);
  const shown = location.hash.slice(1);
  if (!changed.address || whole.address === shown) return;
  // Back would never get past an address that leads on by itself, so that one is replaced.
  const isSameToken = changed.address.split("/")[0] === shown.split("/")[0];
  const isCorrection = isArriving && isSameToken;
  const replaces = isCorrection || screenOf(changed.address) === screenOf(shown);
  try {
    history[replaces ? "replaceState" : "pushState"](null, "", `#${changed.address}`);
  } catch {
    // Safari allows 100 changes in 30 seconds, and a drag through a replay makes more.
  }
}

/**
 * An address without its step, move or node. A replay is the same screen with its review on.
 * @param {string} address
 * @returns {string}
 */
export function screenOf(address) {
  return address.split("/", 3).join("/").replace("/review/", "/replay/");
}

function probe() {
  if (document.hidden || timer || !(socket instanceof WebSocket) || socket.readyState !== WebSocket.OPEN) return;
  ping(() => {});
}

function lose() {
  if (socket) Object.assign(socket, { onclose: null, onmessage: null, onopen: null }).close();
  socket = null;
  for (const report of pings) report(false);
  pings = [];
  // A link that has worked may work again, once the server has room or the host resumes its game.
  if (page.is_final) return expect(wasLetIn ? connect : null, PROBE_INTERVAL);
  show(false);
  expect(connect, Math.min(250 * 2 ** failures++, LONGEST_WAIT));
}

/**
 * Sets the one thing that is due unless the server speaks first.
 * @param {?() => void} task
 * @param {number} [milliseconds]
 */
function expect(task, milliseconds) {
  clearTimeout(timer);
  timer = task ? setTimeout(task, milliseconds) : 0;
}

/** @param {boolean} isConnected */
function show(isConnected) {
  part("connecting").hidden = true;
  part("offline").hidden = isConnected;
  document.body.classList.toggle("offline", !isConnected);
}

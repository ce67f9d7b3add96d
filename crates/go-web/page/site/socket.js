// The controller's worker, which the page takes for a socket.

/** @import {ToController, FromController} from "./workers/messages.js" */
import { save } from "../panel.js";
import { ROOT, compiled, startWorker, unpacked } from "./download.js";
import { THINKERS, evaluate, watch } from "./thinkers.js";

/** After so many crashes in a row, the open screen is taken for their cause. */
const MOST_CRASHES = 2;

/** @type {?Promise<WebAssembly.Module>} */
let module = null;
/** @type {?WorkerSocket} */
let current = null;
/** @type {string[]} Why the controller has ended, each time since it last ran for a while. */
let crashes = [];

/** @param {ToController} message */
export function post(message) {
  if (current?.readyState === WebSocket.OPEN) current.worker.postMessage(message);
}

/** @param {unknown} wish One of `Wish` in `src/solo.rs`. */
export function wish(wish) {
  post({ request: JSON.stringify({ do: "solo", wish }) });
}

// A browser may keep a page that has been left, and freeze its worker. One that is in a turn would
// then hold the storage against every other page.
addEventListener("pagehide", () => current?.close());
addEventListener("pageshow", (event) => event.persisted && location.reload());

export class WorkerSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {?((event: null) => void)} */
  onopen = null;
  /** @type {?((event: null) => void)} */
  onclose = null;
  /** @type {?((event: {data: string}) => void)} */
  onmessage = null;
  worker = startWorker("controller");
  #calming = 0;

  constructor() {
    current = this;
    this.worker.onmessage = ({ data }) => this.#hear(data);
    this.worker.onerror = (error) => this.#crash(error.message ?? "its script did not arrive");
    (module ??= compiled("controller")).then((module) => this.#open(module), (error) => this.#crash(`${error}`));
  }

  /** @param {string} request */
  send(request) {
    post({ request });
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    clearTimeout(this.#calming);
    this.worker.terminate();
  }

  /** @param {WebAssembly.Module} module */
  async #open(module) {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.OPEN;
    post({ start: { module, url: ROOT.href, workers: THINKERS } });
    this.onopen?.(null);
    if (crashes.length) wish({ crashed: crashes.at(-1) });
    this.#calming = setTimeout(() => (crashes = []), 10000);
    watch(wish);
    post({ isPersistent: (await navigator.storage?.persisted()) ?? false });
  }

  /** @param {string} cause */
  #crash(cause) {
    if (crashes.push(cause) > MOST_CRASHES) history.replaceState(null, "", "#/");
    this.onclose?.(null);
  }

  /** @param {FromController} message */
  async #hear(message) {
    /** @type {(message: ToController) => void} An answer is for the worker that asked. */
    const answer = (message) => this.worker.postMessage(message);
    if ("page" in message) this.onmessage?.({ data: message.page });
    else if ("crash" in message) this.#crash(message.crash);
    else if ("batch" in message) answer({ answer: message.batch, evaluations: await evaluate(message.positions) });
    else if ("missing" in message) answer({ fetched: await (await unpacked(message.missing)).text() });
    else if ("hasStored" in message) answer({ isPersistent: (await navigator.storage?.persist()) ?? false });
    else if (message.node === undefined) save(message.name, message.bytes);
    else paint(message.name, message.bytes, message.node);
  }
}

/**
 * @param {string} language
 * @returns {Promise<string>}
 */
async function messagesOf(language) {
  return language === "en" ? "" : (await unpacked(`language-${language}`)).text();
}

/**
 * @param {string} name
 * @param {Uint8Array} recording
 * @param {number} node
 */
async function paint(name, recording, node) {
  const language = document.documentElement.lang;
  const [module, messages] = await Promise.all([compiled("painter"), messagesOf(language)]);
  const painter = startWorker("painter");
  painter.postMessage({ module, name, recording, node, language, messages });
  painter.onerror = (error) => wish({ failed: error.message ?? name });
  painter.onmessage = ({ data }) => {
    painter.terminate();
    if (typeof data === "string") return wish({ failed: data });
    save(name, data);
    wish({ saved: name });
  };
}

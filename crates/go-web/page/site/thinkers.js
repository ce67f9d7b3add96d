// The workers that run the network. One is started when the weights have come, and more as they are needed.

import { compiled, download, startWorker } from "./download.js";

/** Each holds the weights, so more than four would take more memory than a phone can spare. */
const MOST = 4;
/** After so many crashes, this device is taken to be unable. */
const MOST_CRASHES = 3;
const cores = navigator.hardwareConcurrency ?? 1;
/** One core is left for the page and the controller, which need too little for that on two. */
export const THINKERS = Math.min(cores > 2 ? cores - 1 : cores, MOST);

/** @typedef {{positions: Uint8Array, resolve: (evaluations: Uint8Array | undefined) => void}} Batch */

/** @type {Batch[]} */
const waiting = [];
/** @type {((batch: Batch) => void)[]} */
const idle = [];
/** Of the workers that have been started, some are still starting. */
let [started, starting, crashes, percent] = [0, 0, 0, 0];
let isUnusable = false;
/** @type {?{module: WebAssembly.Module, weights: Blob}} */
let network = null;
/** @type {?Promise<void>} */
let preparing = null;
/** @type {(wish: unknown) => void} */
let tell = () => {};
let told = "";

/** @param {typeof tell} listener Is given each wish that says how the network stands. */
export function watch(listener) {
  [tell, told] = [listener, JSON.stringify("unawaited")];
  report();
}

/** @returns {Promise<void>} It ends when nothing is left to download. */
export function prepare() {
  return (preparing ??= fetchNetwork().catch(() => void (isUnusable = true)).then(dispatch));
}

/**
 * @param {Uint8Array} positions
 * @returns {Promise<Uint8Array | undefined>} There is nothing if this device cannot run the network.
 */
export function evaluate(positions) {
  return new Promise((resolve) => {
    waiting.push({ positions, resolve });
    prepare();
    dispatch();
  });
}

async function fetchNetwork() {
  // A processor without vector instructions fails here.
  const module = await compiled("evaluator");
  const paths = Object.keys(RELEASE.digests).filter((it) => it.startsWith("network-"));
  const parts = [];
  for (const path of paths) {
    parts.push(await download(path));
    percent = Math.floor((100 * parts.length) / paths.length);
    report();
  }
  network = { module, weights: new Blob(parts) };
}

function report() {
  const state = isUnusable ? "unusable" : !network && waiting.length ? { awaited: percent } : "unawaited";
  if (told !== JSON.stringify(state)) tell({ network: state });
  told = JSON.stringify(state);
}

function dispatch() {
  report();
  if (isUnusable) return waiting.splice(0).forEach((it) => it.resolve(undefined));
  while (idle.length && waiting.length) idle.pop()?.(/** @type {Batch} */ (waiting.shift()));
  const isBehind = waiting.length > 0 && started < THINKERS - crashes && starting === 0;
  if (network && (started === 0 || isBehind)) startThinker();
}

function startThinker() {
  const worker = startWorker("evaluator");
  /** @type {?Batch} */
  let batch = null;
  let isReady = false;
  /** @param {Batch} next */
  const give = (next) => worker.postMessage((batch = next).positions);
  /** @param {string} cause */
  const fail = (cause) => {
    worker.terminate();
    started--;
    if (!isReady) starting--;
    if (idle.includes(give)) idle.splice(idle.indexOf(give), 1);
    if (batch) waiting.unshift(batch);
    isUnusable = ++crashes >= MOST_CRASHES && started === 0;
    tell({ crashed: cause });
    setTimeout(dispatch, 1000);
  };
  started++;
  starting++;
  worker.postMessage(network);
  worker.onerror = (error) => fail(error.message ?? "its script did not arrive");
  worker.onmessage = ({ data }) => {
    if (typeof data === "string") return fail(data);
    if (!isReady) starting--;
    isReady = true;
    batch?.resolve(data);
    batch = null;
    idle.push(give);
    dispatch();
  };
}

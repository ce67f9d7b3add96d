// Measures the static site in Chromium, and prints each figure beside its target. `docs/dev/benchmarks.md` has the methods.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { executablePath, hostSite } from "./host.js";

const { WEIQI_BASELINE, WEIQI_GAMES } = process.env;
const endings = [];
const host = await hostSite({ after: (it) => endings.push(it) });
const browser = await chromium.launch({ executablePath });
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const press = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");
const inHand = (page) => page.locator("#goban[data-in-hand=black]").waitFor();

function report(name, value, unit, target, isEnough = value <= target) {
  console.log(`${name}: ${value.toFixed(2)} ${unit} (target ${target})${isEnough ? "" : " SHORT"}`);
  if (!isEnough) process.exitCode = 1;
}

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function withPage(work) {
  const page = await (await browser.newContext({ locale: "en" })).newPage();
  page.setDefaultTimeout(90000);
  return work(page).finally(() => page.context().close());
}

async function arrive(page) {
  await page.goto(host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
}

async function openGame(page, side) {
  await arrive(page);
  await page.locator("input[type=file]").setInputFiles(join(WEIQI_GAMES, `${side}.sgf`));
}

async function starts(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const visit = async () => {
    await page.goto("about:blank");
    await page.goto(host.url, { waitUntil: "commit" });
    const time = await page.waitForFunction(() => document.querySelector("#goban[data-in-hand=black]") && performance.now());
    return (await time.jsonValue()) / 1000;
  };
  const first = await visit();
  await page.evaluate(() => navigator.serviceWorker.ready);
  return [first, await visit()];
}

async function slowestReply(page, rank) {
  await arrive(page);
  await press(page, "New game");
  for (const [label, value] of [["Rank", rank], ["Board", "19"]]) await page.locator("label", { hasText: new RegExp(`^${label}`) }).first().locator("select").selectOption(value);
  await press(page, "Start the game");
  let slowest = 0;
  for (let move = 0; move < 12; move++) {
    await inHand(page);
    const cell = page.locator("[role=gridcell][data-side='']").nth(60 + 19 * move + move);
    const time = await cell.evaluate(async (cell) => {
      const { dataset } = document.querySelector("#goban");
      const start = performance.now();
      cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      while (!cell.dataset.side || dataset.inHand !== "black") await new Promise((resume) => setTimeout(resume, 10));
      return performance.now() - start;
    });
    slowest = Math.max(slowest, time / 1000);
  }
  return slowest;
}

// The private memory of the largest process that draws pages, which has their workers too.
async function memory() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const sizeOf = (it) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${it.id}/status`, "utf8"))[1] / 1000;
  return Math.max(...processInfo.filter((it) => it.type === "renderer").map(sizeOf));
}

async function review(page, side) {
  await openGame(page, side);
  let peak = 0;
  const timer = setInterval(async () => (peak = Math.max(peak, await memory())), 1000);
  const time = await seconds(async () => {
    await press(page, "Review");
    await page.getByText(/costliest|No move lost/).first().waitFor();
  });
  clearInterval(timer);
  return [time, peak];
}

// Milliseconds an evaluation, of ours and of onnxruntime-web's, on the batches that an analysis asks for.
async function evaluations(page, side) {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    globalThis.seen = { batches: [] };
    Worker.prototype.postMessage = function (message) {
      if (message.weights) globalThis.seen.network = message;
      if (message instanceof Uint8Array) globalThis.seen.batches.push(message);
      postMessage.call(this, message);
    };
  });
  await openGame(page, side);
  await page.locator("#seek").fill("30");
  await press(page, "Analyse");
  await page.waitForFunction(() => globalThis.seen.batches.length > 12);
  await press(page, "Analyse");
  await page.waitForTimeout(1000);
  return page.evaluate(async (side) => {
    const { network, batches } = globalThis.seen;
    const glue = await import(`./${globalThis.RELEASE.version}/site/workers/evaluator-glue.js`);
    await glue.default({ module_or_path: network.module });
    const evaluator = new glue.Evaluator(new Uint8Array(await network.weights.arrayBuffer()));
    const ort = await import("./baseline/ort.wasm.min.mjs");
    ort.env.wasm.numThreads = 1;
    const session = await ort.InferenceSession.create(`baseline/${side}.onnx`);
    const ones = (...shape) => new ort.Tensor(new Float32Array(shape.reduce((a, b) => a * b)).fill(1), shape);
    const theirs = (count) => session.run({ planes: ones(count, side, side, 22), globals: ones(count, 19) });
    const best = [Infinity, Infinity];
    for (let turn = 0; turn < 5; turn++) {
      // A batch's first byte is its length.
      for (const [index, run] of [(it) => evaluator.evaluate(it), (it) => theirs(it[0])].entries()) {
        const [start, some] = [performance.now(), batches.slice(2, 12)];
        for (const batch of some) await run(batch);
        best[index] = Math.min(best[index], (performance.now() - start) / some.reduce((sum, it) => sum + it[0], 0));
      }
    }
    return best;
  }, side);
}

const visits = [];
for (let turn = 0; turn < 5; turn++) visits.push(await withPage(starts));
report("a first visit", median(visits.map((it) => it[0])), "s", 3);
report("a later visit", median(visits.map((it) => it[1])), "s", 1);
for (const rank of ["15k", "1k"]) report(`the slowest reply of ${rank} on 19×19`, await withPage((it) => slowestReply(it, rank)), "s", 1);
report("a review on 9×9", (await withPage((it) => review(it, 9)))[0], "s", 20);
const [time, peak] = await withPage((it) => review(it, 19));
report(`memory in a review on 19×19, which took ${time.toFixed(0)} s`, peak, "MB", 300);
if (WEIQI_BASELINE) {
  host.place = (path) => path.replace(/^baseline/, WEIQI_BASELINE);
  for (const side of [9, 19]) {
    const [ours, theirs] = await withPage((it) => evaluations(it, side));
    report(`an evaluation on ${side} lines, ${ours.toFixed(1)} ms against ${theirs.toFixed(1)}`, theirs / ours, "times as fast", 2, theirs >= 2 * ours);
  }
}
await browser.close();
for (const end of endings) end();

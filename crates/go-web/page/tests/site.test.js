// The static site, which `WEIQI_SITE` names, as one person uses it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { DESKTOP, PHONE, look, newHome, point, press, run, sees, shows, visit } from "./harness.js";
import { hostSite } from "./host.js";

const GAME = "(;SZ[9]KM[7.5]PB[Ann <b>]PW[Bo];B[ee];W[ec];B[gd];W[ce];B[aa];W[eg];B[gf]C[A <i>note</i>];W[gc])";
const linkTo = (kind, sgf) => `#/${kind}/${deflateSync(sgf).toString("base64url")}`;
const tile = (page, name) => page.locator(".tile", { hasText: name }).first().click();
const choose = (page, label, value) => page.locator("label", { hasText: new RegExp(`^${label}`) }).first().locator("select").selectOption(value);
const stones = (page) => page.locator("#goban .stone:not([data-side=''])");

// A second click at once would be taken for half of a double one.
async function play(page, name) {
  await page.locator("#goban:is([data-in-hand=black], [data-in-hand=white])").waitFor();
  await point(page, name).press("Enter");
  await shows(page, `${name}, (Black|White)`);
}

async function twoPeople(page, size = "9") {
  await press(page, "New game");
  await choose(page, "Opponent", "human");
  await choose(page, "Board", size);
  await press(page, "Start the game");
  await page.waitForURL(/#\/play/);
}

async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), mimeType: "", buffer: readFileSync(await download.path()) };
}

const open = (page, file) => page.locator("input[type=file]").setInputFiles({ mimeType: "text/plain", ...file });

test("the first lesson needs 1.5 MB and no network, and goes on after a reload", async (test) => {
  const host = await hostSite(test);
  host.meddle = (path) => path.startsWith("network-") || path.endsWith("evaluator.bin");
  const page = await visit(test, host.url, PHONE);
  await sees(page, "Learn");
  await look(page, "site-home");
  await tile(page, "Learn");
  await sees(page, "Go is a game for two");
  const size = host.sent.reduce((sum, it) => sum + Math.min(it.bytes.length, gzipSync(it.bytes).length), 0);
  test.diagnostic(`${size} bytes`);
  assert.ok(size < 1_500_000, `${size} bytes`);
  await play(page, "C3");
  await look(page, "site-lesson");
  await press(page, "Next");
  await page.waitForURL(/\/2$/);
  await page.reload();
  await play(page, "A1");
  await sees(page, "Well done");

  await press(page, "Play");
  await tile(page, "Play");
  await play(page, "E5");
  await stones(page).nth(1).waitFor();
});

test("a whole game against the computer is counted and reviewed, across a reload and a broken download", async (test) => {
  const host = await hostSite(test);
  let [isHeld, breaks] = [true, 2];
  host.meddle = (path, response, bytes) => {
    if (!path.endsWith("/03.bin") || (!isHeld && breaks-- <= 0)) return false;
    response.writeHead(200, { "content-length": bytes.length }).write(bytes.subarray(0, 999), () => response.destroy());
    return true;
  };
  const page = await visit(test, host.url, DESKTOP);
  await press(page, "New game");
  await choose(page, "Rank", "15k");
  await choose(page, "Width", "7");
  await choose(page, "Height", "7");
  await look(page, "site-new-game");
  await press(page, "Start the game");
  await play(page, "C3");
  await sees(page, /Downloading the engine: [1-9]\d%/);
  isHeld = false;
  await stones(page).nth(1).waitFor();
  const before = await stones(page).evaluateAll((all) => all.map((it) => it.id));
  await page.reload();
  await shows(page, "C3, Black");
  assert.deepEqual(await stones(page).evaluateAll((all) => all.map((it) => it.id)), before);

  const accept = page.getByRole("button", { name: "Accept the count" });
  while (!(await accept.isVisible())) {
    const pass = page.getByRole("button", { name: "Pass", disabled: false });
    await pass.or(accept).first().waitFor();
    await pass.press("Enter", { timeout: 500 }).catch(() => {});
    await page.waitForTimeout(200);
  }
  await accept.press("Enter");
  const [anyway, review] = [/anyway/, /^Review/].map((name) => page.getByRole("button", { name }));
  await anyway.or(review).first().waitFor();
  if (await anyway.isVisible()) await anyway.press("Enter");
  await sees(page, /wins/);
  await review.press("Enter");
  await sees(page, /costliest|No move lost/);
  await look(page, "site-review");
});

test("it starts with no network after one visit, and a new version waits for the next", async (test) => {
  const host = await hostSite(test);
  const page = await visit(test, host.url, PHONE);
  await twoPeople(page);
  await play(page, "E5");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const parts = host.sent.filter((it) => it.path.startsWith("network-")).map((it) => it.path);
  assert.equal(new Set(parts).size, parts.length);

  const version = () => page.evaluate(() => globalThis.RELEASE.version);
  const old = await version();
  host.place = (path) => path.replace("0123456789", old);
  host.edit = (path, bytes) => (/\.(js|html|webmanifest)$/.test(path) ? `${bytes}`.replaceAll(old, "0123456789") : bytes);
  await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) await new Promise((resume) => setTimeout(resume, 50));
  });
  await play(page, "C3");
  assert.equal(await version(), old);

  host.stop();
  await page.reload();
  await page.waitForFunction(() => globalThis.RELEASE?.version === "0123456789");
  await shows(page, "C3, White");
  await press(page, "Replay");
  await press(page, "Analyse");
  await page.locator(".mark.choice").waitFor();
  await press(page, "Settings");
  await choose(page, "Language", "ru");
  await sees(page, "Язык");
  assert.equal(await page.evaluate(() => document.documentElement.lang), "ru");
  await look(page, "site-settings");
});

test("two tabs share a game, and a crashed controller goes on from its recording", async (test) => {
  const host = await hostSite(test);
  const first = await visit(test, host.url, DESKTOP);
  await twoPeople(first);
  await play(first, "E5");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await play(second, "C3");
  await shows(first, "C3, White");
  await play(first, "G7");
  await shows(second, "G7, Black");
  await second.close();

  const controller = first.workers().find((it) => it.url().endsWith("controller.js"));
  await controller.evaluate(() => (JSON.parse = () => { throw new Error("a made-up fault"); }));
  await point(first, "D4").press("Enter");
  await sees(first, "a made-up fault");
  await play(first, "D4");
  assert.equal(await stones(first).count(), 4);
  await press(first, "Games");
  await sees(first, "4 moves");
  assert.equal(await first.locator(".tile").count(), 1);
});

test("a full storage is named, and catches up once there is room", async (test) => {
  const host = await hostSite(test);
  const page = await visit(test, host.url, DESKTOP);
  await twoPeople(page);
  const controller = page.workers().find((it) => it.url().endsWith("controller.js"));
  await controller.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (file) {
      put.call(this, file);
      if (!globalThis.hasRoom) this.transaction.abort();
    };
  });
  await play(page, "E5");
  await sees(page, "This browser is not saving");
  await controller.evaluate(() => (globalThis.hasRoom = true));
  await play(page, "C3");
  assert.equal(await page.getByText("This browser is not saving").count(), 0);
  await page.reload();
  await shows(page, "E5, Black");
  await shows(page, "C3, White");
});

test("a game from a link is studied, exported and passed on, and its text stays text", async (test) => {
  const host = await hostSite(test);
  const page = await visit(test, `${host.url}${linkTo("game", GAME)}/7`, PHONE);
  await sees(page, "A <i>note</i>");
  await sees(page, "Ann <b>");
  await play(page, "B2");
  await press(page, "Tools");
  await page.locator("textarea").fill("My own idea");
  await look(page, "site-tools");
  await press(page, "Done");
  await sees(page, "My own idea");
  await page.reload();
  await sees(page, "My own idea");
  await look(page, "site-replay");
  const exported = async (kind) => {
    await page.getByRole("button", { name: "More…" }).press("Enter");
    return saved(page, () => page.getByRole("button", { name: kind }).press("Enter"));
  };
  assert.match(`${(await exported("SGF")).buffer}`, /W\[bh\]\s*C\[My own idea\]/);
  for (const [kind, start] of [["PNG", /^.PNG/], ["SVG", /<svg/], ["GIF", /^GIF89a/], ["PDF", /^%PDF/]]) {
    assert.match(`${(await exported(kind)).buffer.subarray(0, 99)}`, start);
  }
  await page.getByRole("button", { name: "More…" }).press("Enter");
  await look(page, "site-sheet");
  await page.getByRole("button", { name: "Link…" }).press("Enter");
  const friend = await visit(test, await page.locator("#sharing input").nth(1).inputValue(), DESKTOP);
  await shows(friend, "B2, White");

  await friend.goto(host.url + linkTo("problem", "(;SZ[9]AB[ba]AW[aa]C[Capture it];B[ab]C[RIGHT])"));
  await play(friend, "A8");
  await sees(friend, "Well done");
  await friend.goto(`${host.url}${linkTo("game", GAME).slice(0, -9)}`);
  await sees(friend, "This link leads nowhere");
  await open(friend, { name: "shopping.txt", buffer: Buffer.from("milk, eggs") });
  await sees(friend, /shopping.txt: /);
  await open(friend, { name: "game.sgf", buffer: Buffer.from(GAME) });
  await press(friend, "Analyse");
  await friend.locator(".mark.choice").waitFor();
  await look(friend, "site-analysis");
});

test("everything goes to the desktop and back, and importing twice changes nothing", async (test) => {
  const host = await hostSite(test);
  const page = await visit(test, host.url, DESKTOP);
  await twoPeople(page);
  await play(page, "E5");
  await press(page, "Settings");
  const bundle = await saved(page, () => press(page, "Export everything"));

  const home = newHome(test);
  const [there, back] = ["there.zip", "back.zip"].map((it) => join(home, it));
  writeFileSync(there, bundle.buffer);
  const program = async (line, pattern) => run(test, home, line).says(pattern);
  await program(`import ${there}`, /up to date: 1/);
  const resumed = run(test, home, "resume --ui plain");
  resumed.type("c3");
  await resumed.prints(/2 W C3/);
  await resumed.kill();
  await program(`export ${back}`, /back.zip/);

  await open(page, { name: "back.zip", buffer: readFileSync(back).subarray(0, -30) });
  await sees(page, /back.zip: .*damaged/);
  await open(page, { name: "back.zip", buffer: readFileSync(back) });
  await sees(page, "up to date: 1");
  await open(page, bundle);
  await sees(page, "here already");
  await tile(page, "Go on");
  await shows(page, "C3, White");
});

test("a browser that is too old is told so, and one that cannot run the network keeps the rest", async (test) => {
  const host = await hostSite(test);
  const page = await visit(test, host.url, { ...PHONE, serviceWorkers: "block" });
  await page.addInitScript(() => {
    if (location.hash === "#old") delete globalThis.DecompressionStream;
    const { compileStreaming } = WebAssembly;
    let modules = 0;
    WebAssembly.compileStreaming = (source) => (modules++ ? Promise.reject(new WebAssembly.CompileError()) : compileStreaming(source));
  });
  await page.reload();
  await press(page, "New game");
  await sees(page, "This device cannot run the engine");
  await press(page, "Start the game");
  await play(page, "E5");
  await stones(page).nth(1).waitFor();
  await page.goto(`${host.url}#old`);
  await page.reload();
  await sees(page, "This browser is too old");
});

test("the first screen plays by itself, an answer is cheered, and the problems are a grid in any theme", async (test) => {
  const host = await hostSite(test);
  const page = await visit(test, host.url, { ...PHONE, viewport: { width: 360, height: 560 } });
  await stones(page).nth(3).waitFor();
  await point(page, "E5").tap();
  await stones(page).first().waitFor({ state: "detached" });
  await press(page, "Play E5");
  await stones(page).nth(1).waitFor();

  await press(page, "Settings");
  await choose(page, "Board", "seaside");
  await page.waitForFunction(() => getComputedStyle(document.documentElement).getPropertyValue("--own-black").includes("seaside"));
  await press(page, "Learn");
  await tile(page, "All problems");
  await choose(page, "Theme", "life");
  await choose(page, "Level", "20");
  await page.locator("#sections h1", { hasText: "Rescues" }).waitFor({ state: "detached" });
  await look(page, "site-grid");
  await page.locator(".grid .tile").first().click();
  await press(page, "Hint");
  await sees(page, /space for eyes|capture|give up/);
  await press(page, "Hint");
  await page.locator(".mark.shaded").nth(8).waitFor();
  await look(page, "site-hint");

  // A newcomer's link to a problem waits for the collection.
  const other = await visit(test, page.url(), PHONE);
  await sees(other, /about \d+k/);
  await other.goto(`${host.url}#/learn/board/1`);
  await sees(other, "Go is a game for two");
  await play(other, "C3");
  await other.locator("#cheer", { hasText: "Yes!" }).waitFor();
  await other.locator("#cheer").waitFor({ state: "detached" });
});

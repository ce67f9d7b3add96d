// What goes wrong under a finger, on a small screen, and in an old browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, look, newHome, point, press, run, sees, shows, visit } from "./harness.js";

const SCREENS = [
  { width: 375, height: 553 },
  { width: 390, height: 720 },
  { width: 360, height: 560 },
];
const SMALL = { ...PHONE, viewport: SCREENS[2] };

const serve = (test) => run(test, newHome(test), "serve --port 0").prints(/^(http\S+)\n(http\S+)\n/);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const board = (page) => page.locator("#goban").boundingBox();

// The taps carry their own times, so they are a fifth of a second apart however busy the machine is.
async function tapTwice(page, target, between = () => {}) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  const device = await page.context().newCDPSession(page);
  await page.waitForTimeout(750);
  const start = Date.now() / 1000;
  const tap = async (timestamp) => {
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  };
  await tap(start - 0.2);
  await between();
  await tap(start);
  // Whatever the second tap did has time to show.
  await page.waitForTimeout(300);
}

async function assertInSight(page, selector, name) {
  await page.locator(selector).first().waitFor();
  const panel = await page.locator("#panel").boundingBox();
  for (const element of await page.locator(selector).all()) {
    const { y, height } = await element.boundingBox();
    assert.ok(y >= panel.y - 1 && y + height <= panel.y + panel.height + 1, `${name}: ${selector} is out of sight`);
  }
}

async function assertInSightOnEachScreen(page, selector, name) {
  await page.locator(selector).first().waitFor();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await look(page, `${name}-${screen.width}`);
    await assertInSight(page, selector, `${name} at ${screen.width}`);
  }
}

async function play(page, name) {
  await page.locator("#goban:not([data-in-hand=''])").waitFor();
  await point(page, name).click();
  await shows(page, `${name}, (Black|White)`);
}

test("on a small phone a game keeps what matters in sight, and a double tap acts once", async (test) => {
  const [, lobby] = await serve(test);
  const ann = await visit(test, lobby, SMALL, "Ann");
  await ann.getByLabel("Clock").selectOption("10m");
  await tapTwice(ann, button(ann, "Start"));
  const bo = await visit(test, lobby, SMALL, "Bartholomew Featherstone");
  await sees(bo, "Join as White");
  await look(bo, "lobby-small");
  assert.equal(await bo.locator("html.goes-on").count(), 1);
  assert.equal(await bo.getByText("Join as White").count(), 1);
  await tapTwice(bo, bo.locator(".tile", { hasText: "Join as White" }));
  await sees(ann, "Bartholomew");

  await play(ann, "E1");
  const size = await board(bo);
  for (let row = 1; row <= 9; row++) {
    await play(bo, `F${row}`);
    assert.deepEqual(await board(bo), size);
    await play(ann, row < 9 ? `E${row + 1}` : "A1");
  }
  await tapTwice(bo, point(bo, "B8"));
  await shows(ann, "B8, White");
  assert.ok(await bo.locator(".who strong").evaluateAll((all) => all.every((it) => it.scrollWidth <= it.clientWidth)));
  await look(bo, "game-small");
  assert.equal(await bo.locator("#panel.goes-on").count(), 1);

  await press(ann, "Undo");
  await button(bo, "Agree").waitFor();
  await ann.getByLabel("Say something").fill("Please");
  await press(ann, "Send");
  await sees(bo, "Please");
  await assertInSight(bo, ".notice", "question");
  await assertInSightOnEachScreen(bo, ".notice", "question");
  await press(bo, "Decline");
  await button(bo, "Agree").waitFor({ state: "detached" });
  assert.deepEqual(await board(bo), size);

  await press(ann, "Pass");
  await bo.locator("#goban[data-in-hand=white]").waitFor();
  await tapTwice(bo, button(bo, "Pass"), () => button(bo, "Accept the count").waitFor());
  assert.ok(await button(bo, "Accept the count").isEnabled());
  await shows(bo, "B8, White, dead");
  await assertInSight(bo, ".notice, #tally", "count");
  await assertInSightOnEachScreen(bo, ".notice, #tally", "count");
  await point(bo, "B8").tap();
  await button(bo, "Change B8").waitFor();
  await look(bo, "marking-small");
  await shows(bo, "B8, White, dead");
  await press(bo, "Cancel");
  await press(bo, "Accept the count");
  await sees(ann, "White accepts the count");
  await press(ann, "Accept the count");
  await sees(bo, "Black wins");
  await assertInSight(bo, ".notice, #tally", "result");
  await assertInSightOnEachScreen(bo, ".notice, #tally", "result");

  await press(bo, "Review");
  await sees(bo, "The costliest moves");
  await assertInSightOnEachScreen(bo, ".moves button", "review");
  await bo.locator("#seek").fill("0");
  await sees(bo, "0 / 22");
  const reviewed = await board(bo);
  await tapTwice(bo, bo.locator("#offers .next"));
  await tapTwice(bo, bo.locator("#offers .next"), () => sees(bo, "3 / 22"));
  await sees(bo, "4 / 22");
  assert.deepEqual(await board(bo), reviewed);
  await bo.goBack();
  await sees(bo, "Rematch");
  await bo.goBack();
  await button(bo, "Start").waitFor();
});

test("on a small phone a lesson keeps its task in sight, and a double tap takes one step", async (test) => {
  const [, lobby] = await serve(test);
  const pupil = await visit(test, `${lobby}/learn/board/1`, SMALL, "Cy");
  await assertInSightOnEachScreen(pupil, ".notice", "task");
  const lid = await pupil.locator(".lid").first().boundingBox();
  const nav = await pupil.locator("nav").boundingBox();
  assert.ok(nav.x + nav.width <= lid.x);
  const size = await board(pupil);
  await point(pupil, "E5").dblclick();
  await assertInSight(pupil, ".notice.good", "verdict");
  await look(pupil, "verdict-small");
  assert.deepEqual(await board(pupil), size);
  await tapTwice(pupil, button(pupil, "Next"), () => sees(pupil, "step 2 of"));
  await sees(pupil, "step 2 of");
  await tapTwice(pupil, button(pupil, "Skip"));
  await sees(pupil, "step 3 of");
  await pupil.keyboard.press("PageUp");
  await sees(pupil, "step 2 of");
  await pupil.keyboard.press("Escape");
  await sees(pupil, "First course");
});

test("Back goes through the screens, and not through steps or a personal link", async (test) => {
  const [, lobby, own] = await serve(test);
  const pupil = await visit(test, lobby, DESKTOP, "Cy");
  await press(pupil, "Learn");
  await press(pupil, "Start the course");
  await play(pupil, "E5");
  await press(pupil, "Next");
  await sees(pupil, "step 2 of");
  await pupil.goBack();
  await pupil.locator("progress[value='1']").waitFor();
  await pupil.goForward();
  await sees(pupil, "step 2 of");
  await pupil.goBack();
  await press(pupil, "Share");
  const personal = await pupil.locator("#sharing input").inputValue();
  await press(pupil, "Close");
  await pupil.goto(personal);
  await pupil.waitForURL(`${lobby}/learn`);
  const { entries } = await (await pupil.context().newCDPSession(pupil)).send("Page.getNavigationHistory");
  assert.ok(entries.every((it) => !it.url.includes("/me/")));

  const host = await visit(test, own, DESKTOP);
  await press(host, "Class");
  await host.locator("#figures button", { hasText: "Cy" }).click();
  await button(host, "Rename").waitFor();
  await host.goBack();
  await host.locator("#figures button", { hasText: "Cy" }).waitFor();
  await host.goBack();
  await host.waitForURL(own);
});

test("the page does without what Safari 15.0 lacks", async (test) => {
  const styles = readFileSync(new URL("../style.css", import.meta.url), "utf8");
  assert.doesNotMatch(styles, /\d(cq\w+|[dsl]v[hw])\b|:has\(|@container|@layer|color-mix|subgrid|\b(contain|scale|rotate|translate):/);

  const [, lobby] = await serve(test);
  const page = await visit(test, lobby, { ...SMALL, locale: "ja" }, "あき");
  await page.locator("#form select").first().waitFor();
  await page.addInitScript(() => {
    delete HTMLDialogElement.prototype.showModal;
    delete HTMLDialogElement.prototype.close;
    delete window.HTMLDialogElement;
    delete window.OffscreenCanvas;
    delete Array.prototype.at;
  });
  await page.reload();
  await page.locator("#form button").click();
  await page.locator("#sharing svg").waitFor();
  await look(page, "old-dialog");
  await page.locator("#sharing .buttons button").click();
  await page.locator("#sharing").waitFor({ state: "hidden" });
  await page.locator("#tools button").first().click();
  await page.locator("#sharing svg").waitFor();
});

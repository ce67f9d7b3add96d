import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DESKTOP, PHONE, look, newHome, point, press, run, sees, shows, visit } from "./harness.js";

const NAME = "<b>Bo</b> & co";

async function play(page, name) {
  await page.locator("#goban:not([data-in-hand=''])").waitFor();
  await point(page, name).click();
}

async function touch(page, name) {
  await page.locator("#goban:not([data-in-hand=''])").waitFor();
  await point(page, name).tap();
  await press(page, `Play ${name}`);
}

test("two people in a club play a whole game, count it, replay it and play again", async (test) => {
  const server = run(test, newHome(test), "serve --port 0");
  const [, lobby, boards] = await server.prints(/^(http\S+)\n(http\S+)\n/);
  const ann = await visit(test, lobby, DESKTOP, "Ann");
  await ann.getByLabel("Clock").selectOption("10m");
  await press(ann, "Start");
  const unusedLink = await ann.getByLabel("To play White").inputValue();
  await look(ann, "invitation");
  const bo = await visit(test, lobby, PHONE, NAME);
  await sees(bo, "Join as White");
  await look(bo, "lobby-phone");
  await bo.getByText("Join as White").click({ force: true });
  await sees(ann, NAME);
  await sees(await visit(test, unusedLink, PHONE, "Ann"), "Someone else has just joined");

  await play(ann, "A2");
  await touch(bo, "A1");
  await play(ann, "B1");
  await bo.locator("#air .stone[data-side=white]").first().waitFor({ state: "attached" });
  await sees(bo, "Black captures a stone");
  await point(bo, "A1").tap();
  await point(bo, "A1").tap();
  await sees(bo, "A1 leaves no liberty");
  await touch(bo, "J9");
  await shows(ann, "J9, White");
  await press(bo, "Undo");
  await sees(ann, "White asks to take back a move");
  await look(ann, "undo");
  await press(ann, "Agree");
  await sees(bo, "Move 4 is taken back");
  await touch(bo, "F1");
  for (let row = 1; row <= 9; row++) {
    await play(ann, `E${row}`);
    await touch(bo, row < 9 ? `F${row + 1}` : "B8");
  }
  await bo.getByLabel("Say something").fill("<i>good</i> game");
  await press(bo, "Send");
  await sees(ann, "<i>good</i> game");
  await bo.reload();
  await shows(bo, "B8, White, last move");
  await look(bo, "game-phone");
  await bo.setViewportSize({ width: 640, height: 360 });
  await look(bo, "game-sideways");
  await bo.setViewportSize(PHONE.viewport);
  const host = await visit(test, boards, DESKTOP);
  await sees(host, "Move 22");
  await look(host, "boards");

  await press(ann, "Pass");
  await press(bo, "Pass");
  await shows(ann, "B8, White, dead");
  await press(ann, "Accept the count");
  await sees(bo, "Black accepts the count");
  await look(bo, "count-phone");
  await point(bo, "B8").tap();
  await press(bo, "Change B8");
  await sees(ann, "The dead stones have changed");
  await point(ann, "B8").click();
  await shows(bo, "B8, White, dead");
  await press(bo, "Accept the count");
  await sees(ann, "White accepts the count");
  await look(ann, "count");
  await press(ann, "Accept the count");
  await sees(bo, "Black wins by 1.5 points");

  await press(bo, "Review");
  await bo.getByText(/The costliest moves|No move lost enough/).waitFor();
  await press(bo, "To the end");
  await press(bo, "One move back");
  await sees(bo, "23 / 24");
  await press(bo, "Areas");
  await shows(bo, "C5,.* a point for Black");
  await look(bo, "review-phone");
  const [download] = await Promise.all([bo.waitForEvent("download"), press(bo, "Download")]);
  const sgf = readFileSync(await download.path(), "utf8");
  assert.ok(sgf.includes(`PW[${NAME}]`) && sgf.includes("RE[B+1.5]") && !/[0-9a-f]{32}/.test(sgf), sgf);
  await bo.goBack();
  await press(bo, "Rematch");
  await sees(ann, "White would like a rematch");
  await press(ann, "Rematch");
  await touch(bo, "E5");
  await shows(ann, "E5, Black");

  // Each could set up the new game's position in a replay of the old.
  await press(ann, "Games");
  await sees(ann, "Your games");
  await ann.getByText("Black wins by 1.5 points").first().click({ force: true });
  await sees(ann, "off until the game");
  assert.ok(await ann.getByRole("button", { name: "Areas" }).isDisabled());
});

test("a friend plays the host by keyboard, in Russian, and waits while the host is restarted", async (test) => {
  const home = newHome(test);
  let host = run(test, home, "play --white friend --black-name Ann --ui plain --listen 127.0.0.1 --port 0");
  const [, link] = await host.prints(/To play White: (\S+)/);
  const friend = await visit(test, link, { ...DESKTOP, locale: "ru-RU", reducedMotion: "reduce" }, "Боря");
  await host.prints(/\* Боря: Online/);
  host.type("c3");
  await sees(friend, "Ваш ход");
  assert.equal(await friend.locator("#air .stone").count(), 0);
  await point(friend, "E5").focus();
  for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await friend.keyboard.press(key);
  await host.prints(/^2 W F6$/m);
  const weight = await friend.evaluate(() =>
    performance.getEntries().filter((it) => !it.name.endsWith(".wav")).reduce((sum, it) => sum + (it.transferSize ?? 0), 0),
  );
  assert.ok(weight > 100000 && weight < 600000, `${weight}`);
  test.diagnostic(`the first load takes ${weight} bytes`);

  const stranger = await visit(test, link, PHONE, "Eve");
  await sees(stranger, "This seat is taken");
  await look(stranger, "taken-phone");
  await press(stranger, "Watch the game");
  await shows(stranger, "F6, White");

  await host.kill();
  await sees(friend, "Нет связи");
  await friend.locator("#words").fill("Ты тут?");
  await friend.keyboard.press("Enter");
  await look(friend, "offline");
  host = run(test, home, "resume --ui plain --listen 127.0.0.1");
  assert.equal((await host.prints(/To play White: (\S+)/))[1], link);
  await host.prints(/\* Боря: Online/);
  await friend.locator("#offline").waitFor({ state: "hidden" });
  await friend.locator("#send").click();
  await host.prints(/<Боря> Ты тут\?/);
  host.type("hint\ng3");
  await host.prints(/off until the game with your friend ends/);
  await shows(stranger, "G3, Black");
  await press(friend, "Сдаться");
  await friend.locator("#question .suggested").click();
  await host.prints(/B\+R/);
});

test("a visitor takes a lesson and plays the computer", async (test) => {
  const server = run(test, newHome(test), "serve --port 0");
  const [, lobby] = await server.prints(/^(http\S+)\n/);
  const pupil = await visit(test, lobby.slice(0, -1), PHONE);
  await sees(pupil, "This link leads nowhere");
  await pupil.goto(lobby);
  await sees(pupil, "Welcome to Weiqi");
  await look(pupil, "name-phone");
  await pupil.getByLabel("Your name").fill("Cy");
  await press(pupil, "Come in");
  await press(pupil, "Learn");
  await sees(pupil, "Problems");
  await look(pupil, "course-phone");
  await press(pupil, "Start the course");
  await press(pupil, "Hint");
  await pupil.locator(".mark.good").first().waitFor();
  await look(pupil, "lesson-phone");
  await touch(pupil, await pupil.locator("[role=gridcell]:has(.good) .stone").first().getAttribute("id"));
  await pupil.locator(".notice.good").waitFor();
  await press(pupil, "All lessons");
  await sees(pupil, /^1 \/ \d$/);
  await press(pupil, "Play Capture Go");
  await sees(pupil, "Weiqi level 1");
  await touch(pupil, "E5");
  await sees(pupil, "Move 2 · White");
});

test("a count by territory runs up, and the prisoners fill the board", async (test) => {
  const host = run(test, newHome(test), "play --size 5 --rules japanese --white friend --black-name Ann --ui plain --listen 127.0.0.1 --port 0");
  const friend = await visit(test, (await host.prints(/To play White: (\S+)/))[1], { ...PHONE, viewport: { width: 640, height: 360 } });
  await sees(friend, "Ann invites you to a game of Go");
  await look(friend, "invited-sideways");
  await friend.getByLabel("Your name").fill("Bo");
  await press(friend, "Come in");
  await press(friend, "Share");
  await look(friend, "links-sideways");
  await press(friend, "Close");
  await friend.setViewportSize(DESKTOP.viewport);
  for (const [black, white] of ["a2 A1", "b1 D1", "b2 D2", "b3 D3", "b4 D4", "b5 D5", "c1 C2", "a4 C3", "pass C4", "pass C5"].map((it) => it.split(" "))) {
    host.type(black);
    await touch(friend, white);
    await host.prints(new RegExp(`W ${white}`));
  }
  host.type("pass");
  await friend.locator("#goban[data-in-hand=white]").waitFor();
  await press(friend, "Pass");
  await sees(friend, "Counting…");
  await shows(friend, "E\\d, a point for White, filled by a prisoner");
  await friend.locator(".verdict", { hasText: "leads" }).waitFor();
  assert.equal(await friend.locator(".lid .stone:not(.gone)").count(), 0);
  await look(friend, "territory");
  host.type("accept");
  await sees(friend, "Black accepts the count");
  await press(friend, "Accept the count");
  await press(friend, "Replay");
  await press(friend, "To the end");
  await sees(friend, "22 / 22");
  await look(friend, "guests-replay");
  await press(friend, "Back to the game");
  await sees(friend, "Rematch");
});

test("a friend proves a stone dead under Japanese rules, and it then leaves the board", async (test) => {
  const host = run(test, newHome(test), "play --ui plain --size 9 --rules japanese --black friend --white human --listen 127.0.0.1");
  const [, link] = await host.prints(/To play Black: (\S+)/);
  const friend = await visit(test, link, { viewport: { width: 360, height: 560 }, deviceScaleFactor: 2 }, "Ann");
  const exchange = async (own, reply) => {
    await friend.locator("#goban[data-in-hand=black]").waitFor();
    await (own === "pass" ? press(friend, "Pass") : point(friend, own).click());
    await host.prints(new RegExp(`\\d+ B ${own}`));
    await friend.locator("#goban:not([data-in-hand=black])").waitFor();
    host.type(reply);
  };
  for (let row = 1; row <= 9; row++) await exchange(`E${row}`, `f${row}`);
  await exchange("pass", "b5");
  await exchange("pass", "pass");
  await host.prints(/then accept/);
  host.type("alive b5");
  await sees(friend, /changed/i);
  await look(friend, "dispute");
  await press(friend, "Prove it");
  await shows(friend, "B5, White, in dispute");
  await look(friend, "proof");
  for (const own of ["A5", "C5", "B4", "B6"]) await exchange(own, "pass");
  await friend.locator("#goban[data-in-hand=black]").waitFor();
  await press(friend, "Pass");
  await shows(friend, "B5, White, dead");
  await look(friend, "proved");
  await press(friend, "Accept the count");
  await host.prints(/Type yes or no/);
  host.type("accept");
  await host.prints(/B\+3\.5/);
  await friend.locator(".lid #black-0").waitFor({ state: "attached" });
  assert.equal(await point(friend, "B5").getAttribute("data-side"), "");
  await look(friend, "proved-result");
});

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, look, newHome, point, press, run, sees, shows, visit } from "./harness.js";

const KEYBOARD_PHONE = { viewport: PHONE.viewport, deviceScaleFactor: 2 };

test("a pupil does homework and practises in Chinese, and the host sees it", async (test) => {
  const home = newHome(test);
  writeFileSync(join(home, "吃子.sgf"), "(;CA[UTF-8]SZ[9]AB[ab]AW[aa]C[<b>黑先</b>](;B[ee]C[失败])(;B[ba]C[正解]))");
  await run(test, home, `homework ${join(home, "吃子.sgf")}`).prints(/1 problem/);
  const [, lobby, own] = await run(test, home, "serve --port 0").prints(/^(http\S+)\n(http\S+)\n/);
  const pupil = await visit(test, lobby, { ...KEYBOARD_PHONE, locale: "zh-CN" }, "=小明");
  await sees(pupil, "大厅");
  await look(pupil, "lobby-zh");
  await press(pupil, "学棋");
  await sees(pupil, "作业");
  await look(pupil, "course-zh");
  await pupil.getByText(/^吃子$/).first().click();
  await sees(pupil, "<b>黑先</b>");
  await point(pupil, "E5").click();
  await sees(pupil, "失败");
  await look(pupil, "homework-zh");
  await press(pupil, "学棋");
  await press(pupil, "我的进度");
  await pupil.locator("#figures table").waitFor();
  await look(pupil, "progress-zh");
  await press(pupil, "练习");
  await sees(pupil, "10 分钟");
  await look(pupil, "practice-zh");

  const host = await visit(test, own, { ...DESKTOP, locale: "ru" });
  await press(host, "Класс");
  await sees(host, "=小明");
  await look(host, "class-ru");
  const [download] = await Promise.all([host.waitForEvent("download"), host.getByRole("button", { name: /CSV/ }).click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /\n'=小明 \(/);
  await pupil.goto(`${lobby}/class`);
  await sees(pupil, "大厅");
  assert.equal(await pupil.locator("#figures table").count(), 0);
});

test("the host builds a problem, prints it, sets it and withdraws it", async (test) => {
  const [, lobby, own] = await run(test, newHome(test), "serve --port 0").prints(/^(http\S+)\n(http\S+)\n/);
  const host = await visit(test, own, DESKTOP);
  const put = async (tool, name, side) => {
    await press(host, tool);
    await host.locator("#offers .on", { hasText: tool }).waitFor();
    await point(host, name).click();
    await shows(host, `${name}, ${side}`);
  };
  const entry = host.locator("#entry :is(input, textarea)");
  await press(host, "Problems");
  await put("Black", "A8", "Black");
  await put("White", "A9", "White");
  await entry.fill("Take <i>it</i>.");
  await put("Moves", "E5", "Black");
  await press(host, "Wrong");
  await sees(host, "× Wrong");
  await host.locator("#offers .back").click();
  await put("Moves", "B9", "Black");
  await press(host, "Right");
  await entry.fill("Well seen.");
  // A stone that was forgotten joins the problem, wherever in its lines the host was.
  await put("White", "G7", "White");
  assert.equal(await entry.inputValue(), "Take <i>it</i>.");
  await host.locator(".tile", { hasText: "13×13" }).click();
  await host.locator("section:has(h1:text('Your other sets')) .tile").click();
  await shows(host, "G7, White");
  await host.reload();
  await sees(host, "○ Right");
  assert.equal(await host.locator(".tile", { hasText: /^Problem/ }).count(), 1);
  await look(host, "editor");
  await host.setViewportSize(PHONE.viewport);
  await look(host, "editor-phone");
  await host.setViewportSize(DESKTOP.viewport);

  await press(host, "Try out");
  await sees(host, "Take <i>it</i>.");
  await look(host, "trial");
  const [download] = await Promise.all([host.waitForEvent("download"), press(host, "Worksheet")]);
  assert.match(readFileSync(await download.path(), "latin1"), /^%PDF.*%%EOF\s*$/s);
  await entry.fill("Week 1");
  await host.keyboard.press("Enter");
  await sees(host, "This is now homework");
  await host.locator("#tabs").getByText("Class").click();
  await sees(host, "Nobody has solved anything yet");

  const pupil = await visit(test, lobby, DESKTOP, "Cy");
  await press(pupil, "Learn");
  await pupil.getByText("Week 1").click();
  await point(pupil, "B9").click();
  await sees(pupil, "Well seen.");
  await pupil.goto(`${lobby}/problems`);
  await sees(pupil, "Lobby");
  assert.equal(await pupil.getByRole("button", { name: "Try out" }).count(), 0);

  await sees(host, "Cy (browser)");
  await look(host, "class");
  await host.locator(".tile", { hasText: "Week 1" }).click();
  await press(host, "Withdraw");
  await host.locator("#question .suggested").click();
  await sees(host, "None is set");

  await host.locator(".tile").last().click();
  await host.locator("#seek").fill("20");
  const [sheet] = await Promise.all([host.waitForEvent("download"), press(host, "Worksheet: 21–32")]);
  assert.match(sheet.suggestedFilename(), /last big points\.pdf$/i);
  await look(host, "long-set");
});

test("a lost game can be guessed through, and leads to practice", async (test) => {
  const [, lobby] = await run(test, newHome(test), "serve --port 0").prints(/^(http\S+)\n/);
  const pupil = await visit(test, lobby, DESKTOP, "Cy");
  await press(pupil, "Learn");
  await press(pupil, "My progress");
  await pupil.getByRole("button", { name: /^An even game/ }).click();
  await sees(pupil, "Weiqi level 1");
  for (let move = 0; move < 7; move += 1) {
    await pupil.locator("#goban:not([data-in-hand=''])").waitFor();
    const name = `${"ABCDEFGHJ"[move]}${move % 2 ? 1 : 9}`;
    const isFree = !/Black|White/.test(await point(pupil, name).getAttribute("aria-label"));
    const played = isFree ? name : `J${move + 2}`;
    await point(pupil, played).click();
    await shows(pupil, `${played}, Black`);
  }
  await pupil.locator("#goban:not([data-in-hand=''])").waitFor();
  await press(pupil, "Resign");
  await pupil.locator("#question .suggested").click();
  await pupil.getByRole("button", { name: "Practise" }).waitFor();
  await look(pupil, "lost");
  const game = pupil.url();
  await press(pupil, "Replay");
  await press(pupil, "Guess");
  await sees(pupil, "Where would you play");
  await point(pupil, "E5").click();
  await sees(pupil, "Guessed exactly: 0 of 1");
  await look(pupil, "guess");
  await pupil.goto(game);
  await press(pupil, "Practise");
  await sees(pupil, "10 minutes left");
  await look(pupil, "practice");
});

test("what the host types while the server is down is kept, through a reload too", async (test) => {
  const home = newHome(test);
  const server = run(test, home, "serve --port 0");
  const [, , own] = await server.prints(/^(http\S+)\n(http\S+)\n/);
  const host = await visit(test, own, PHONE);
  await press(host, "Problems");
  await point(host, "A8").click();
  await shows(host, "A8, Black");
  await host.locator("#entry textarea").focus();
  await server.kill();
  await sees(host, "No connection");
  await host.keyboard.type("Find the RIGHT move");
  await run(test, home, `serve --port ${new URL(own).port}`).prints(/http/);
  await host.reload();
  await host.waitForFunction(() => document.querySelector("#entry textarea")?.value === "Find the RIGHT move");
  await shows(host, "A8, Black");
});

test("a pupil takes their progress to another device, and the host renames them", async (test) => {
  const [, lobby, own] = await run(test, newHome(test), "serve --port 0").prints(/^(http\S+)\n(http\S+)\n/);
  const pupil = await visit(test, `${lobby}/learn/board/1`, KEYBOARD_PHONE, "Ann");
  await point(pupil, "E5").click();
  await sees(pupil, "Well done");
  await press(pupil, "Learn");
  await press(pupil, "Share");
  await look(pupil, "own-link");
  const other = await visit(test, await pupil.locator("#sharing input").inputValue(), PHONE);
  await other.locator("progress[value='1']").waitFor();
  assert.equal(other.url(), `${lobby}/learn`);

  const host = await visit(test, own, PHONE);
  await press(host, "Class");
  await host.locator("#figures button", { hasText: "Ann" }).click();
  await host.locator("#entry input").fill("Anna");
  await press(host, "Rename");
  await sees(host, "Anna");
  await look(host, "pupil");
  await press(host, "Remove");
  await sees(host, "Remove Anna");
  await look(host, "pupil-removed");
});

async function clubWithHomework(test) {
  const home = newHome(test);
  writeFileSync(join(home, "week.sgf"), "(;SZ[9]AB[ab]AW[aa]C[Take it.];B[ba]C[RIGHT])(;SZ[9]AB[ib]AW[ia];B[ha]C[RIGHT])");
  await run(test, home, `homework ${join(home, "week.sgf")}`).prints(/2 problems/);
  const [, lobby, own] = await run(test, home, "serve --port 0").prints(/^(http\S+)\n(http\S+)\n/);
  return { lobby, host: await visit(test, own, DESKTOP) };
}

test("the host shows a problem to the class, and hands the board to a pupil", async (test) => {
  const { lobby, host } = await clubWithHomework(test);
  const [ann, bo] = [await visit(test, lobby, KEYBOARD_PHONE, "Ann"), await visit(test, lobby, KEYBOARD_PHONE, "Bo")];
  await press(bo, "Learn");
  await press(host, "Class");
  await sees(host, /Not started yet: Ann.*Bo/);
  await host.locator(".tile", { hasText: "week" }).click();
  await press(host, "Show to class");
  for (const pupil of [ann, bo]) await shows(pupil, "A9, White");
  await host.locator(".tile", { hasText: "Ann" }).click();
  await sees(bo, "Ann has the board");
  await bo.evaluate(() => import("./connection.js").then((it) => it.send({ do: "click", point: "E5" })));
  await sees(ann, "The board is yours");
  await look(ann, "lecture-pupil");
  await look(host, "lecture-host");
  await point(ann, "B9").click();
  for (const page of [host, bo]) await shows(page, "B9, Black");
  await press(host, "Stop showing");
  await sees(bo, "First course");
  assert.equal(await ann.locator("#stage").isVisible(), false);
});

test("homework is renamed, edited in one tab at a time, and deleted", async (test) => {
  const { host } = await clubWithHomework(test);
  await press(host, "Class");
  await host.locator(".tile", { hasText: "week" }).click();
  await host.locator("#entry input").fill("Week 2");
  await press(host, "Rename");
  await sees(host, "Week 2 · Problem 1 of 2");
  await host.setViewportSize(PHONE.viewport);
  await look(host, "homework-host");
  await host.setViewportSize(DESKTOP.viewport);
  await press(host, "Edit");
  await press(host, "+ Problem");
  await sees(host, "Problem 3");

  const other = await host.context().newPage();
  await other.goto(host.url());
  await sees(host, "open in another tab");
  await press(other, "Try out");
  await press(other, "Set as homework");
  await press(other, "Replace");
  await sees(other, /problem 3 has no stones/i);
  await press(host, "Edit here");
  await sees(host, "Problem 3");
  assert.equal(await host.getByText("Your other sets").count(), 0);

  await press(host, "Class");
  await host.locator(".tile", { hasText: "Week 2" }).click();
  await press(host, "Delete");
  await host.locator("#question").getByRole("button", { name: "Delete" }).click();
  await host.locator(".tile", { hasText: "Week 2" }).waitFor({ state: "detached" });
  await sees(host, "Class");
});

test("the host plays through a finished game for the class, and comes back to a draft after a restart", async (test) => {
  const home = newHome(test);
  const server = run(test, home, "serve --port 0");
  const [, lobby, own] = await server.prints(/^(http\S+)\n(http\S+)\n/);
  const [pupil, host] = [await visit(test, lobby, KEYBOARD_PHONE, "Cy"), await visit(test, own, DESKTOP)];
  await press(pupil, "Learn");
  await press(pupil, "Play Capture Go");
  await pupil.locator("#goban[data-in-hand=black]").waitFor();
  await point(pupil, "C3").click();
  await pupil.getByRole("gridcell", { name: /White/ }).waitFor();
  await press(pupil, "Resign");
  await pupil.locator("#question .suggested").click();
  await sees(pupil, "Not this time");

  await press(host, "Games");
  await host.locator(".tile").first().click();
  await press(host, "Show to class");
  await sees(pupil, "Your teacher is showing");
  await host.locator("#offers .next").click();
  await shows(pupil, "C3, Black");
  await press(host, "△");
  await host.locator("#offers .on", { hasText: "△" }).waitFor();
  await point(host, "C3").click();
  await pupil.locator(".mark.triangle").waitFor();
  await look(host, "lecture-game");

  await press(host, "Problems");
  await sees(pupil, "wins by resignation");
  await point(host, "D4").click();
  await shows(host, "D4, Black");
  await server.kill();
  const [, , again] = await run(test, home, "serve --port 0").prints(/^(http\S+)\n(http\S+)\n/);
  await shows(await visit(test, `${again}/problems`, DESKTOP), "D4, Black");
});

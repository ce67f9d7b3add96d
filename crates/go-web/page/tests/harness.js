// Runs the real program, and opens its links in Chromium. `WEIQI` names the program.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { executablePath } from "./host.js";

export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };


const browser = await chromium.launch({ executablePath });
after(() => browser.close());

export function newHome(test) {
  const home = mkdtempSync(join(tmpdir(), "weiqi-"));
  test.after(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  return home;
}

export function run(test, home, line) {
  const env = { ...process.env, WEIQI_HOME: home };
  const child = spawn(process.env.WEIQI, [...line.split(" "), "--lang", "en"], { env });
  test.after(() => child.kill());
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  return {
    type: (text) => child.stdin.write(`${text}\n`),
    kill: () => child.kill("SIGKILL") && once(child, "exit"),
    // Waits for the end, and looks at what has been said on the way.
    async says(pattern) {
      let said = "";
      for await (const text of child.stderr) said += text;
      assert.match(said, pattern);
    },
    // Waits for a pattern in what has been printed since the last one.
    async prints(pattern) {
      const signal = AbortSignal.timeout(30000);
      while (!pattern.test(output)) await once(child.stdout, "data", { signal }).catch(() => assert.fail(`no ${pattern} in: ${output}`));
      const found = pattern.exec(output);
      output = output.slice(found.index + found[0].length);
      return found;
    },
  };
}

// Each visitor has a browser profile of their own. Any error on their page fails the test.
export async function visit(test, link, device, name) {
  const context = await browser.newContext({ locale: "en-GB", ...device });
  const page = await context.newPage();
  page.setDefaultTimeout(30000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(`${error}`));
  page.on("console", (it) => it.text().includes("Content Security Policy") && faults.push(it.text()));
  page.on("request", (it) => new URL(it.url()).origin === new URL(link).origin || faults.push(it.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(link);
  if (name) {
    await page.locator("[name=name]").fill(name);
    await page.keyboard.press("Enter");
  }
  return page;
}

export const point = (page, name) => page.locator(`[role=gridcell]:has(#${name})`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const shows = (page, label) => page.getByRole("gridcell", { name: new RegExp(`^${label}`) }).waitFor();

// Checks that nothing sticks out sideways, and keeps a picture if `WEIQI_PICTURES` names a folder.
export async function look(page, name) {
  // A page is told of a new size only just before its next frame, which is the first that anyone sees.
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width, name);
  const folder = process.env.WEIQI_PICTURES;
  if (folder) await page.screenshot({ path: join(folder, `page-${name}.png`), animations: "disabled" });
}

// A whole game, and the static site, in Firefox and in WebKit. Playwright drives only its own builds of those, so the
// system's are driven through the WebDriver commands that each has.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { newHome, run } from "./harness.js";
import { hostSite } from "./host.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function eventually(attempt) {
  const deadline = Date.now() + 60000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

// The program leads a group of its own, so that its helpers end with it.
function launch(test, program, options, variables) {
  const env = { ...process.env, ...variables };
  const child = spawn(program, options, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  test.after(() => process.kill(-child.pid, program === "Xvfb" ? "SIGTERM" : "SIGKILL"));
  return child;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// Each of Marionette's messages is its length, a colon, and JSON.
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    if (start === 0 || bytes.length < start + parseInt(`${bytes.subarray(0, start)}`)) continue;
    yield JSON.parse(bytes.subarray(start));
    bytes = Buffer.alloc(0);
  }
}

async function firefox(test, home) {
  const profile = join(home, "profile");
  mkdirSync(profile);
  writeFileSync(join(profile, "user.js"), 'user_pref("marionette.port", 0);\nuser_pref("intl.accept_languages", "en");\n');
  launch(test, "firefox", ["--headless", "--marionette", "--no-remote", "--profile", profile], { HOME: home });
  const socket = await eventually(async () => {
    const socket = connect(parseInt(readFileSync(join(profile, "MarionetteActivePort"), "utf8")), "127.0.0.1");
    await once(socket, "connect");
    return socket.unref();
  });
  const messages = messagesOf(socket);
  await messages.next();
  const ask = async (command, body) => {
    const text = JSON.stringify([0, 1, `WebDriver:${command}`, body]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    assert.ok(!error, error?.message);
    return result?.value;
  };
  await ask("NewSession", {});
  return {
    open: (url) => ask("Navigate", { url }),
    find: (path) => ask("FindElement", { using: "xpath", value: path }),
    click: (element) => ask("ElementClick", { id: element[ELEMENT] }),
    type: (element, text) => ask("ElementSendKeys", { id: element[ELEMENT], text }),
    picture: () => ask("TakeScreenshot", { full: false }),
  };
}

async function webKit(test, home) {
  const [display] = await once(launch(test, "Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]).stdout, "data");
  const port = await freePort();
  const variables = { HOME: home, DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: "x11", LC_ALL: "C.UTF-8" };
  launch(test, "WebKitWebDriver", [`--port=${port}`], variables);
  const ask = async (path, body) => {
    const options = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, options);
    const { value } = await response.json();
    assert.ok(response.ok, value?.error);
    return value;
  };
  await eventually(() => ask("status"));
  const session = `session/${(await ask("session", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => ask(`${session}/url`, { url }),
    find: (path) => ask(`${session}/element`, { using: "xpath", value: path }),
    click: (element) => ask(`${session}/element/${element[ELEMENT]}/click`, {}),
    type: (element, text) => ask(`${session}/element/${element[ELEMENT]}/value`, { text }),
    picture: () => ask(`${session}/screenshot`),
  };
}

for (const start of [firefox, webKit]) {
  // It is removed last, since the browser writes to it for as long as it runs.
  const home = newHome({ after });
  test(`a friend plays a whole game, and the site gives a lesson and a game, in ${start.name}`, { timeout: 180000 }, async (test) => {
    const browser = await start(test, home);
    const find = (path) => eventually(() => browser.find(path));
    const click = async (path) => browser.click(await find(path));
    const press = (label) => click(`//button[.='${label}' and not(@aria-disabled='true')]`);

    const host = run(test, home, "play --size 5 --white friend --black-name Ann --ui plain --listen 127.0.0.1 --port 0");
    await browser.open((await host.prints(/To play White: (\S+)/))[1]);
    await browser.type(await find("//input[@name='name']"), "Bo");
    await press("Come in");
    await host.prints(/Bo: Online/);
    const moves = ["a2 A1", "b1 D1", "b2 D2", "b3 D3", "b4 D4", "b5 D5", "a4 C1", "a3 C2", "pass C3", "pass C4", "pass C5"];
    for (const [black, white] of moves.map((it) => it.split(" "))) {
      host.type(black);
      await click(`//*[@data-in-hand='white']//*[@id='${white}']/..`);
      await find(`//*[@id='${white}' and @data-side='white']`);
    }
    await find("//*[@id='black-0']");
    await press("Resign");
    await click("//dialog[@open]//button[.='Cancel']");
    await find("//dialog[@id='question' and not(@open)]");
    host.type("pass");
    await find("//*[@data-in-hand='white']");
    await press("Pass");
    await host.prints(/then accept/);
    host.type("accept");
    await find("//h2[contains(., 'Black accepts the count')]");
    await press("Accept the count");
    await find("//h2[contains(., 'White wins')]");
    const folder = process.env.WEIQI_PICTURES;
    if (folder) mkdirSync(folder, { recursive: true });
    if (folder) writeFileSync(join(folder, `page-${start.name}.png`), await browser.picture(), "base64");

    const site = await hostSite(test);
    const stone = async (name, side) => {
      await click(`//*[@data-in-hand='${side}']//*[@id='${name}']/..`);
      await find(`//*[@id='${name}' and @data-side='${side}']`);
    };
    await browser.open(site.url);
    await click("//button[contains(@class, 'tile') and contains(., 'Learn')]");
    await find("//p[contains(., 'Go is a game for two')]");
    await sleep(600);
    await stone("C3", "black");
    await find("//h2[.='Well done']");
    await press("Play");
    await find("//button[contains(@class, 'tile')]");
    await sleep(600);
    await stone("E5", "black");
    await find("//*[@role='gridcell' and @data-side='white']");
    await press("Hint");
    await find("//*[contains(@class, 'mark good')]");
    await press("Resign");
    await click("//dialog[@open]//button[.='Resign']");
    await find("//h2[contains(., 'White wins')]");
    await browser.open(`${site.url}index.html#/games`);
    await find("//button[contains(., 'White wins')]");
    if (folder) writeFileSync(join(folder, `site-${start.name}.png`), await browser.picture(), "base64");
  });
}

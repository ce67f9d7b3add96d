// Draws each part of the page that the controller sends anew. Nothing here knows the rules of Go.

/** @import {Appearance, Page} from "./protocol.js" */
import { drawBoard, drawGrid } from "./board.js";
import { announce } from "./cheer.js";
import { send } from "./connection.js";
import { part } from "./dom.js";
import { drawEntry } from "./entry.js";
import { drawFigures } from "./figures.js";
import { drawForm } from "./form.js";
import { arrange } from "./layout.js";
import { animate, isStill, settle } from "./motion.js";
import * as panel from "./panel.js";
import { drawSheet } from "./sheet.js";
import { setOwnSounds, setVolume } from "./sound.js";
import { drawSections } from "./tiles.js";
import { drawTree } from "./tree.js";
import { ensureLettersOf } from "./typeface.js";

/** @type {Record<string, string>} */
const REPLAY_KEYS = { ArrowLeft: "back", ArrowRight: "next", ArrowUp: "above", ArrowDown: "below", Home: "start", End: "end" };
/** The pictures that a theme may have, and the ending that the site gives each. */
const THEMED = { board: ".jpg", black: ".png", white: ".png", lid: ".png" };
/** @type {Record<string, string>} A key goes by its place, so that it works on any layout. */
const LESSON_KEYS = {
  KeyH: "lesson-hint",
  KeyP: "lesson-pass",
  KeyU: "lesson-retry",
  PageUp: "lesson-back",
  PageDown: "lesson-next",
};

/** @type {?string} The address of the last page, if that had nothing to announce. */
let wasOpen = null;

/**
 * @param {Page} page
 * @param {Partial<Page>} changed
 * @param {boolean} isFresh
 */
export function draw(page, changed, isFresh) {
  const { words } = page;
  document.title = page.title;
  ensureLettersOf(JSON.stringify(changed));
  if (changed.appearance) appear(changed.appearance);
  if ("tabs" in changed) panel.drawButtons(part("tabs"), page.tabs);
  if ("grid" in changed || "words" in changed) {
    settle();
    drawGrid(page.grid, words);
  }
  if ("grid" in changed || "words" in changed || "board" in changed) drawBoard(page.board, !!page.tally);
  if ("players" in changed) panel.drawPlayers(page.players);
  if ("tally" in changed) panel.runTally(page.tally, words, !isFresh && !isStill());
  if ("graph" in changed || "slider" in changed) panel.drawGraph(page.graph, page.slider?.number ?? 0);
  if ("slider" in changed) panel.drawSlider(page.slider);
  if ("chat" in changed || "words" in changed) panel.drawChat(page.chat, words);
  if ("notices" in changed) panel.drawNotices(page.notices);
  if ("entry" in changed) drawEntry(page.entry, isFresh);
  if ("figures" in changed) drawFigures(page.figures);
  if ("form" in changed) drawForm(page.form);
  if ("tree" in changed) drawTree(page.tree);
  if ("sheet" in changed) drawSheet(page.sheet, words);
  if ("sections" in changed) drawSections(page.sections);
  if ("offers" in changed) panel.drawOffers(page.offers);
  if ("sharing" in changed) panel.drawSharing(page.sharing, words);
  if ("question" in changed) panel.drawQuestion(page.question);
  if (changed.download && !isFresh) panel.save(changed.download.name, new Uint8Array(changed.download.bytes));
  arrange(page);
  // This comes last, since it measures where the stones have been put.
  if ("motion" in changed && !isFresh) animate(page.motion);
  // Coming back to a game that is over is no occasion.
  if ("cheer" in changed) announce(wasOpen === page.address && !isFresh ? page.cheer : null);
  wasOpen = page.cheer ? null : page.address;
}

/** @param {Appearance} appearance The style sheet does the rest. */
function appear({ language, settings, theme_files, colors }) {
  const { style } = document.documentElement;
  for (const [name, color] of Object.entries(colors)) style.setProperty(`--${name}`, `rgb(${color.join(" ")})`);
  for (const [name, file] of Object.entries(THEMED)) {
    const own = theme_files.find((it) => it.endsWith(`/${name}.png`))?.replace(".png", file);
    style.setProperty(`--own-${name}`, own ? `url("${new URL(`themes/${own}`, import.meta.url)}")` : "");
  }
  setOwnSounds(theme_files);
  document.documentElement.lang = language;
  for (const [key, value] of Object.entries(settings)) document.documentElement.setAttribute(`data-${key}`, value);
  setVolume(Number(settings.volume));
}

/** @param {KeyboardEvent} event */
function pressInLesson({ code, target }) {
  if (code in LESSON_KEYS) {
    send({ do: "act", verb: LESSON_KEYS[code] });
  } else if (code === "Enter" && target === document.body) {
    /** @type {?HTMLElement} */ (part("offers").querySelector(".suggested"))?.click();
  } else if (code === "Escape") {
    /** @type {?HTMLElement} */ (part("tabs").querySelector(".on"))?.click();
  }
}

addEventListener("resize", settle);
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  const isAsked = document.querySelector("dialog[open]");
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || isTyping || isAsked) return;
  if (document.body.classList.contains("in-lesson") && !event.repeat) pressInLesson(event);
  if (event.key in REPLAY_KEYS && !part("slider").hidden) send({ do: "act", verb: REPLAY_KEYS[event.key] });
});

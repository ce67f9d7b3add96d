// Draws each part of the page that the server sends anew. Nothing here knows the rules of Go.

/** @import {Page} from "./protocol.js" */
import { drawBoard, drawGrid } from "./board.js";
import { send, start } from "./connection.js";
import { part } from "./dom.js";
import { drawEntry } from "./entry.js";
import { drawFigures } from "./figures.js";
import { arrange } from "./layout.js";
import { animate, isStill, settle } from "./motion.js";
import * as panel from "./panel.js";
import { drawSections } from "./tiles.js";
import { ensureLettersOf } from "./typeface.js";

/** @type {Record<string, string>} */
const REPLAY_KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "start", End: "end" };

/**
 * @param {Page} page
 * @param {Partial<Page>} changed
 * @param {boolean} isFresh
 */
function draw(page, changed, isFresh) {
  const { words } = page;
  document.title = page.title;
  ensureLettersOf(JSON.stringify(changed));
  if ("tabs" in changed) panel.drawButtons(part("tabs"), page.tabs);
  if ("grid" in changed) {
    settle();
    drawGrid(page.grid, words);
  }
  if ("grid" in changed || "board" in changed) drawBoard(page.board, !!page.tally);
  if ("players" in changed) panel.drawPlayers(page.players);
  if ("tally" in changed) panel.runTally(page.tally, words, !isFresh && !isStill());
  if ("graph" in changed || "slider" in changed) panel.drawGraph(page.graph, page.slider?.number ?? 0);
  if ("slider" in changed) panel.drawSlider(page.slider);
  if ("chat" in changed || "words" in changed) panel.drawChat(page.chat, words);
  if ("notices" in changed) panel.drawNotices(page.notices);
  if ("entry" in changed) drawEntry(page.entry, isFresh);
  if ("figures" in changed) drawFigures(page.figures);
  if ("form" in changed) panel.drawForm(page.form);
  if ("sections" in changed) drawSections(page.sections);
  if ("offers" in changed) panel.drawOffers(page.offers);
  if ("sharing" in changed) panel.drawSharing(page.sharing, words);
  if ("question" in changed) panel.drawQuestion(page.question);
  if (changed.download && !isFresh) panel.save(changed.download.name, new Uint8Array(changed.download.bytes));
  arrange(page);
  // This comes last, since it measures where the stones have been put.
  if ("motion" in changed && !isFresh) animate(page.motion);
}

addEventListener("resize", settle);
addEventListener("keydown", (event) => {
  const verb = REPLAY_KEYS[event.key];
  const isFree = !event.defaultPrevented && !event.altKey && !(event.target instanceof HTMLInputElement);
  if (verb && isFree && !part("slider").hidden) send({ do: "act", verb });
});
start(draw);

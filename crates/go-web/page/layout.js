// Shares the screen between the board and the words. The board gives way, but only when the scene
// changes, so that it stays where it is under a finger.

/** @import {Page} from "./protocol.js" */
import { screenOf } from "./connection.js";
import { isSolo, part, styled } from "./dom.js";

/** The pixels that are kept for a notice that is yet to come: a title and two lines. */
const NOTICE_HEIGHT = 76;
/** The pixels at the end of what scrolls that its arrow covers. */
const HINT_HEIGHT = 14;

const root = document.documentElement;
const [stage, panel] = [part("stage"), part("panel")];
const scrollers = [root, panel, part("sharing"), part("question"), part("sheet")];

let scene = "";
let task = "";
/** @type {() => number} How high the panel has to be. */
let needed = () => 0;

/** @param {Page} page As it has just been drawn. */
export function arrange(page) {
  const isLesson = page.players.length > 0 && page.players.every((it) => !it.name);
  const buttons = page.offers.flat();
  const isGame = page.players.some((it) => it.name) && !page.slider;
  const choices = [...buttons, ...page.sections.flatMap((it) => it.tiles)];
  const isDeciding = isGame && (!!page.tally || choices.some((it) => it.look === "suggested"));
  const { classList } = document.body;
  classList.toggle("in-lesson", isLesson);
  classList.toggle("on-large-board", (page.grid?.height ?? 0) > 13);
  classList.toggle("in-review", !!page.graph);
  classList.toggle("deciding", isDeciding);
  classList.toggle("editing", !!page.entry && !!page.slider);
  classList.toggle("with-form", !!page.form);
  classList.toggle("with-tiles", page.sections.some((it) => it.tiles.length > 0));

  const notices = /** @type {HTMLElement[]} */ ([...part("notices").children]);
  const facts = [screenOf(page.address), JSON.stringify(page.grid)];
  if (isLesson) {
    // A step that is solved no longer has its task.
    const index = page.notices.findIndex((it) => it.tone === "calm");
    task = page.notices[index]?.body || task;
    facts.push(task);
    needed = () => (notices[index]?.offsetHeight ?? 0) + part("entry").offsetHeight + NOTICE_HEIGHT;
  } else if (isDeciding) {
    facts.push(...buttons.map((it) => it.label), `${!!page.tally}`);
    needed = () => Math.max(...[...notices, part("tally"), part("sections")].map(depthOf)) + HINT_HEIGHT;
  } else if (page.players.length === 0 && !page.entry) {
    facts.push(`${page.notices.length}`);
    needed = () => depthOf(part("sections"));
  } else {
    facts.push(`${page.tree.length > 0} ${!!page.entry} ${page.graph?.costliest.length}`);
    needed = () => Math.max(depthOf(part("graph")) + NOTICE_HEIGHT, depthOf(part("entry")) + HINT_HEIGHT);
  }
  if (scene !== facts.join()) {
    scene = facts.join();
    panel.scrollTop = 0;
    fit();
  }
  hint();
}

/**
 * How far into the panel one of its parts reaches.
 * @param {HTMLElement} element
 * @returns {number}
 */
function depthOf(element) {
  return element.offsetHeight && element.offsetTop + element.offsetHeight;
}

/** Gives the style sheet what newer browsers have as `dvh` and `cqw`, and the height left for the board. */
function fit() {
  styled(root, { screen: `${root.clientHeight}px` });
  styled(stage, { spare: "0px" });
  styled(stage, { spare: `${stage.offsetHeight + panel.offsetHeight - needed()}px` });
  styled(stage, { width: `${stage.clientWidth}px`, height: `${stage.clientHeight}px` });
}

/** Marks whatever has more to it, further down. */
function hint() {
  for (const element of scrollers) {
    const rest = element.scrollHeight - element.scrollTop - element.clientHeight;
    // On the static site, the buttons stay at the foot of a long screen, where the arrow would be.
    const isUnderButtons = isSolo() && element.contains(document.body);
    element.classList.toggle("goes-on", rest > HINT_HEIGHT / 2 && !isUnderButtons);
  }
  part("said").classList.toggle("began-above", part("said").scrollTop > 0);
}

addEventListener("resize", () => {
  fit();
  hint();
});
addEventListener("scroll", hint, true);
const observer = new ResizeObserver(() => requestAnimationFrame(hint));
for (const element of scrollers) observer.observe(element);

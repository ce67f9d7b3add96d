// Announces a result or a solved problem on the board. Nothing here takes a touch.

/** @import {Cheer} from "./protocol.js" */
import { make, part } from "./dom.js";
import { isStill } from "./motion.js";
import { play } from "./sound.js";

/** The sound waits for the last stone to land, in milliseconds. */
const LANDING = 220;

/** @param {?Cheer} cheer With none, the last one ends at once. */
export function announce(cheer) {
  document.getElementById("cheer")?.remove();
  if (!cheer) return;
  const { headline, detail, is_slight, point, sound, milliseconds, keyframes, sparks } = cheer;
  const board = part("goban").getBoundingClientRect();
  const start = (point ? part(point) : part("goban")).getBoundingClientRect();
  const [x, y] = [start.left + start.width / 2 - board.left, start.top + start.height / 2 - board.top];
  const side = Math.max(board.width, board.height);
  const place = !is_slight ? "middle" : y < 0.4 * board.height ? "foot" : "head";
  const words = make("p", { class: place, role: "status" }, make("strong", {}, headline), detail);
  const whole = make("div", { id: "cheer" });
  whole.style.fontSize = `${side}px`;
  part("goban").append(whole);

  for (const [color, poses] of isStill() ? [] : sparks) {
    const spark = whole.appendChild(make("i"));
    spark.style.background = `rgb(${color.join(" ")})`;
    const frames = poses.map(([right, down, diameter, opacity]) => ({
      transform: `translate(${x + (side * right) / 1000}px, ${y + (side * down) / 1000}px) scale(${diameter / 20})`,
      opacity: opacity / 1000,
    }));
    spark.animate(frames, milliseconds);
  }
  whole.append(words);
  const frames = keyframes.map(([opacity, scale]) => ({ opacity: opacity / 1000, transform: `scale(${scale / 1000})` }));
  words.animate(isStill() ? [] : frames, milliseconds).onfinish = () => whole.remove();
  play(sound, LANDING);
}

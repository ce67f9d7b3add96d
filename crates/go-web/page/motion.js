// Plays the server's keyframes. They are in terms of points and lids, and only the page knows
// where those are.

/** @import {Motion, Track} from "./protocol.js" */
import { make, part } from "./dom.js";
import { play } from "./sound.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {boolean} */
export function isStill() {
  return stillness.matches || document.hidden || document.documentElement.dataset.animation === "none";
}

/** @param {Motion} motion */
export function animate({ tracks, is_jump, sounds }) {
  if (is_jump) settle();
  for (const [file, delay] of sounds) play(file, isStill() ? delay / 8 : delay);
  if (!isStill()) tracks.forEach(fly);
}

/** Ends every flight, which leaves the stones as the position has them. */
export function settle() {
  for (const animation of part("air").getAnimations({ subtree: true })) animation.finish();
}

/**
 * The circle that a stone fills when it rests on a spot. A full lid takes the rest in its middle.
 * @param {string} spot
 * @returns {?{x: number, y: number, size: number}}
 */
function locate(spot) {
  const stone = document.getElementById(spot) ?? document.getElementById(spot.replace(/-\d+$/, "-0"));
  if (!stone) return null;
  const { left, top, width } = stone.getBoundingClientRect();
  return { x: left + scrollX + width / 2, y: top + scrollY + width / 2, size: width };
}

/** @param {Track} track */
function fly(track) {
  const from = locate(track.from);
  const to = locate(track.to) ?? from;
  if (!from || !to) return;
  const rise = 0.16 * Math.hypot(to.x - from.x, to.y - from.y) + 0.2 * from.size;
  const frames = track.keyframes.map((keyframe) => {
    const [progress, lift, sway, alarm, opacity, scale] = keyframe.map((it) => it / 1000);
    const x = from.x + (to.x - from.x) * progress + sway * from.size;
    const y = from.y + (to.y - from.y) * progress - rise * lift;
    const size = (1 + (to.size / from.size - 1) * progress ** 2) * (1 + 0.28 * lift) * scale;
    const transform = `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${size})`;
    return { transform, opacity, visibility: "visible", outlineColor: `rgb(224 64 46 / ${alarm})` };
  });
  const stone = make("i", { class: part(track.from)?.className ?? "stone", "data-side": track.side });
  stone.style.width = `${from.size}px`;
  part("air").append(stone);
  const timing = { delay: track.delay, duration: track.milliseconds };
  // A prisoner lies in its lid until its turn comes to be counted.
  if (track.delay) part(track.to)?.animate({ visibility: ["visible", "visible"] }, track.delay);
  if (track.hides) document.getElementById(track.hides)?.animate({ visibility: ["hidden", "hidden"] }, timing);
  stone.animate(frames, { ...timing, fill: "forwards" }).onfinish = () => stone.remove();
}

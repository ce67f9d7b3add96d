// The second half of a double tap lands on whatever the first has brought, which nobody has read.
// It only counts on a control that is still the same, and has `data-repeats`.

/** In milliseconds and in pixels. */
const [LONGEST_PAUSE, FINGER_WIDTH] = [500, 36];

/** @type {?{event: MouseEvent, control: Element, label: ?string}} */
let last = null;
let pointer = "mouse";

/** @returns {boolean} Whether the newest click was made by a finger or a pen. */
export function isTouching() {
  return pointer !== "mouse";
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 * @returns {boolean}
 */
function isDouble(first, second) {
  if (second.timeStamp - first.timeStamp > LONGEST_PAUSE) return false;
  // The system counts a mouse's clicks. An iPhone calls every tap the first.
  if (!isTouching()) return second.detail > 1;
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < FINGER_WIDTH;
}

/** @param {MouseEvent} event */
function judge(event) {
  const control = /** @type {Element} */ (event.target).closest("button, #goban");
  const isByKey = event.detail === 0;
  if (!control || isByKey) return;
  const label = control.getAttribute("aria-label");
  const repeats = control === last?.control && label === last.label && control.hasAttribute("data-repeats");
  if (last && !repeats && isDouble(last.event, event)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { event, control, label };
  }
}

addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);
addEventListener("click", judge, true);

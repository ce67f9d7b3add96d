// Weiqi has a font for Chinese, Japanese and Korean. It is large, and few browsers need it.

/** @type {Set<RegExp>} A machine may have a font for one of these, and none for another. */
const unchecked = new Set([/\p{Script=Han}/u, /\p{Script=Hiragana}/u, /\p{Script=Hangul}/u]);

/** @param {string} text What is about to be shown, in any language. */
export function ensureLettersOf(text) {
  for (const script of unchecked) {
    const letter = script.exec(text)?.[0];
    if (!letter) continue;
    unchecked.delete(script);
    // No font has the second, so it is drawn as a missing letter is.
    if (outline(letter) === outline("\u0378")) load();
  }
}

/**
 * @param {string} letter
 * @returns {string}
 */
function outline(letter) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  const { width, actualBoundingBoxAscent, actualBoundingBoxRight } = pen.measureText(letter);
  return `${[width, actualBoundingBoxAscent, actualBoundingBoxRight]}`;
}

async function load() {
  unchecked.clear();
  const typeface = new FontFace("Weiqi CJK", `url("${new URL("cjk.ttf", import.meta.url)}")`);
  document.fonts.add(typeface);
  // With no network, the letters stay as the machine draws them.
  await typeface.load().then(() => document.body.classList.add("with-cjk"), () => {});
}

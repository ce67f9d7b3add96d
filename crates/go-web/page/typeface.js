// The server has a font for Chinese, Japanese and Korean. It is large, and few browsers need it.

let isChecked = false;

/** @param {string} word One of the page's own, in its language. */
export function ensureLettersOf(word) {
  if (isChecked || !/^[\p{Script=Han}\p{Script=Hangul}]/u.test(word)) return;
  isChecked = true;
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  /** @type {(letter: string) => string} */
  const outline = (letter) => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxRight } = pen.measureText(letter);
    return `${[width, actualBoundingBoxAscent, actualBoundingBoxRight]}`;
  };
  // No font has the second, so it is drawn as a missing letter is.
  if (outline(word[0]) === outline("\u0378")) document.fonts.add(new FontFace("Weiqi CJK", "url(cjk.ttf)"));
}

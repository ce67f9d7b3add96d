// Files and text that are brought in: by the picker, by a drop, or by a paste.

import { make } from "../dom.js";
import { post, wish } from "./socket.js";

/** The controller refuses a file of this size, and so needs no more of one. */
const TOO_LARGE = 256 * 2 ** 20 + 1;

export function acceptFiles() {
  // A phone would grey out any ending that it does not know, so none is named.
  const picker = document.body.appendChild(make("input", { type: "file", multiple: "", hidden: "" }));
  picker.onchange = () => open([...(picker.files ?? [])]).finally(() => (picker.value = ""));
  addEventListener("weiqi-pick", () => picker.click());
  addEventListener("weiqi-paste", pasteClipboard);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}

/**
 * @param {Event} event
 * @param {?DataTransfer} data
 */
function take(event, data) {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
  if (!data || (isTyping && data.files.length === 0)) return;
  event.preventDefault();
  if (data.files.length) open([...data.files]);
  else wish({ paste: data.getData("text") });
}

async function pasteClipboard() {
  try {
    wish({ paste: await navigator.clipboard.readText() });
  } catch {
    wish("no-clipboard");
  }
}

/** @param {File[]} files */
async function open(files) {
  /** @type {(file: File) => Promise<{name: string, bytes: Uint8Array}>} */
  const read = async (file) => ({ name: file.name, bytes: new Uint8Array(await file.slice(0, TOO_LARGE).arrayBuffer()) });
  try {
    if (files.length) post({ files: await Promise.all(files.map(read)) });
  } catch (error) {
    wish({ failed: `${files[0].name}: ${error}` });
  }
}

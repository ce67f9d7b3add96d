// Sounds, each fetched when it is first wanted. A browser stays silent until it has been touched.

import { stored } from "./dom.js";

/** The gain at the usual volume, which is 50. */
const USUAL_GAIN = 0.3;

/** @type {?AudioContext} */
let context = null;
/** @type {Map<string, Promise<AudioBuffer>>} */
const buffers = new Map();
/** @type {string[]} */
let themeFiles = [];
let gain = USUAL_GAIN;
let isOn = stored("localStorage", "sound") !== "off";

for (const name of ["click", "keydown"]) {
  addEventListener(name, () => void (context ??= new AudioContext()).resume().catch(() => {}));
}

/**
 * @param {boolean} [wanted] Switches sound on or off.
 * @returns {boolean} Whether it is on.
 */
export function switchSound(wanted = isOn) {
  stored("localStorage", "sound", wanted ? "on" : "off");
  return (isOn = wanted);
}

/** @param {string[]} files Those of the board's theme, each after its folder. */
export function setOwnSounds(files) {
  themeFiles = files;
}

/** @param {number} percent */
export function setVolume(percent) {
  gain = (USUAL_GAIN * percent) / 50;
}

/**
 * @param {string} name
 * @param {number} delay In milliseconds.
 */
export async function play(name, delay) {
  const own = themeFiles.find((it) => it.endsWith(`/${name}`));
  const file = own ? `themes/${own}` : name;
  const audio = context;
  if (!isOn || audio?.state !== "running") return;
  const at = audio.currentTime + delay / 1000;
  const fetched = async () => audio.decodeAudioData(await (await fetch(new URL(file, import.meta.url))).arrayBuffer());
  const buffer = buffers.get(file) ?? fetched();
  buffers.set(file, buffer);
  try {
    const source = new AudioBufferSourceNode(audio, { buffer: await buffer });
    source.connect(new GainNode(audio, { gain })).connect(audio.destination);
    source.start(at);
  } catch {
    buffers.delete(file);
  }
}

// The page as the static site has it, with workers in place of a server.

import { start } from "../connection.js";
import { isSolo } from "../dom.js";
import { draw } from "../main.js";
import { acceptFiles } from "./files.js";
import { keepForOffline, takeNewVersion } from "./offline.js";
import { WorkerSocket } from "./socket.js";
import { prepare } from "./thinkers.js";

let hasBegun = false;

/** @type {typeof draw} */
function drawAndGoOn(page, changed, isFresh) {
  draw(page, changed, isFresh);
  if (hasBegun) return;
  hasBegun = true;
  // The pictures of the first screen come before the network.
  setTimeout(() => prepare().then(keepForOffline), 600);
}

if (isSolo()) {
  takeNewVersion();
  acceptFiles();
  start(drawAndGoOn, () => new WorkerSocket());
}

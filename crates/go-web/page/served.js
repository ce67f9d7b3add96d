// The page as a server gives it out.

import { start } from "./connection.js";
import { draw } from "./main.js";

function openSocket() {
  const url = new URL("socket", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}

start(draw, openSocket);

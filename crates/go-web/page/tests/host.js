// A plain web host with the built site under a sub-path. It sets no header but the type, and compresses nothing.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png", ".jpg": "image/jpeg", ".mjs": "text/javascript" };

const programs = process.env.PATH.split(delimiter).flatMap((it) => [join(it, "chromium"), join(it, "chromium-browser")]);
export const executablePath = programs.find(existsSync);

// `meddle` may answer a request itself, and then returns true. `edit` changes a file's bytes.
export async function hostSite(test) {
  const host = { sent: [], meddle: () => false, edit: (path, bytes) => bytes, place: (path) => path };
  const server = createServer((request, response) => {
    const path = /^\/games\/go\/([\w./-]*)$/.exec(request.url)?.[1].replace(/^$/, "index.html");
    try {
      const bytes = host.edit(path, readFileSync(resolve(process.env.WEIQI_SITE, host.place(path))));
      if (host.meddle(path, response, bytes)) return;
      host.sent.push({ path, bytes });
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}/games/go/`;
  host.stop = () => server.close().closeAllConnections();
  test.after(host.stop);
  return host;
}

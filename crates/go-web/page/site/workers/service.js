// Keeps one whole version of the site, and answers from that. `go-packer` puts its list of files first.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = service.registration.scope;
const CACHE = `weiqi ${ROOT} ${RELEASE.version}`;

/** If this breaks off, the old version stays, and the next try goes on with the files that are missing. */
async function install() {
  const cache = await caches.open(CACHE);
  for (const path of FILES) {
    if (await cache.match(path)) continue;
    // Only the manifest's name stays the same when its content changes.
    const known = path.includes("/") ? await caches.match(path) : undefined;
    const response = known ?? (await fetch(path, { integrity: RELEASE.digests[path], cache: "no-cache" }));
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    await cache.put(path, response);
  }
}

async function activate() {
  const older = (await caches.keys()).filter((it) => it.startsWith(`weiqi ${ROOT} `) && it !== CACHE);
  await Promise.all(older.map((it) => caches.delete(it)));
  await service.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const url = request.url.split(/[?#]/)[0];
  if ([ROOT, `${ROOT}index.html`].includes(url)) return new Response(INDEX, { headers: { "content-type": "text/html" } });
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url);
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && url.startsWith(`${ROOT}${RELEASE.version}/`)) cache.put(url, response.clone()).catch(() => {});
  return response;
}

/** A page that is just opening has no game to interrupt, but another tab may. */
async function takeOverIfAlone() {
  const pages = await service.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((it) => it.url.startsWith(ROOT)).length <= 1) await service.skipWaiting();
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
service.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT)) event.respondWith(answer(event.request));
});

// Fetches the site's large files. Each is checked and kept, and one that breaks off is asked for again.

/** In milliseconds. */
const [FIRST_PATIENCE, LONGEST_PAUSE] = [30000, 8000];

export const ROOT = new URL("../..", import.meta.url);

/**
 * @param {string} path From the top of the site.
 * @returns {Promise<Blob>}
 */
export async function download(path) {
  const url = new URL(path, ROOT);
  for (let failures = 0; ; failures++) {
    try {
      const signal = AbortSignal.timeout(FIRST_PATIENCE * (1 + failures));
      // A private window may have no cache, and a page that came over plain HTTP has none.
      const cache = await globalThis.caches?.open(`weiqi ${ROOT} ${RELEASE.version}`).catch(() => undefined);
      const kept = await cache?.match(url);
      const response = kept ?? (await fetch(url, { integrity: RELEASE.digests[path], signal, cache: failures ? "reload" : "default" }));
      if (!kept) cache?.put(url, response.clone()).catch(() => {});
      return await response.blob();
    } catch {
      await new Promise((resume) => setTimeout(resume, Math.min(250 * 2 ** failures, LONGEST_PAUSE)));
    }
  }
}

/**
 * @param {string} name That of one of this version's packed files.
 * @returns {Promise<Response>}
 */
export async function unpacked(name) {
  const packed = await download(`${RELEASE.version}/${name}.bin`);
  const headers = { "content-type": "application/wasm" };
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")), { headers });
}

/**
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
export function compiled(name) {
  return WebAssembly.compileStreaming(unpacked(name));
}

/**
 * @param {string} name
 * @returns {Worker}
 */
export function startWorker(name) {
  return new Worker(new URL(`workers/${name}.js`, import.meta.url), { type: "module" });
}

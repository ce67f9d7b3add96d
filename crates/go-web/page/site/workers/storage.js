// The library's files in IndexedDB, which every tab shares. `docs/reference/stored-formats.md` gives their form.

/**
 * A file that has been removed has no bytes. `revision` counts the writes of all tabs.
 * @typedef {{name: string, bytes: Uint8Array | undefined, time: number | undefined, revision?: number}} StoredFile
 */

/** @type {?IDBDatabase} */
let database = null;
/** The newest revision that this tab has read or written. */
let seen = 0;
/** @type {Map<string, StoredFile>} What could not be stored yet. */
const unstored = new Map();

/**
 * Gives `work` what other tabs have stored, and stores what it returns. That is one transaction, so no
 * tab writes in between. The work is done even if there is no storage, and what it returns then waits.
 * @param {(news: StoredFile[]) => StoredFile[]} work
 * @returns {Promise<"unchanged" | "stored" | "failed">}
 */
export async function exchange(work) {
  /** @type {?{error: unknown}} */
  let crash = null;
  let isDone = false;
  /** @param {StoredFile[]} news */
  const run = (news) => {
    isDone = true;
    try {
      for (const file of work(news.filter((it) => !unstored.has(it.name)))) unstored.set(file.name, file);
    } catch (error) {
      crash = { error };
    }
  };
  const outcome = await transact(run).catch(() => {
    database = null;
    return /** @type {const} */ ("failed");
  });
  if (!isDone) run([]);
  if (crash) throw /** @type {{error: unknown}} */ (crash).error;
  return outcome;
}

/**
 * @param {(news: StoredFile[]) => void} run
 * @returns {Promise<"unchanged" | "stored">}
 */
async function transact(run) {
  database ??= await open();
  const transaction = database.transaction("files", "readwrite");
  const files = transaction.objectStore("files");
  const reading = files.index("revision").getAll(IDBKeyRange.lowerBound(seen, true));
  await new Promise((resolve, reject) => {
    reading.onsuccess = () => {
      seen = reading.result.at(-1)?.revision ?? seen;
      run(reading.result);
      for (const file of unstored.values()) files.put({ ...file, revision: seen + 1 });
    };
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
  });
  if (unstored.size === 0) return "unchanged";
  unstored.clear();
  seen++;
  return "stored";
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("weiqi", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" }).createIndex("revision", "revision");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
}

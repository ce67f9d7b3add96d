// The types of what the page and the controller's worker say to each other. No browser loads this file.

/**
 * @typedef {{module: WebAssembly.Module, url: string, workers: number}} Start
 * @typedef {{name: string, bytes: Uint8Array}} OpenedFile
 * @typedef {{start: Start} | {request: string} | {files: OpenedFile[]} | {isPersistent: boolean}
 *   | {answer: number, evaluations: Uint8Array | undefined} | {fetched: string}} ToController
 * @typedef {{page: string} | {crash: string} | {batch: number, positions: Uint8Array} | {missing: string}
 *   | {hasStored: true} | {name: string, bytes: Uint8Array<ArrayBuffer>, node: number | undefined}} FromController
 */

export {};

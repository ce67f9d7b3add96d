// A panic ends a module with a trap, which does not say why. `go_site::report_panics` says that first.

let lastPanic = "";

Object.assign(globalThis, { notePanic: (/** @type {string} */ cause) => (lastPanic = cause) });

/**
 * @param {unknown} error
 * @returns {string}
 */
export function causeOf(error) {
  return lastPanic || `${error}`;
}

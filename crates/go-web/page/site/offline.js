// The service worker, which keeps one whole version of the site for when there is no network.

import { ROOT } from "./download.js";

export function keepForOffline() {
  // If this fails, the next visit tries again.
  navigator.serviceWorker?.register(new URL("service.js", ROOT), { updateViaCache: "none" }).catch(() => {});
}

/** A version that has arrived meanwhile takes over as the site is opened, unless another tab has the old one. */
export async function takeNewVersion() {
  const { serviceWorker } = navigator;
  const waiting = (await serviceWorker?.getRegistration(ROOT).catch(() => undefined))?.waiting;
  if (!waiting) return;
  serviceWorker.oncontrollerchange = () => location.reload();
  waiting.postMessage("opening");
}

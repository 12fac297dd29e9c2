// A browser has service workers only on a secure page: HTTPS, or this same computer.

/** Lets the service worker store this release, and look for a newer one. */
export async function keepOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // The game then needs its server at each start.
  }
}

/** A newer release that is already stored, whole, takes over before the game starts. */
export async function takeWaitingUpdate() {
  try {
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    if (!waiting || !navigator.serviceWorker.controller) return;
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
    await new Promise((giveUp) => setTimeout(giveUp, 5000));
  } catch {
    // There is no service worker here.
  }
}

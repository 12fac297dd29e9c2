// Serves one release from a cache, so that the game starts with no server. assemble.mjs fills in
// the release's name and the hash of each file.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Another copy of the game on this host has caches of its own. */
const family = `pyramides ${worker.registration.scope} `;
const cacheName = `${family}@RELEASE@`;
/** @type {Record<string, string>} */
const hashes = JSON.parse(`@HASHES@`);

/** All or nothing: a file that is missing, or from another release, fails the installation. */
async function storeRelease() {
  const requests = Object.entries(hashes).map(
    ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function reply(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (
    (await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true })) ??
    fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("message", () => void worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(reply(event.request)));

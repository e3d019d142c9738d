// Keeps one whole version of the game for playing offline. A new version is fetched in the
// background, and takes over only when the game is next opened, so that no page mixes two.

/**
 * `cargo xtask dist` puts the files and a digest of them here. A change to it starts an update.
 * @type {{ digest: string, files: string[] }}
 */
const RELEASE = { digest: "", files: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the game may share this site's caches. */
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.digest;

/** It is kept too, but only once it has been needed. */
const ON_DEMAND = "chinese.otf";

async function fill() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files.filter((file) => file !== ON_DEMAND).map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const wanted = new URL(request.url);
  // The page is kept under its own name, since not every host serves it as the folder's.
  if (wanted.pathname.endsWith("/")) wanted.pathname += "index.html";
  const kept = await caches.match(wanted, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  if (!kept && wanted.pathname.endsWith(`/${ON_DEMAND}`)) {
    const response = await fetch(request);
    if (response.ok) await (await caches.open(CACHE)).put(wanted, response.clone());
    return response;
  }
  // Other hosts redirect that name, and a browser will not open a page that is marked as redirected.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

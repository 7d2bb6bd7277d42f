// Serves an installed game with no network. The whole game is one file, so no update can mix two
// builds; this script changes with that file, and so makes the browser fetch it again.
/* eslint-env serviceworker */
/* global BUILD, FILES */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `playproof ${worker.registration.scope} `;
const own = family + BUILD;

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "reload" }));
  event.waitUntil(
    caches
      .open(own)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(family) && name !== own;
  event.waitUntil(
    caches
      .keys()
      .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))))
      .then(() => worker.clients.claim()),
  );
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname.replace(/\/index\.html$/, "/");
  event.respondWith(
    caches.match(file, { cacheName: own }).then((kept) => kept || fetch(event.request)),
  );
});

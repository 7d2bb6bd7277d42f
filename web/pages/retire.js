// Takes the place of an installed game's worker when the game is no longer an app, and removes it.
/* eslint-env serviceworker */
const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

retiring.addEventListener("install", () => retiring.skipWaiting());

retiring.addEventListener("activate", (event) => {
  const isOwn = (/** @type {string} */ name) =>
    name.startsWith(`playproof ${retiring.registration.scope} `);
  event.waitUntil(
    caches
      .keys()
      .then((names) => Promise.all(names.filter(isOwn).map((name) => caches.delete(name))))
      .then(() => retiring.registration.unregister()),
  );
});

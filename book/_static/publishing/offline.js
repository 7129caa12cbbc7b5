// A service worker that keeps the calculators on the device. The build copies it to the site's root,
// below a VERSION and the list of FILES. The network always comes first, so a new site shows at once.
const PATIENCE = 3000; // milliseconds to wait for a weak network, when there is a stored copy
const FAMILY = `deckodds:1:${registration.scope}:`;
const stored = new Set(FILES.map((file) => new URL(file, registration.scope).href));
let weakUntil = 0;

addEventListener("install", (event) => {
  const requests = [...stored].map((address) => new Request(address, { cache: "no-cache" }));
  event.waitUntil(caches.open(FAMILY + VERSION).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(FAMILY) && name !== FAMILY + VERSION;
  const dropOld = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(dropOld.then(() => clients.claim()));
});

async function answer(request, address) {
  const copy = await caches.match(address, { cacheName: FAMILY + VERSION, ignoreVary: true });
  if (!copy) return fetch(request);
  if (Date.now() < weakUntil) return copy; // a page has dozens of files, and must not wait for each
  const fresh = fetch(address, { cache: "no-cache" }).catch(() => null);
  const response = await Promise.race([fresh, new Promise((done) => setTimeout(done, PATIENCE))]);
  if (response === undefined) weakUntil = Date.now() + 30_000;
  return response?.ok && !response.redirected ? response : copy;
}

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (stored.has(address)) event.respondWith(answer(event.request, address));
});

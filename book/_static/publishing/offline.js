// A service worker that keeps the calculators on the device. The build copies it to the site's
// root, below KEPT: a version, the name of the edition's folder, and the pages and files to store.
//
// A page comes from the network if it can, so a new edition shows at once. Any other file comes
// from the store, which is safe since a script's address changes with its edition.
/* global KEPT */
const PATIENCE = 3000; // milliseconds to wait for a page on a weak network
const FAMILY = `deckodds:1:${registration.scope}:`;
const STORE = FAMILY + KEPT.version;
const VERSIONED = /\/_static(-\w+|\/vendor)\//;

const inSite = (address) => new URL(address, registration.scope).href;
const pages = new Set(KEPT.pages.map(inSite));
const files = new Set(KEPT.files.map(inSite));

/** A page to store. While a host changes editions, it may send one that the files do not suit. */
async function pageOfThisEdition(address) {
  const response = await fetch(address, { cache: "no-cache" });
  const text = await response.text();
  const isForeign = text.includes("<script") && !text.includes(KEPT.edition);
  if (!response.ok || isForeign) throw new Error(`${address} is not of ${KEPT.edition}`);
  // A new response, since a browser will not open a stored one that was redirected.
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Store everything or nothing. After a failure, the browser tries again on a later visit. */
async function install() {
  const store = await caches.open(STORE);
  try {
    for (const address of pages) await store.put(address, await pageOfThisEdition(address));
    await store.addAll([...files].map((address) => new Request(address, { cache: "no-cache" })));
  } catch (error) {
    await caches.delete(STORE);
    throw error;
  }
  await skipWaiting();
}

/** The store before this one stays, since a page that is still open may yet ask for its scripts. */
async function activate() {
  const names = await caches.keys(); // oldest first
  const earlier = names.filter((name) => name.startsWith(FAMILY) && name !== STORE);
  for (const name of earlier.slice(0, -1)) await caches.delete(name);
  await clients.claim();
}

/** The file of a page. A host serves "book/calculators" and "book/" as well as their files. */
function fileOfPage(address) {
  const [path] = address.split(/[?#]/);
  if (path.endsWith("/")) return `${path}index.html`;
  return path.endsWith(".html") ? path : `${path}.html`;
}

const stored = (address) => caches.match(address, { cacheName: STORE, ignoreVary: true });

async function answerPage(request) {
  const copy = await stored(fileOfPage(request.url));
  if (!copy) return fetch(request);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" }).catch(() => null);
  const tooLate = new Promise((done) => setTimeout(done, PATIENCE, null));
  const response = await Promise.race([fresh, tooLate]);
  return response?.ok || response?.type === "opaqueredirect" ? response : copy;
}

async function answerFile(request) {
  const copy = (await stored(request.url)) ?? (await caches.match(request, { ignoreVary: true }));
  return copy ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (pages.has(fileOfPage(request.url))) {
    event.respondWith(answerPage(request));
  } else if (files.has(request.url) || VERSIONED.test(request.url)) {
    event.respondWith(answerFile(request));
  }
});

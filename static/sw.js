// Keeps one whole build for offline play. The build puts this file beside index.html, after a line
// that sets SITE: { id, files: { path: sha256 }, live }.

const SCOPE = self.registration.scope;
// Other sites share this origin, and so may another copy of this game.
const OURS = `blackjack:${SCOPE}:`;
const CACHE = OURS + SITE.id;

const HASHES = new Map(
  Object.entries(SITE.files).map(([path, hash]) => [new URL(path, SCOPE).href, hash]),
);

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));
const withoutFolderHash = (address) => address.replace(/-[0-9a-f]{12}\//, "/");

async function sha256(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Every place the file may be, cheapest first: an earlier build, the HTTP cache, the host. */
async function* copiesOf(address) {
  for (const name of await ourCaches()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      if (withoutFolderHash(request.url) === withoutFolderHash(address)) yield cache.match(request);
    }
  }
  yield fetch(address);
  yield fetch(address, { cache: "reload" });
}

async function keep(cache, address) {
  for await (const copy of copiesOf(address)) {
    if (!copy?.ok || (await sha256(copy)) !== HASHES.get(address)) continue;
    // A response remembers where it came from, and a module's imports would follow it there.
    const moved = copy.url !== address || copy.redirected;
    return cache.put(address, moved ? new Response(copy.body, { headers: copy.headers }) : copy);
  }
  throw new Error(`${address} is not the file of this build`);
}

/** Fails unless every file is there in the end. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...HASHES.keys()].filter((address) => !kept.has(address));
  await Promise.all(missing.map((address) => keep(cache, address)));
}

async function dropEarlierBuilds() {
  // A still newer worker may be filling its own cache; it will tidy up in its turn.
  if (self.registration.installing || self.registration.waiting) return;
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
}

async function answer(request, address) {
  const cached = () => caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // Under `serve`, an edit must show after one reload.
  if (SITE.live && address === SCOPE) return fetch(request).catch(cached);
  return (await cached()) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(fillCache().then(() => SITE.live && self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(self.clients.claim().then(dropEarlierBuilds));
});

self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && HASHES.has(address)) {
    event.respondWith(answer(event.request, address));
  }
});

self.addEventListener("message", (event) => {
  if (event.data === "take over") {
    self.skipWaiting();
  } else if (event.data === "report") {
    // Browsers, and careless neighbours, delete caches: "ready" is only said once checked.
    const report = () => event.source.postMessage(Object.keys(SITE.files));
    event.waitUntil(fillCache().then(report, () => {}));
  }
});

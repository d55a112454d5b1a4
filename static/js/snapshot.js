// Python's memory with the game imported, made on the device and kept in Cache Storage. It holds
// nothing of the player's, and without a sound one the game simply starts the ordinary way.

// This folder is named by a hash of the build, so another build's snapshot is never found.
const KEY = new URL("../snapshot", import.meta.url).href;
const CACHE = `blackjack-snapshot:${new URL("../..", import.meta.url)}`;
// Some browsers count it against the same quota as the save.
const SPARE_BYTES = 50e6;

// Almost half of the memory is pages of zeros, which are neither stored nor restored.
const PAGE_BYTES = 16384;

/** FNV-1a, by words. Any one word that differs changes it, and it takes a tenth of SHA-256's time. */
export function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  let sum = bytes.length;
  for (let i = 0; i < words.length; i++) sum = Math.imul(sum ^ words[i], 16777619);
  return String(sum);
}

const page = (bytes, number) => bytes.subarray(number * PAGE_BYTES, (number + 1) * PAGE_BYTES);
const pagesOf = (bytes) => [...Array(Math.ceil(bytes.length / PAGE_BYTES)).keys()];

function isBlank({ buffer, byteOffset, length }) {
  const words = new Int32Array(buffer, byteOffset, length >> 2);
  for (let i = 0; i < words.length; i++) if (words[i]) return false;
  return true;
}

/** A page that is never written takes none of the device's memory. */
export function restore(bytes, memory) {
  for (const number of pagesOf(bytes)) {
    const [from, to] = [page(bytes, number), page(memory, number)];
    if (!isBlank(from) || !isBlank(to)) to.set(from);
  }
}

export async function readSnapshot() {
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    const used = new Uint8Array(await kept.arrayBuffer());
    const { length, pages, sum } = JSON.parse(kept.headers.get("layout"));
    const bytes = new Uint8Array(length);
    for (const [place, number] of pages.entries()) page(bytes, number).set(page(used, place));
    return checksum(bytes) === sum ? bytes : null;
  } catch (_missingOrUnreadable) {
    return null;
  }
}

export async function keepSnapshot(bytes) {
  await dropSnapshot();
  const { quota, usage } = (await navigator.storage.estimate?.()) ?? { quota: Infinity, usage: 0 };
  if (quota - usage < bytes.length + SPARE_BYTES) return false;
  const pages = pagesOf(bytes).filter((number) => !isBlank(page(bytes, number)));
  const layout = JSON.stringify({ length: bytes.length, pages, sum: checksum(bytes) });
  const used = new Blob(pages.map((number) => page(bytes, number)));
  await (await caches.open(CACHE)).put(KEY, new Response(used, { headers: { layout } }));
  return true;
}

export async function dropSnapshot() {
  await self.caches?.delete(CACHE).catch(() => {});
}

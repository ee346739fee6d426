/** Keeps Python's memory between visits. Any doubt about it means an ordinary start. */

import { HOUSE_RULES } from "./from-page";

// Other sites can share this origin, so the cache is named for our own path.
const CACHE = `crux-snapshot:${new URL("..", location.href).pathname}`;
// The worker's name is a hash of its code, which names every runtime file by its own hash.
const KEY = `${location.origin}${location.pathname}${HOUSE_RULES}.snapshot`;

function checksum(bytes: Uint8Array): string {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let hash = bytes.length;
  for (let at = 0; at < words.length; at++) {
    hash = Math.imul(hash ^ (words[at] as number), 0x01000193) ^ (hash >>> 15);
  }
  return `${KEY} ${hash}`;
}

// Storage can be blocked, and `caches` exists only under HTTPS.
const found = (async () => caches.match(KEY, { cacheName: CACHE }))().catch(() => undefined);

export const hasSnapshot = async () => Boolean(await found);

export async function loadSnapshot(): Promise<Uint8Array | undefined> {
  try {
    const saved = await found;
    if (!saved) return undefined;
    // A blob knows its size, so it is read without growing and copying a buffer.
    const bytes = new Uint8Array(await (await saved.blob()).arrayBuffer());
    return checksum(bytes) === saved.headers.get("Checksum") ? bytes : undefined;
  } catch {
    return undefined;
  }
}

export async function forgetSnapshot(): Promise<void> {
  await caches.delete(CACHE);
}

export async function saveSnapshot(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  await forgetSnapshot();
  const cache = await caches.open(CACHE);
  await cache.put(KEY, new Response(bytes, { headers: { Checksum: checksum(bytes) } }));
}

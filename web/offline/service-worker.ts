/** Caches the whole site. A release is used only once every file of it has arrived intact. */

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { BYPASS_CACHE, type CacheStatus, type Command } from "./messages";

interface SiteFile {
  url: string;
  revision: string | null;
  integrity: string;
  size: number;
}

/** The build writes SITE_FILES ahead of this script. */
declare const self: ServiceWorkerGlobalScope & { SITE_FILES: SiteFile[] };

const { scope } = self.registration;
// Other sites can share this origin. No cache but this one is ever touched.
const CACHE = `crux-rules:${new URL(scope).pathname}`;

let onStored: (key: string) => void = () => {};
let skipHttpCache = false;
const precache = new PrecacheController({
  cacheName: CACHE,
  plugins: [
    {
      requestWillFetch: async ({ request }) =>
        skipHttpCache ? new Request(request, { cache: "reload" }) : request,
      cacheDidUpdate: async ({ request }) => onStored(request.url),
      // A file lost from the cache may since have changed on the server, or find the disk full.
      // Workbox would then show an error, so fall back to the network.
      handlerDidError: async ({ request, event }) =>
        event.type === "fetch" ? fetch(request) : undefined,
    },
  ],
});
precache.addToCacheList(self.SITE_FILES);

async function broadcast(status: CacheStatus): Promise<void> {
  for (const client of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (client.url.startsWith(scope)) client.postMessage(status);
  }
}

/** The size of each file that is not in the cache, by its cache key. */
async function missingFiles(): Promise<Map<string, number>> {
  const keyed = self.SITE_FILES.map((file) => [precache.getCacheKeyForURL(file.url), file.size]);
  const missing = new Map(keyed as [string, number][]);
  for (const request of await (await caches.open(CACHE)).keys()) missing.delete(request.url);
  return missing;
}

const sum = (sizes: Map<string, number>) => [...sizes.values()].reduce((a, b) => a + b, 0);

async function check(): Promise<void> {
  await broadcast({ kind: "checked", missing: sum(await missingFiles()) });
}

const isDiskFull = (error: unknown) => (error as Error).name === "QuotaExceededError";

async function fillCache(): Promise<void> {
  // Workbox fills its cache only for an event of this type, and a repair needs the same.
  // It is a fake, because a real one would fail the install if the first attempt failed.
  const install = { type: "install", waitUntil: (work: Promise<unknown>) => work.catch(() => {}) };
  try {
    await precache.install(install as never);
  } catch (error) {
    if (isDiskFull(error)) throw error;
    // The HTTP cache saves a second download of Python, but can also be holding an error.
    skipHttpCache = true;
    await precache.install(install as never);
  } finally {
    skipHttpCache = false;
  }
}

async function download(): Promise<void> {
  try {
    const missing = await missingFiles();
    // A first download counts the files already cached, so its progress resumes where it stopped.
    const whole = self.SITE_FILES.reduce((bytes, file) => bytes + file.size, 0);
    const total = self.registration.active ? sum(missing) : whole;
    const report = () => broadcast({ kind: "progress", done: total - sum(missing), total });
    onStored = (key) => {
      missing.delete(key);
      void report();
    };
    await report();
    await fillCache();
  } catch (error) {
    await broadcast({ kind: "failed", diskFull: isDiskFull(error) });
    throw error;
  } finally {
    onStored = () => {};
  }
}

function cacheSite(): void {
  let repair: Promise<void> | undefined;

  self.addEventListener("install", (event) => event.waitUntil(download()));
  self.addEventListener("activate", (event) => {
    // A newer release that is still arriving shares the cache, and will delete old files itself.
    const cleaned = self.registration.installing ? Promise.resolve() : precache.activate(event);
    event.waitUntil(cleaned.then(() => self.clients.claim()));
  });
  self.addEventListener("message", (event) => {
    const command: Command = event.data;
    if (command === "activate") void self.skipWaiting();
    if (command === "check" && !repair) event.waitUntil(check());
    if (command === "repair") {
      repair ??= download()
        .then(check)
        .finally(() => {
          repair = undefined;
        });
      event.waitUntil(repair);
    }
  });

  registerRoute(
    ({ url }) => url.search === BYPASS_CACHE,
    ({ request }) => fetch(request).catch(() => Response.redirect(scope)),
  );
  registerRoute(
    new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/], cleanURLs: false }),
  );
  registerRoute(
    ({ url }) => precache.getCacheKeyForURL(`${url.origin}${url.pathname}/index.html`),
    async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
  );
  // Offline, an unknown page gets our 404, and an old tab learns that its Python is gone.
  registerRoute(
    ({ request, url }) => request.mode === "navigate" || url.href.startsWith(`${scope}assets/app/`),
    ({ request }) =>
      fetch(request).catch(async () => {
        const page = await precache.matchPrecache("404.html");
        return new Response(page?.body, { status: 404, headers: page?.headers });
      }),
  );
}

/** Under `mkdocs serve`, an earlier offline copy would hide the author's edits. */
function uninstall(): void {
  self.addEventListener("install", (event) => {
    event.waitUntil(caches.delete(CACHE));
    void self.skipWaiting();
  });
  self.addEventListener("activate", (event) => {
    const leave = async () => {
      await self.registration.unregister();
      for (const tab of await self.clients.matchAll({ type: "window" })) void tab.navigate(tab.url);
    };
    event.waitUntil(leave());
  });
}

if (self.SITE_FILES.length) cacheSite();
else uninstall();

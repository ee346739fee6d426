/** Caches the site. A release is used only once every file of the rules has arrived intact. */

import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { BYPASS_CACHE, type CacheStatus, type Command } from "./messages";
import { OwnersFiles, type SiteFile } from "./owners-files";

/** The build writes SITE_FILES ahead of this script. */
declare const self: ServiceWorkerGlobalScope & { SITE_FILES: SiteFile[] };

const { scope } = self.registration;
// Other sites can share this origin. No cache but this one is ever touched.
const CACHE = `crux-rules:${new URL(scope).pathname}`;

let onStored: (key: string) => void = () => {};
let skipHttpCache = false;
let isSavingAll = false;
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
const RULES = self.SITE_FILES.filter((file) => !file.owners);
const AT_ONCE = self.SITE_FILES.filter((file) => file.owners !== "on-request");
precache.addToCacheList(RULES);
const owners = new OwnersFiles(
  self.SITE_FILES.filter((file) => file.owners),
  CACHE,
);

const keyOf = (file: SiteFile) =>
  file.owners ? owners.keyOf(file) : (precache.getCacheKeyForURL(file.url) as string);

async function broadcast(status: CacheStatus): Promise<void> {
  for (const client of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (client.url.startsWith(scope)) client.postMessage(status);
  }
}

/** Those of the files that are not in the cache, by their cache keys. */
async function missingOf(files: SiteFile[]): Promise<Map<string, SiteFile>> {
  const missing = new Map(files.map((file) => [keyOf(file), file]));
  for (const request of await (await caches.open(CACHE)).keys()) missing.delete(request.url);
  return missing;
}

const sum = (files: Iterable<SiteFile>) => [...files].reduce((bytes, { size }) => bytes + size, 0);

async function check(): Promise<void> {
  const missing = [...(await missingOf(self.SITE_FILES)).values()];
  const unsaved = missing.filter((file) => file.owners);
  await broadcast({
    kind: "checked",
    missing: sum(missing) - sum(unsaved),
    unsaved: { files: unsaved.length, bytes: sum(unsaved), saving: isSavingAll },
  });
}

/** A file that the host will not serve is passed over. Only a lost connection is an error. */
async function saveOwners(files: SiteFile[], onSaved: (key: string) => unknown): Promise<void> {
  for (const [key, file] of await missingOf(files.filter((each) => each.owners))) {
    if (await owners.save(file)) await onSaved(key);
    else await fetch(location.href, { cache: "no-store" });
  }
}

async function saveAll(): Promise<void> {
  isSavingAll = true;
  await check();
  // The count of unsaved files tells the reader of any failure.
  await saveOwners(owners.all, check).catch(() => {});
  isSavingAll = false;
  await check();
}

/** That includes a large file, or a note, that the owner has since hidden. */
async function deleteOldFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keys = new Set(self.SITE_FILES.map(keyOf));
  for (const request of await cache.keys()) if (!keys.has(request.url)) await cache.delete(request);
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
    const missing = await missingOf(AT_ONCE);
    // A first download counts the files already cached, so its progress resumes where it stopped.
    const total = sum(self.registration.active ? missing.values() : AT_ONCE);
    const report = () =>
      broadcast({ kind: "progress", done: total - sum(missing.values()), total });
    onStored = (key) => {
      missing.delete(key);
      void report();
    };
    await report();
    await fillCache();
    await saveOwners(AT_ONCE, onStored);
  } catch (error) {
    await broadcast({ kind: "failed", diskFull: isDiskFull(error) });
    throw error;
  } finally {
    onStored = () => {};
  }
}

function cacheSite(): void {
  let repair: Promise<void> | undefined;
  let retry: Promise<void> | undefined;

  self.addEventListener("install", (event) => event.waitUntil(download()));
  self.addEventListener("activate", (event) => {
    // A newer release that is still arriving shares the cache, and will delete old files itself.
    const cleaned = self.registration.installing ? Promise.resolve() : deleteOldFiles();
    event.waitUntil(cleaned.then(() => self.clients.claim()));
  });
  self.addEventListener("message", (event) => {
    const command: Command = event.data;
    if (command === "activate") void self.skipWaiting();
    if (command === "check" && !repair) event.waitUntil(check());
    if (command === "save-all" && !isSavingAll) event.waitUntil(saveAll());
    if (command === "retry") {
      retry ??= saveOwners(AT_ONCE, check).finally(() => {
        retry = undefined;
      });
      event.waitUntil(retry);
    }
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
    ({ url }) => owners.at(url),
    ({ url, event }) => owners.respond(owners.at(url) as SiteFile, event as FetchEvent),
  );
  registerRoute(
    ({ url }) => {
      const page = new URL(`${url.origin}${url.pathname}/index.html`);
      return precache.getCacheKeyForURL(page.href) ?? owners.at(page);
    },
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

/** Messages between a page and the service worker, which may be from different releases. */

/** The worker ignores "keep-alive", but any message stops the browser from shutting it down. */
export type Command = "check" | "repair" | "activate" | "keep-alive";

/** With this query, an address is fetched from the server and not from the cache. */
export const BYPASS_CACHE = "?moved";

/** Sizes are gzipped bytes. */
export type CacheStatus =
  | { kind: "checked"; missing: number }
  | { kind: "progress"; done: number; total: number }
  | { kind: "failed"; diskFull: boolean };

/** Messages between a page and the service worker, which may be from different releases. */

/**
 * "retry" is for the owner's files that could not be saved, and "save-all" for the large ones too.
 * The worker ignores "keep-alive", but any message stops the browser from shutting it down.
 */
export type Command = "check" | "repair" | "retry" | "save-all" | "activate" | "keep-alive";

/** With this query, an address is fetched from the server and not from the cache. */
export const BYPASS_CACHE = "?moved";

/** The owner's files that are not in the cache. */
export interface Unsaved {
  files: number;
  bytes: number;
  saving: boolean;
}

/** Sizes are gzipped bytes. */
export type CacheStatus =
  | { kind: "checked"; missing: number; unsaved?: Unsaved }
  | { kind: "progress"; done: number; total: number }
  | { kind: "failed"; diskFull: boolean };

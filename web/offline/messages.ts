/** What a page and the service worker say to each other. Old pages talk to new workers. */

/** "carry-on" asks for nothing. Hearing it is what keeps the worker running. */
export type Command = "check" | "repair" | "activate" | "carry-on";

/** With this query, an address is fetched from the server and not from the kept copy. */
export const PAST_THE_COPY = "?moved";

/** Sizes are gzipped bytes. */
export type News =
  | { kind: "checked"; missing: number }
  | { kind: "progress"; done: number; total: number }
  | { kind: "failed"; diskFull: boolean };

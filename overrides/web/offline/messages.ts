/** What a page and the service worker say to each other. Old pages talk to new workers. */

export type Command = "check" | "repair" | "activate";

/** Sizes are gzipped bytes. */
export type News =
  | { kind: "checked"; missing: number }
  | { kind: "progress"; done: number; total: number }
  | { kind: "failed"; diskFull: boolean };

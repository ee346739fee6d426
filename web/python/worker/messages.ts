/** What the worker tells the page. It answers requests in order, each with a `reply` or an `error`. */

export type WorkerMessage =
  /** The worker holds this Web Lock for as long as it lives. */
  | { kind: "alive"; lock: string }
  | { kind: "progress"; share: number }
  | { kind: "ready"; fromSnapshot: boolean }
  | { kind: "kept" }
  | { kind: "failed"; gone: boolean }
  | { kind: "reply"; json: string; heap: number }
  | { kind: "error"; reason: string };

/** Preact hooks for views that follow something outside Preact. */

import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Emitter } from "./emitter";

export function useRedraw(): () => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return redraw;
}

/** Starts something that lasts until its signal aborts: on unmounting, or when `inputs` change. */
export function useWhileShown(start: (signal: AbortSignal) => void, inputs: unknown[] = []): void {
  useLayoutEffect(() => {
    const shown = new AbortController();
    start(shown.signal);
    return () => shown.abort();
  }, inputs);
}

/** Redraws the view after each event that `matters`. */
export function useEmitter<Value>(emitter: Emitter<Value>, matters = (_: Value) => true): void {
  const redraw = useRedraw();
  useWhileShown((signal) => emitter.on((value) => matters(value) && redraw(), signal));
}

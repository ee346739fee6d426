/** Keeps a Preact view in step with the store. */

import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Card } from "../card";
import * as store from "./store";

export function useRedraw(): () => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return redraw;
}

/** Starts something that lasts until its signal ends: with the view, or when `inputs` change. */
export function useWhileShown(start: (signal: AbortSignal) => void, inputs: unknown[] = []): void {
  useLayoutEffect(() => {
    const shown = new AbortController();
    start(shown.signal);
    return () => shown.abort();
  }, inputs);
}

/** The view is drawn again when this card changes, and for no other. */
export function useCard(id: string | undefined): Card | undefined {
  const redraw = useRedraw();
  useLayoutEffect(() => (id ? store.watch(id, redraw) : undefined), [id]);
  return store.find(id);
}

/** The view is drawn again after each change that `matters`, so keep it small. */
export function useCards(matters: (changes: store.Changes) => boolean = () => true): Card[] {
  const redraw = useRedraw();
  useWhileShown((signal) => store.onChange((changes) => matters(changes) && redraw(), signal));
  return store.cards();
}

/** Keeps a Preact view in step with the store. */

import { useLayoutEffect } from "preact/hooks";
import { useEmitter, useRedraw } from "../../ui/hooks";
import type { Card } from "../card";
import * as store from "./store";

/** The view is drawn again when this card changes, and for no other. */
export function useCard(id: string | undefined): Card | undefined {
  const redraw = useRedraw();
  useLayoutEffect(() => (id ? store.watch(id, redraw) : undefined), [id]);
  return store.find(id);
}

/** The view is drawn again after each change that `matters`, so keep it small. */
export function useCards(matters?: (changes: store.Changes) => boolean): Card[] {
  useEmitter(store.changed, matters);
  return store.cards();
}

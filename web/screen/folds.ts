/** Which cards are open and which groups are folded. It stays on this device. */

import { groupKey } from "../campaign/card";
import * as storage from "../campaign/store/storage";
import * as store from "../campaign/store/store";
import { Emitter } from "../ui/emitter";

const KEY = "folds";

let flipped: Set<string> | undefined;

/** The folds that are not as they start: cards start shut, and groups open. */
function flippedFolds(): Set<string> {
  if (!flipped) {
    const kept = storage.readJson(KEY);
    flipped = new Set(Array.isArray(kept) ? kept : []);
  }
  return flipped;
}

function flip(name: string, isFlipped: boolean): void {
  const folds = flippedFolds();
  if (folds.has(name) === isFlipped) return;
  if (isFlipped) folds.add(name);
  else folds.delete(name);
  storage.write(KEY, JSON.stringify([...folds]));
}

export const isCardOpen = (id: string) => flippedFolds().has(`card ${id}`);
export const keepCardOpen = (id: string, open: boolean) => flip(`card ${id}`, open);
export const isGroupOpen = (key: string) => !flippedFolds().has(`group ${key}`);
export const keepGroupOpen = (key: string, open: boolean) => flip(`group ${key}`, !open);

export const revealed = new Emitter();

/** Once it has been drawn, opens a card, brings it into view and gives part of it the focus. */
export function reveal(id: string, part = "summary"): void {
  const card = store.find(id);
  if (!card) return;
  keepCardOpen(id, true);
  keepGroupOpen(groupKey(card.group), true);
  revealed.emit();
  requestAnimationFrame(() => {
    const element = document.getElementById(`card-${id}`);
    for (const fold of [element?.closest("details"), element?.querySelector("details")]) {
      if (fold) fold.open = true;
    }
    element?.scrollIntoView({ block: "nearest" });
    element?.querySelector<HTMLElement>(part)?.focus({ preventScroll: true });
  });
}

/** Deletes cards, with Undo. */

import { toast } from "../toast";
import { type Card, cardCount, quoted } from "./card";
import * as store from "./store";

/** Newest last. Undo takes back one deletion at a time, so that a second loses nothing. */
const deletions: Card[][] = [];

function offerUndo(): void {
  const cards = deletions.at(-1) ?? [];
  const [first] = cards;
  if (!first) return;
  const act = () => {
    deletions.pop();
    cards.forEach(store.put);
    offerUndo();
    // By then the card has been drawn.
    queueMicrotask(() => document.querySelector<HTMLElement>(`#card-${first.id} button`)?.focus());
  };
  const what = cards.length > 1 ? cardCount(cards.length) : quoted(first);
  toast(`Deleted ${what}`, { label: "Undo", act });
}

export function discard(cards: Card[]): void {
  deletions.push(cards.flatMap(({ id }) => store.find(id) ?? []));
  for (const { id } of cards) store.remove(id);
  offerUndo();
  document.querySelector<HTMLElement>(".toasts button")?.focus({ preventScroll: true });
}

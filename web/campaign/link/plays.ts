/** Records what a voyage, sea fight or battle has done, as its one entry in each thing's history. */

import type { LinkedView, SlotView } from "../../python/protocol";
import type { Entry, WorkedCard } from "../card";
import { withEntry, withoutEntry } from "../history";
import { same } from "../merge/versions";
import * as store from "../store/store";

export interface Play {
  card: WorkedCard;
  /** The entry as the page now has it, and as the card has it, if it has been recorded. */
  entry: Pick<Entry, "id" | "source" | "by">;
  recorded?: Entry;
  /** Whether recording it would change the card. */
  isDue: boolean;
}

export function playOf(view: LinkedView | undefined, slot: SlotView, card: WorkedCard) {
  const played = view?.played.find((each) => each.slot === slot.key);
  if (!played) return undefined;
  const recorded = card.history.findLast(({ id }) => id === played.id);
  const entry = { id: played.id, source: view?.card?.name ?? "", by: played.by };
  return { card, entry, recorded, isDue: !same(recorded?.by ?? {}, entry.by) } satisfies Play;
}

export const historyWith = ({ history }: WorkedCard, { id, source, by }: Play["entry"]) =>
  withEntry(history, id, source, by);

/** Gives the function that takes it back. */
export function record({ card, entry, recorded }: Play): () => void {
  store.change(card, (now) => ({ history: historyWith(now, entry) }));
  return () =>
    store.change(card, (now) => ({
      history: recorded ? historyWith(now, recorded) : withoutEntry(now.history, entry.id),
    }));
}

/** Records what a voyage, sea fight or battle has done, as its one entry in each thing's history. */

import type { LinkedView, SlotView } from "../../python/protocol";
import type { Entry, WorkedCard } from "../card";
import { withEntry, withoutEntry } from "../history";
import { same } from "../merge/versions";
import * as store from "../store/store";
import type { Question } from "./address";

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

const isSamePlay = (a?: string, b?: string) => a && a.split(".")[0] === b?.split(".")[0];

/** A saved voyage or battle keeps up with its play, so that reopening it takes nothing back. */
export function keepSavedUpToDate({ inputs, card: editing }: Question): void {
  for (const card of store.cards()) {
    if (card.kind !== "calculator") continue;
    // One of format 2 has no name for its play, which has just been given one with a dot.
    const isUnnamed = card.id === editing && !card.inputs.play && card.inputs.rolls;
    const follows =
      isSamePlay(card.inputs.play, inputs.play) || (isUnnamed && inputs.play?.includes("."));
    if (follows && !same(card.inputs, inputs)) store.change(card, () => ({ inputs }));
  }
}

/** Gives the function that takes it back. */
export function record({ card, entry, recorded }: Play): () => void {
  store.change(card, (now) => ({ history: historyWith(now, entry) }));
  return () =>
    store.change(card, (now) => ({
      history: recorded ? historyWith(now, recorded) : withoutEntry(now.history, entry.id),
    }));
}

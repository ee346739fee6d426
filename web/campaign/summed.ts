/** A character as the sheet tells Python of them. */

import { MADE, type SavedThing } from "../python/protocol";
import type { WorkedCard } from "./card";
import { moved } from "./state";
import * as store from "./store/store";
import { inPlay } from "./things";

/** With its history added up into one entry, so that a tap costs no more late in a campaign. */
export function summed(card: WorkedCard): SavedThing {
  const totals = [...moved(card)].map(([key, { tracker, value }]) => [key, value - tracker.start]);
  const sum = { id: "", at: 0, source: "", by: Object.fromEntries(totals) };
  // A skill rises once for each award of IP, so Python needs the build's edits since the last.
  const since = card.history.slice(card.history.findLastIndex(({ by }) => (by.ip ?? 0) > 0) + 1);
  const edits = since.flatMap(({ inputs }) => (inputs ? { ...sum, by: {}, inputs } : []));
  const last_harm = card.history.findLast(({ by, asked }) => by.hp || asked?.[0] === "rest");
  return { ...inPlay(card), history: [sum, ...edits], is_summed: true, last_harm };
}

/** For a card that lacks some of its entries. Its items stand as if those had never been made. */
export function summedThen(card: WorkedCard): SavedThing {
  const later = new Set((store.find(card.id) as WorkedCard).history.map(({ id }) => id));
  for (const { id } of card.history) later.delete(id);
  const then = (items?: SavedThing[]) =>
    items
      ?.filter(({ id }) => !later.has(MADE + id))
      .map((item) => ({ ...item, history: item.history.filter(({ id }) => !later.has(id)) }));
  const thing = summed(card);
  return { ...thing, made: then(thing.made), held: then(thing.held) };
}

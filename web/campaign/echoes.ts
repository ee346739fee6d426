/** An entry that changes other cards too, as drinking a potion spends its card's charge. */

import type { SavedThing } from "../python/protocol";
import { type Entry, isWorked, type WorkedCard } from "./card";
import { withEntry, withoutEntry } from "./history";
import * as store from "./store/store";

/** Like `store.change`. Each card in an entry's `others` gains or loses an entry of the same id. */
export function changeWithEchoes(
  card: WorkedCard,
  id: string,
  edit: (now: WorkedCard) => Partial<WorkedCard>,
): void {
  const entryNow = (): Entry | undefined =>
    [store.find(card.id)].find(isWorked)?.history.findLast((entry) => entry.id === id);
  const was = entryNow();
  store.change(card, edit);
  const now = entryNow();
  for (const key of Object.keys({ ...was?.others, ...now?.others })) {
    const [other, by] = [store.find(key), now?.others?.[key]];
    if (!isWorked(other)) continue;
    store.change(other, ({ history }) => ({
      history: now && by ? withEntry(history, id, now.source, by) : withoutEntry(history, id),
    }));
  }
}

/** A character whose items stand as if the entry with this id had never been made. */
export function withoutEchoes(thing: SavedThing, id: string): SavedThing {
  const without = (item: SavedThing) => ({ ...item, history: withoutEntry(item.history, id) });
  return { ...thing, made: thing.made?.map(without), held: thing.held?.map(without) };
}

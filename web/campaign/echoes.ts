/** An entry that changes other cards too, as drinking a potion spends its card's charge. */

import { isWorked, type WorkedCard } from "./card";
import { withEntry, withoutEntry } from "./history";
import { same } from "./merge/versions";
import * as store from "./store/store";

/** Like `store.change`. Each card in an entry's `others` gains or loses an entry of the same id. */
export function changeWithEchoes(
  card: WorkedCard,
  edit: (now: WorkedCard) => Partial<WorkedCard>,
): void {
  function echoing() {
    const history = [store.stored(card.id)].find(isWorked)?.history ?? [];
    return new Map(history.filter(({ others }) => others).map((entry) => [entry.id, entry]));
  }
  const before = echoing();
  store.change(card, edit);
  const after = echoing();
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    const [was, now] = [before.get(id), after.get(id)];
    if (same(was?.others, now?.others)) continue;
    for (const key of Object.keys({ ...was?.others, ...now?.others })) {
      const [other, by] = [store.find(key), now?.others?.[key]];
      if (!isWorked(other)) continue;
      store.change(other, ({ history }) => ({
        history: now && by ? withEntry(history, id, now.source, by) : withoutEntry(history, id),
      }));
    }
  }
}

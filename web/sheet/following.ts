/** When an old entry is mended or removed, the wounds and rests that came after it follow again. */

import { renewed } from "../campaign/answers";
import type { Entry, WorkedCard } from "../campaign/card";
import { isEarlier } from "../campaign/history";
import { isBelonging } from "../campaign/merge/histories";
import { same } from "../campaign/merge/versions";
import { moved } from "../campaign/state";
import * as store from "../campaign/store/store";
import { runtime } from "../python/runtime";
import { freshSeed } from "../ui/dom";
import { summed } from "./summed";

/** These have no dialog, so only their amounts can be mended. */
export const WITHOUT_DIALOG = ["round", "wake", "cheat-death"];
/** What comes of these rests on how hurt the character was. */
export const FOLLOWING = ["hit", "rest", "treat", "receive", ...WITHOUT_DIALOG];

/** The card as it stood before this entry. */
const until = (card: WorkedCard, history: Entry[], entry: Entry) => ({
  ...card,
  history: history.filter((each) => isEarlier(each, entry)),
});

const health = (card: WorkedCard) =>
  Object.fromEntries(
    [...moved(card)].flatMap(([key, { tracker, value }]) =>
      isBelonging(key) || value === tracker.start ? [] : [[key, value]],
    ),
  );

/** `was` is the history before `changed` changed. Gives the entries that could no longer happen. */
export async function followAgain(id: string, was: Entry[], changed: Entry): Promise<Entry[]> {
  const follows = (it: Entry) => isEarlier(changed, it) && FOLLOWING.includes(it.asked?.[0] ?? "");
  const card = was.some(follows) && (await renewed(id));
  if (!card) return [];
  const [again, misfits] = [new Map<string, Entry>(), [] as Entry[]];
  const followed = (history: Entry[]) => history.map((entry) => again.get(entry.id) ?? entry);
  for (const entry of card.history.filter(follows)) {
    const from = until(card, followed(card.history), entry);
    // From here on, all is as it was.
    if (same(health(from), health(until(card, was, entry)))) break;
    const [dialog, values] = entry.asked as NonNullable<Entry["asked"]>;
    const question = { dialog, values, seed: freshSeed(), pressed: "ok" };
    const acted = await runtime.ask("act", { card: summed(from), question, real_dice: false });
    if (!acted.done) misfits.push(entry);
    else if (!same(acted.done.by, entry.by)) {
      const asked: Entry["asked"] = [dialog, acted.again?.values ?? values];
      again.set(entry.id, { ...entry, by: acted.done.by, asked });
    }
  }
  if (again.size) store.change(card, ({ history }) => ({ history: followed(history) }));
  return misfits;
}

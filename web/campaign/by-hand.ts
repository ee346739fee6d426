/** Sets a card's number by hand. A run of taps on one number is one entry in its history. */

import { randomId } from "../ui/dom";
import type { WorkedCard } from "./card";
import { changesToSet, withEntry, withoutEntry } from "./history";
import { gaugeOf } from "./state";

export const BY_HAND = "By hand";
const LONGEST_PAUSE_MS = 30_000;

let run = { card: "", key: "", entry: "", time: 0 };

/** A number that has been typed and entered is a change of its own. */
export function endRun(): void {
  run.entry = "";
}

/** An edit for `store.change`. `to` is given the number as it stands when the edit is applied. */
export const setByHand =
  (key: string, to: (value: number) => number) =>
  (card: WorkedCard): Pick<WorkedCard, "history"> => {
    const time = performance.now();
    const goesOn =
      run.card === card.id &&
      run.key === key &&
      card.history.at(-1)?.id === run.entry &&
      time - run.time < LONGEST_PAUSE_MS;
    const entry = goesOn ? run.entry : randomId();
    // An edit may be tried for a maker's approval, and never applied. The run then ends.
    run = { card: card.id, key, entry, time };
    const before = goesOn ? withoutEntry(card.history, entry) : card.history;
    const wanted = to(gaugeOf(card, key)?.value ?? 0);
    const by = changesToSet({ figures: card.figures, history: before }, key, wanted);
    return {
      history: Object.keys(by).length ? withEntry(card.history, entry, BY_HAND, by) : before,
    };
  };

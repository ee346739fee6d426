/** A character as the sheet tells Python of them. */

import type { WorkedCard } from "../campaign/card";
import { moved } from "../campaign/state";
import { inPlay } from "../campaign/things";
import type { SavedThing } from "../python/protocol";

/** With its history added up into one entry, so that a tap costs no more late in a campaign. */
export function summed(card: WorkedCard): SavedThing {
  const totals = [...moved(card)].map(([key, { tracker, value }]) => [key, value - tracker.start]);
  const history = [{ id: "", at: 0, source: "", by: Object.fromEntries(totals) }];
  // A skill rises once for each award of IP, so Python needs the purchases since the last.
  const since = card.history.slice(card.history.findLastIndex(({ by }) => (by.ip ?? 0) > 0) + 1);
  const raises = since.filter(({ inputs }) => inputs?.raises);
  // Without these, it would take the PP for the items that they made a second time.
  const paid = card.history.filter(({ id }) => id.startsWith("made-"));
  const marks = [...paid, ...raises].map((entry) => ({ ...entry, by: {} }));
  return { ...inPlay(card), history: [...history, ...marks] };
}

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
  const raises = since.flatMap((entry) => (entry.inputs?.raises ? { ...entry, by: {} } : []));
  return { ...inPlay(card), history: [...history, ...raises] };
}

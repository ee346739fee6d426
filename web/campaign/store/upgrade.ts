/** Opens cards of formats 1 and 2, which kept where each number stood and had no history. */

import type { Figures, Tracker } from "../../python/protocol";
import { type Answer, type Entry, isWorked, own, type Stored } from "../card";
import { oldestFirst } from "../history";
import { clockOf } from "../merge/versions";

const TRACKED = "tracked.";

/** Older releases cached figures in another shape. A Shaper's ledger had the last word on PP. */
export function upgradeAnswer<Kind extends Answer>(answer: Kind): Kind {
  const { figures, ledger } = answer;
  if (!figures || Array.isArray(figures.offers)) return answer;
  const blank = { slot: "", optional: false, ends: [], starts: [] };
  const tracker = (old: Tracker): Tracker => ({
    ...blank,
    ...(ledger?.trackers.find(({ name }) => name === old.name) ?? old),
    condition: old.name === "wounded",
  });
  const upgraded = (old: Figures, trackers: Tracker[]): Figures => {
    const offers = Object.keys(old.offers ?? {}) as Figures["offers"];
    return { ...old, trackers, creatures: [], offers };
  };
  return {
    ...answer,
    figures: upgraded(figures, figures.trackers.map(tracker)),
    ...(ledger && { ledger: upgraded(ledger, []) }),
  };
}

/**
 * Each number that had moved becomes an entry, with the id and the clock that every device gives
 * it, so that copies still merge as they would have.
 */
export function upgradeCard(old: Stored): Stored {
  const clocks = Object.entries(old.edits ?? {});
  const renamed = clocks.map(([field, clock]) => [
    field.replace(/^tracked\./, "history.was-"),
    clock,
  ]);
  if (!isWorked(old)) return old.edits ? { ...old, edits: Object.fromEntries(renamed) } : old;
  const {
    tracked,
    edits: _,
    ...card
  } = upgradeAnswer(old) as typeof old & { tracked: Entry["by"] };
  const trackers = card.figures?.trackers ?? [];
  const history = Object.entries(tracked).map(([name, value]): Entry => {
    const clock = clockOf(name, { value, clock: own(old.edits, TRACKED + name) });
    const entry = { id: `was-${name}`, at: 0, source: "Earlier play", clock };
    const tracker = trackers.find((each) => each.name === name);
    // Only Python knows where the number started, or can share a group's among its creatures.
    if (!tracker || trackers.some((each) => each.name === "count")) {
      return { ...entry, by: {}, was: { [name]: value } };
    }
    const amount = Math.min(tracker.high, Math.max(tracker.low, value)) - tracker.start;
    return { ...entry, by: amount ? { [name]: amount } : {} };
  });
  const edits = renamed.filter(([field]) => !history.some(({ id }) => field === `history.${id}`));
  return {
    ...card,
    history: oldestFirst(history),
    ...(edits.length > 0 && { edits: Object.fromEntries(edits) }),
  };
}

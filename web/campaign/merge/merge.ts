/** Merges two copies of a card, field by field. It knows nothing of the page or of storage. */

import type { Card, Entry, Gone } from "../card";
import {
  clockOf,
  covers,
  type Field,
  type Fields,
  fieldIn,
  fieldsOf,
  isAfter,
  joined,
  namesIn,
  same,
  ticked,
  withFields,
} from "./edits";

export type Side = "mine" | "theirs";
/** Settles a field that both changed. "deleted" is asked when one edited what the other deleted. */
export type Choose = (field: string) => Side;

const clockIn = (fields: Fields, name: string) => clockOf(name, fieldIn(fields, name));

/** Whether `kept` has an edit that whoever deleted the card had not seen. A move is none. */
const hasUnseenEdit = (kept: Fields, deleted: Fields) =>
  [...kept.keys()].some(
    (name) => name !== "order" && !covers(clockIn(deleted, name), clockIn(kept, name)),
  );

/** A choice is an edit that has seen both copies, so no other device is asked it again. */
function settled(name: string, mine: Field, theirs: Field, side: Side, device: string): Field {
  const clock = ticked(joined(clockOf(name, mine), clockOf(name, theirs)), device);
  return { value: (side === "mine" ? mine : theirs).value, clock };
}

/** Nothing, if the two conflict. */
function agreed(name: string, mine: Field, theirs: Field): Field | undefined {
  const [a, b] = [clockOf(name, mine), clockOf(name, theirs)];
  if (isAfter(a, b)) return mine;
  if (isAfter(b, a)) return theirs;
  const clock = mine.clock || theirs.clock ? joined(a, b) : undefined;
  if (same(mine.value, theirs.value)) return { value: mine.value, clock };
  // Nobody has moved the card: format 1 numbered cards afresh as it imported them.
  if (name === "order" && !clock)
    return { value: Math.min(Number(mine.value), Number(theirs.value)) };
}

function mergeCards(mine: Card, theirs: Card, device: string, choose: Choose): Card {
  const [here, there] = [fieldsOf(mine), fieldsOf(theirs)];
  const [kept, deleted] = mine.deleted ? [there, here] : [here, there];
  const isContested = mine.deleted !== theirs.deleted && hasUnseenEdit(kept, deleted);
  const fields: Fields = new Map();
  for (const name of namesIn(here, there)) {
    const [a, b] = [fieldIn(here, name), fieldIn(there, name)];
    let field = agreed(name, a, b);
    if (name === "deleted" && field?.value && isContested) field = undefined;
    fields.set(name, field ?? settled(name, a, b, choose(name), device));
  }
  return withFields(mine, fields);
}

/** What is left of a card once both have erased it, or seen it erased. */
function bothGone(gone: Gone, other: Entry): Gone {
  const [first, second] = [fieldsOf(gone), fieldsOf(other)];
  const clocks = [...namesIn(first, second)]
    .map((name) => [name, joined(clockIn(first, name), clockIn(second, name))])
    .filter(([, clock]) => !same(clock, {}));
  return { ...gone, edits: Object.fromEntries(clocks) };
}

/** An erased card has no fields to offer, so the other copy is kept whole or not at all. */
function mergeErased(gone: Gone, card: Card, device: string, keeps: () => boolean): Entry {
  const [erased, fields] = [fieldsOf(gone), fieldsOf(card)];
  if (isAfter(clockIn(fields, "deleted"), clockIn(erased, "deleted"))) return card;
  if (card.deleted || !hasUnseenEdit(fields, erased)) return bothGone(gone, card);
  const chosen = keeps() ? card : bothGone(gone, card);
  const deleted = ticked(joined(clockIn(fields, "deleted"), clockIn(erased, "deleted")), device);
  return { ...chosen, edits: { ...chosen.edits, deleted } };
}

/** The result has no figures: whoever stores it decides whose to keep. */
export function merge(
  mine: Entry | undefined,
  theirs: Entry,
  device: string,
  choose: Choose,
): Entry {
  if (!mine) return theirs;
  if (mine.kind === "gone") {
    if (theirs.kind === "gone") return bothGone(mine, theirs);
    return mergeErased(mine, theirs, device, () => choose("deleted") === "theirs");
  }
  if (theirs.kind !== "gone") return mergeCards(mine, theirs, device, choose);
  return mergeErased(theirs, mine, device, () => choose("deleted") === "mine");
}

/**
 * A card that comes back from being erased may have older clocks than this device has used for it.
 * The device must then count under a new name, or its next edit would pass for an old one.
 */
export const windsBack = (before: Entry | undefined, after: Entry) =>
  before?.kind === "gone" && after.kind !== "gone";

const sameField = (name: string, a: Field, b: Field) =>
  same(a.value, b.value) &&
  covers(clockOf(name, a), clockOf(name, b)) &&
  covers(clockOf(name, b), clockOf(name, a));

export function isSameEntry(a: Entry | undefined, b: Entry | undefined): boolean {
  if (!a || !b) return a === b;
  const [first, second] = [fieldsOf(a), fieldsOf(b)];
  return (
    a.kind === b.kind &&
    [...namesIn(first, second)].every((name) =>
      sameField(name, fieldIn(first, name), fieldIn(second, name)),
    )
  );
}

/** Takes back the merge that turned `before` into `after`, but no edit that was made since. */
export function unmerge(before: Entry | undefined, after: Entry, now: Entry): Entry | undefined {
  if (isSameEntry(after, now)) return before;
  if (!before || [before, after, now].some(({ kind }) => kind === "gone")) return now;
  const [old, merged, present] = [fieldsOf(before), fieldsOf(after), fieldsOf(now)];
  const fields: Fields = new Map();
  for (const name of namesIn(present, old)) {
    const isUntouched = sameField(name, fieldIn(merged, name), fieldIn(present, name));
    fields.set(name, fieldIn(isUntouched ? old : present, name));
  }
  return withFields(now, fields);
}

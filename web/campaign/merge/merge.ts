/** Merges two copies of a card, field by field. It knows nothing of the page or of storage. */

import {
  type Answer,
  type Card,
  isCharacter,
  isWorked,
  own,
  type Stored,
  shortHash,
  splitAnswer,
  type Tombstone,
} from "../card";
import { type Choose, mergeHistories } from "./histories";
import {
  clockOf,
  covers,
  edited,
  type Field,
  type Fields,
  fieldIn,
  fieldsOf,
  GOES_WITH,
  HISTORY,
  isAfter,
  joined,
  MIGRATION,
  namesIn,
  same,
  ticked,
  withFields,
} from "./versions";

const clockIn = (fields: Fields, name: string) => clockOf(name, fieldIn(fields, name));

/** Whether `kept` has an edit that whoever deleted the card had not seen. A move is none. */
const hasUnseenEdit = (kept: Fields, deleted: Fields) =>
  [...kept.keys()].some(
    (name) => name !== "order" && !covers(clockIn(deleted, name), clockIn(kept, name)),
  );

/** A choice is an edit that has seen both copies, so no other device is asked it again. */
function settled(name: string, mine: Field, theirs: Field, device: string, choose: Choose): Field {
  const clock = ticked(joined(clockOf(name, mine), clockOf(name, theirs)), device);
  const values = [mine.value, theirs.value];
  const choice = choose({ field: name, about: shortHash(values) });
  // Only a note is offered both.
  if (choice === "both") return { value: values.filter(Boolean).join("\n\n"), clock };
  return { value: (choice === "mine" ? mine : theirs).value, clock };
}

/** The figures of whichever copy has the same build, to show until Python has been asked again. */
function withAnswer<Kind extends Stored>(card: Kind, ...copies: (Stored | undefined)[]): Kind {
  if (!isWorked(card)) return card;
  const answered = copies.filter(isWorked).filter(({ figures }) => figures);
  const source = answered.find(({ inputs }) => same(inputs, card.inputs)) ?? answered[0];
  return source ? { ...card, ...splitAnswer(source)[1] } : card;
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

function mergeCards(
  mine: Card,
  theirs: Card,
  device: string,
  choose: Choose,
  hasRivalFights: boolean,
): Card {
  const [here, there] = [fieldsOf(mine), fieldsOf(theirs)];
  const [kept, deleted] = mine.deleted ? [there, here] : [here, there];
  const isContested = mine.deleted !== theirs.deleted && hasUnseenEdit(kept, deleted);
  const fields: Fields = new Map();
  for (const name of namesIn(here, there)) {
    if (name.startsWith(HISTORY) || own(GOES_WITH, name)) continue;
    const [a, b] = [fieldIn(here, name), fieldIn(there, name)];
    let field = agreed(name, a, b);
    if (name === "deleted" && field?.value && isContested) field = undefined;
    fields.set(name, field ?? settled(name, a, b, device, choose));
  }
  for (const [name, leader] of Object.entries(GOES_WITH)) {
    const [a, b] = [fieldIn(here, name), fieldIn(there, name)];
    const leads = (side: Fields) => same(fieldIn(side, leader).value, fields.get(leader)?.value);
    const field = agreed(name, a, b);
    const fits = field && leads(same(field.value, a.value) ? here : there);
    const isEither = field && same(a.value, b.value);
    fields.set(
      name,
      fits || isEither
        ? field
        : settled(name, a, b, device, () => (leads(here) ? "mine" : "theirs")),
    );
  }
  const { figures } = withAnswer(withFields(mine, fields), mine, theirs) as Answer;
  const thing = { figures, isCharacter: isCharacter(mine), hasRivalFights };
  const history = mergeHistories([here, there], thing, device, choose);
  return withAnswer(withFields(mine, new Map([...fields, ...history])), mine, theirs);
}

/** What is left of a card once both have erased it, or seen it erased. */
function bothGone(gone: Tombstone, other: Stored): Tombstone {
  const [first, second] = [fieldsOf(gone), fieldsOf(other)];
  const clocks = [...namesIn(first, second)]
    .map((name) => [name, joined(clockIn(first, name), clockIn(second, name))])
    .filter(([, clock]) => !same(clock, {}));
  return { ...gone, edits: Object.fromEntries(clocks) };
}

/** An erased card has no fields to offer, so the other copy is kept whole or not at all. */
function mergeErased(gone: Tombstone, card: Card, device: string, keeps: () => boolean): Stored {
  const [erased, fields] = [fieldsOf(gone), fieldsOf(card)];
  if (isAfter(clockIn(fields, "deleted"), clockIn(erased, "deleted"))) return card;
  if (card.deleted || !hasUnseenEdit(fields, erased)) return bothGone(gone, card);
  const chosen = keeps() ? card : bothGone(gone, card);
  const deleted = ticked(joined(clockIn(fields, "deleted"), clockIn(erased, "deleted")), device);
  return { ...chosen, edits: { ...chosen.edits, deleted } };
}

/** The field "deleted" is asked about when one side edited what the other deleted. */
export function merge(
  mine: Stored,
  theirs: Stored,
  device: string,
  choose: Choose,
  hasRivalFights = false,
): Stored {
  const keeps = (side: "mine" | "theirs") => () => choose({ field: "deleted", about: "" }) === side;
  if (mine.kind === "gone") {
    if (theirs.kind === "gone") return bothGone(mine, theirs);
    return mergeErased(mine, theirs, device, keeps("theirs"));
  }
  if (theirs.kind !== "gone") return mergeCards(mine, theirs, device, choose, hasRivalFights);
  return mergeErased(theirs, mine, device, keeps("mine"));
}

/** An older copy, as a new edit of the present one, so that it travels to other devices. */
export const restored = (now: Stored, older: Stored, device: string) =>
  withAnswer(edited(now, older, device), older, now);

/**
 * A card that comes back from being erased may have older clocks than this device has used for it.
 * The device must then count under a new name, or its next edit would pass for an old one.
 */
export const revivesErased = (before?: Stored, after?: Stored) =>
  before?.kind === "gone" && after?.kind !== "gone";

const sameField = (name: string, a: Field, b: Field) =>
  same(a.value, b.value) &&
  covers(clockOf(name, a), clockOf(name, b)) &&
  covers(clockOf(name, b), clockOf(name, a));

export function isSameCopy(a: Stored | undefined, b: Stored | undefined): boolean {
  if (!a || !b) return a === b;
  const [first, second] = [fieldsOf(a), fieldsOf(b)];
  return (
    a.kind === b.kind &&
    [...namesIn(first, second)].every((name) =>
      sameField(name, fieldIn(first, name), fieldIn(second, name)),
    )
  );
}

/** Whether the GM has left this field alone between one copy and a later one. */
function isUntouched(name: string, earlier: Fields, later: Fields): boolean {
  const edits = (fields: Fields) => ({ ...clockIn(fields, name), [MIGRATION]: 0 });
  return same(edits(earlier), edits(later));
}

/** Bringing a card up from an older format is no edit of the GM's. */
export function isUnedited(earlier: Stored | undefined, later: Stored | undefined): boolean {
  const [was, now] = [new Map(earlier && fieldsOf(earlier)), new Map(later && fieldsOf(later))];
  return (
    earlier?.kind === later?.kind && [...namesIn(was, now)].every((it) => isUntouched(it, was, now))
  );
}

/** Takes back the merge that turned `before` into `after`, but no edit that was made since. */
export function unmerge(before?: Stored, after?: Stored, now?: Stored): Stored | undefined {
  if (isUnedited(after, now)) return before && withAnswer(before, now, before);
  if (!before || !after || !now || [before, after, now].some(({ kind }) => kind === "gone"))
    return now;
  const [old, merged, present] = [fieldsOf(before), fieldsOf(after), fieldsOf(now)];
  const fields: Fields = new Map();
  for (const name of namesIn(present, old)) {
    fields.set(name, fieldIn(isUntouched(name, merged, present) ? old : present, name));
  }
  return withAnswer(withFields(now, fields), now, before);
}

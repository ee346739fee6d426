/**
 * A card as separate fields, each with a clock (a version vector) that counts its edits by device.
 * One copy of a field descends from another if its clock covers the other's. No time is involved.
 */

import {
  type Clock,
  type Entry,
  isRecord,
  isWorked,
  own,
  type Stored,
  shortHash,
  splitAnswer,
  type Tombstone,
  type WorkedCard,
} from "../card";
import { oldestFirst } from "../history";

/** Each of their entries is a field of its own, such as "inputs.masts". */
const NESTED = ["inputs", "uses"];
/** So is each entry of a history, which holds its own clock for as long as it exists. */
export const HISTORY = "history.";
/** Stands for the device in the edit that brings an older card up to date, which all make alike. */
export const MIGRATION = "migration";
/** Inputs that the GM never sees, each with the one that it makes sense beside. */
export const GOES_WITH: Record<string, string> = {
  "inputs.play": "inputs.rolls",
  "inputs.line_numbers": "inputs.line",
};
const NOT_FIELDS = ["id", "kind", "calculator", "edits"];

export interface Field<Value = unknown> {
  value: Value | undefined;
  /** Missing until its first edit. */
  clock?: Clock;
}

export type Fields = Map<string, Field>;

export function same(a: unknown, b: unknown): boolean {
  if (isRecord(a) && isRecord(b)) {
    return Object.keys({ ...a, ...b }).every((key) => same(own(a, key), own(b, key)));
  }
  // A fight's log is long, and changes its length at every tap.
  if (Array.isArray(a) && Array.isArray(b) && a.length !== b.length) return false;
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function fieldsOf(card: Stored): Fields {
  const fields: Fields = new Map();
  for (const [name, clock] of Object.entries(card.edits ?? {})) {
    fields.set(name, { value: undefined, clock });
  }
  const note = (name: string, value: unknown) => {
    if (value !== undefined) fields.set(name, { ...fields.get(name), value });
  };
  for (const [key, value] of Object.entries(splitAnswer(card)[0])) {
    if (NESTED.includes(key)) {
      for (const [part, each] of Object.entries(value ?? {})) note(`${key}.${part}`, each);
    } else if (key === "history" && isWorked(card)) {
      for (const { clock, ...rest } of card.history)
        fields.set(HISTORY + rest.id, { value: rest, clock });
    } else if (!NOT_FIELDS.includes(key)) note(key, value);
  }
  return fields;
}

/** The card of the same id and kind as `like` that has these fields. */
export function withFields<Kind extends Stored>(like: Kind, fields: Fields): Kind {
  const parts = new Map<string, unknown>(
    Object.entries(like).filter(([key]) => NOT_FIELDS.includes(key) && key !== "edits"),
  );
  const history: Entry[] = [];
  const nest = (key: string, part: string, value: unknown) =>
    Object.defineProperty(parts.get(key) ?? parts.set(key, {}).get(key), part, {
      value,
      enumerable: true,
    });
  if (isWorked(like)) parts.set("inputs", {});
  for (const [name, { value, clock }] of fields) {
    const key = NESTED.find((each) => name.startsWith(`${each}.`));
    if (value === undefined) continue;
    if (name.startsWith(HISTORY)) history.push({ ...(value as Entry), ...(clock && { clock }) });
    else if (key) nest(key, name.slice(key.length + 1), value);
    else parts.set(name, value);
  }
  if (isWorked(like)) parts.set("history", oldestFirst(history));
  for (const [name, { value, clock }] of fields) {
    if (clock && !(value && name.startsWith(HISTORY))) nest("edits", name, clock);
  }
  return Object.fromEntries(parts) as unknown as Kind;
}

export const fieldIn = <Value>(fields: Fields, name: string) =>
  (fields.get(name) ?? { value: undefined }) as Field<Value>;

export const namesIn = (...all: Fields[]) => new Set(all.flatMap((fields) => [...fields.keys()]));

/**
 * A field that was never edited counts as one edit by its own value. So two copies of a card of
 * format 1, which kept no history, agree where they are equal and conflict where they differ.
 */
export function clockOf(name: string, { value, clock }: Field): Clock {
  if (clock) return clock;
  const isBlank = value === undefined || value === "" || name === "order";
  return isBlank ? {} : { [`=${shortHash(value)}`]: 1 };
}

export const covers = (a: Clock, b: Clock) =>
  Object.entries(b).every(([device, count]) => (own(a, device) ?? 0) >= count);

export const isAfter = (a: Clock, b: Clock) => covers(a, b) && !covers(b, a);

export function joined(a: Clock, b: Clock): Clock {
  const later = Object.entries(b).filter(([device, count]) => count > (own(a, device) ?? 0));
  return { ...a, ...Object.fromEntries(later) };
}

export const ticked = (clock: Clock, device: string): Clock => ({
  ...clock,
  [device]: (own(clock, device) ?? 0) + 1,
});

/** `after`, with this device's edit counted on each field in which it differs from `before`. */
export function edited<Kind extends Stored>(before: Stored, after: Kind, device: string): Kind {
  if (!isWorked(before) || !isWorked(after)) return withEdits(before, after, device);
  // A tap changes the end of a history. Leaving the rest alone keeps its cost from growing.
  let shared = 0;
  while (shared < before.history.length && before.history[shared] === after.history[shared])
    shared++;
  const [was, now] = [before, after].map((card) => ({
    ...card,
    history: card.history.slice(shared),
  }));
  const card = withEdits(was as WorkedCard, now as WorkedCard, device);
  const isSame = !was?.history.length && !now?.history.length;
  const history = isSame ? before.history : [...before.history.slice(0, shared), ...card.history];
  return { ...card, history } as Kind;
}

function withEdits<Kind extends Stored>(before: Stored, after: Kind, device: string): Kind {
  const [old, wanted] = [fieldsOf(before), fieldsOf(after)];
  const fields: Fields = new Map();
  for (const name of namesIn(wanted, old)) {
    const [was, { value }] = [fieldIn(old, name), fieldIn(wanted, name)];
    // A tombstone has forgotten its values, so any field of it may be changing.
    const isSame = before.kind !== "gone" && same(was.value, value);
    fields.set(name, { value, clock: isSame ? was.clock : ticked(clockOf(name, was), device) });
  }
  return withFields(after, fields);
}

/** Forgets what a card said, and remembers only which edits had been seen. */
export function erased(card: Stored, device: string): Tombstone {
  const clocks = [...fieldsOf(card)].map(([name, field]) => [name, clockOf(name, field)]);
  const edits = Object.fromEntries(clocks.filter(([, clock]) => !same(clock, {})));
  edits.deleted = ticked(edits.deleted ?? {}, device);
  return { id: card.id, kind: "gone", deleted: true, edits };
}

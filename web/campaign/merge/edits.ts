/**
 * A card as separate fields, each with a clock (a version vector) that counts its edits by device.
 * One copy of a field descends from another if its clock covers the other's. No time is involved.
 */

import { type Clock, type Entry, fingerprint, type Gone, own, splitAnswer } from "../card";

/** Each of their entries is a field of its own, such as "tracked.hp". */
const NESTED = ["inputs", "tracked", "uses"];
const NOT_FIELDS = ["id", "kind", "calculator", "edits"];

export interface Field {
  value: unknown;
  /** Missing until its first edit. */
  clock?: Clock;
}

export type Fields = Map<string, Field>;

export function same(a: unknown, b: unknown): boolean {
  // A fight's log is long, and changes its length at every tap.
  if (Array.isArray(a) && Array.isArray(b) && a.length !== b.length) return false;
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function fieldsOf(entry: Entry): Fields {
  const fields: Fields = new Map();
  for (const [name, clock] of Object.entries(entry.edits ?? {})) {
    fields.set(name, { value: undefined, clock });
  }
  const note = (name: string, value: unknown) => {
    if (value !== undefined) fields.set(name, { ...fields.get(name), value });
  };
  for (const [key, value] of Object.entries(splitAnswer(entry)[0])) {
    if (NESTED.includes(key)) {
      for (const [part, each] of Object.entries(value ?? {})) note(`${key}.${part}`, each);
    } else if (!NOT_FIELDS.includes(key)) note(key, value);
  }
  return fields;
}

/** The entry of the same id and kind as `like` that has these fields. */
export function withFields<Kind extends Entry>(like: Kind, fields: Fields): Kind {
  const parts = new Map<string, unknown>(
    Object.entries(like).filter(([key]) => NOT_FIELDS.includes(key) && key !== "edits"),
  );
  if ("inputs" in like) parts.set("inputs", {}).set("tracked", {});
  const nest = (key: string, part: string, value: unknown) =>
    Object.defineProperty(parts.get(key) ?? parts.set(key, {}).get(key), part, {
      value,
      enumerable: true,
    });
  for (const [name, { value }] of fields) {
    const key = NESTED.find((each) => name.startsWith(`${each}.`));
    if (value === undefined) continue;
    if (key) nest(key, name.slice(key.length + 1), value);
    else parts.set(name, value);
  }
  for (const [name, { clock }] of fields) if (clock) nest("edits", name, clock);
  return Object.fromEntries(parts) as unknown as Kind;
}

export const fieldIn = (fields: Fields, name: string): Field =>
  fields.get(name) ?? { value: undefined };

export const namesIn = (...all: Fields[]) => new Set(all.flatMap((fields) => [...fields.keys()]));

/**
 * A field that was never edited counts as one edit by its own value. So two copies of a card of
 * format 1, which kept no history, agree where they are equal and conflict where they differ.
 */
export function clockOf(name: string, { value, clock }: Field): Clock {
  if (clock) return clock;
  const isBlank = value === undefined || value === "" || name === "order";
  return isBlank ? {} : { [`=${fingerprint(value)}`]: 1 };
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
export function edited<Kind extends Entry>(before: Entry, after: Kind, device: string): Kind {
  const [old, wanted] = [fieldsOf(before), fieldsOf(after)];
  const fields: Fields = new Map();
  for (const name of namesIn(wanted, old)) {
    const [was, { value }] = [fieldIn(old, name), fieldIn(wanted, name)];
    const clock = same(was.value, value) ? was.clock : ticked(clockOf(name, was), device);
    fields.set(name, { value, clock });
  }
  return withFields(after, fields);
}

/** Forgets what a card said, and remembers only which edits had been seen. */
export function erased(entry: Entry, device: string): Gone {
  const clocks = [...fieldsOf(entry)].map(([name, field]) => [name, clockOf(name, field)]);
  const edits = Object.fromEntries(clocks.filter(([, clock]) => !same(clock, {})));
  edits.deleted = ticked(edits.deleted ?? {}, device);
  return { id: entry.id, kind: "gone", deleted: true, edits };
}

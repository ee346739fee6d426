/** An entry that also changed the build, such as buying a sword, is undone and redone as a whole. */

import type { Inputs } from "../python/protocol";
import type { Entry, WorkedCard } from "./card";
import { isEarlier, oldestFirst, withoutEntry } from "./history";

type Edits = NonNullable<Entry["inputs"]>;
type Edited = Pick<WorkedCard, "inputs" | "history">;

/** In these, an edit adds and removes entries, so it need not be the latest to be undone. */
const LISTS = ["weapons", "talents", "raises", "cells", "spells"];

/** "Dodge ×2" is Dodge twice. */
function repeated(entry: string): string[] {
  const [, name = entry, times = 1] = /^(.+) ×(\d\d?)$/.exec(entry) ?? [];
  return entry ? Array(Number(times)).fill(name) : [];
}

/** A comma inside brackets is not a separator. */
const listed = (text: string) =>
  text.split(/[,\n](?![^([\n]*[)\]])/).flatMap((each) => repeated(each.trim()));

/** `from`, less one of each of these. */
function less(from: string[], these: string[]): string[] {
  const left = [...these];
  return from.filter((each) => !(left.includes(each) && left.splice(left.indexOf(each), 1)));
}

function editedList(now: string, from: string, to: string): string | undefined {
  const [removed, added] = [less(listed(from), listed(to)), less(listed(to), listed(from))];
  if (less(removed, listed(now)).length) return;
  const separator = [now, from, to].some((text) => text.includes("\n")) ? "\n" : ", ";
  return [...less(listed(now), removed), ...added].join(separator);
}

/** Nothing, if some input has since been changed in a way that an edit cannot follow. */
function withEdits(inputs: Inputs, edits: Edits = {}): Inputs | undefined {
  const edited = { ...inputs };
  for (const [name, [from, to]] of Object.entries(edits)) {
    const now = inputs[name] ?? "";
    const text = now === from ? to : LISTS.includes(name) ? editedList(now, from, to) : undefined;
    if (text === undefined) return;
    if (text) edited[name] = text;
    else delete edited[name];
  }
  return edited;
}

export const CHANGED_SINCE = "What this did has been changed since. Undo the later change first.";

/** A later entry that takes away what this one gave, as a sale does a purchase. */
export function undoingLater({ history }: Edited, entry: Entry): Entry | undefined {
  const given = Object.entries(entry.inputs ?? {}).filter(([name]) => LISTS.includes(name));
  const counts = new Map<string, number>();
  for (const other of history.filter(({ id }) => id !== entry.id)) {
    const isLater = isEarlier(entry, other);
    for (const [name, [from, to]] of given) {
      const [had, has] = (other.inputs?.[name] ?? []).map(listed);
      const [taken, added] = [less(had ?? [], has ?? []), less(listed(to), listed(from))];
      if (isLater && taken.some((each) => added.includes(each))) return other;
    }
    for (const key of Object.keys(other.by).filter((each) => each.startsWith("gear:"))) {
      const count = (counts.get(key) ?? 0) + (other.by[key] as number);
      if (count < 0 && isLater && (entry.by[key] ?? 0) > 0) return other;
      counts.set(key, Math.max(0, count));
    }
  }
}

export function undone(card: Edited, id: string): Edited | undefined {
  const edits = Object.entries(card.history.findLast((entry) => entry.id === id)?.inputs ?? {});
  const reversed: Edits = Object.fromEntries(edits.map(([name, [a, b]]) => [name, [b, a]]));
  const inputs = withEdits(card.inputs, reversed);
  return inputs && { inputs, history: withoutEntry(card.history, id) };
}

/** With this entry in its place, instead of any other version of it. */
export function redone(card: Edited, entry: Entry): Edited | undefined {
  const before = undone(card, entry.id);
  const inputs = before && withEdits(before.inputs, entry.inputs);
  return inputs && { inputs, history: oldestFirst([...before.history, entry]) };
}

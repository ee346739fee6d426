/** Says in a GM's words how two copies of a card differ. */

import {
  type Card,
  type Entry,
  groupKey,
  isListed,
  isWorked,
  shortened,
  titleOf,
  trackedValue,
  trackerOf,
  UNGROUPED,
} from "../card";
import * as store from "../store/store";
import { fieldIn, fieldsOf, namesIn, same } from "./edits";

const LONGEST_VALUE = 80;

/** The cards in the file, which its other cards may name. */
export type Others = ReadonlyMap<string, Entry>;

const partOf = (field: string) => field.slice(field.indexOf(".") + 1);
const trackerFor = (field: string, entry: Entry) =>
  field.startsWith("tracked.") && isWorked(entry) ? trackerOf(entry, partOf(field)) : undefined;

export function nameOf(...copies: (Entry | undefined)[]): string {
  const card = copies.find((copy): copy is Card => Boolean(copy) && copy?.kind !== "gone");
  return card ? shortened(titleOf(card), LONGEST_VALUE) : "A deleted card";
}

export function labelOf(field: string, entry: Entry): string {
  const label = trackerFor(field, entry)?.label;
  if (label) return /^.[a-z]+$/.test(label) ? label.toLowerCase() : label;
  if (field.startsWith("uses.")) return "uses";
  if (field === "log") return "steps";
  return field === "order" ? "place" : partOf(field).replaceAll("_", " ");
}

function placeOf(card: Card): string {
  const ahead = store
    .cards()
    .filter((each) => isListed(each) && each.id !== card.id && each.order < card.order)
    .filter(({ group }) => groupKey(group) === groupKey(card.group));
  return `number ${ahead.length + 1} in ${card.group || UNGROUPED}`;
}

export function valueIn(entry: Entry, field: string, others: Others): string {
  const { value } = fieldIn(fieldsOf(entry), field);
  const tracker = trackerFor(field, entry);
  if (tracker && isWorked(entry)) return String(trackedValue(entry, tracker));
  if (field === "order" && entry.kind !== "gone") return placeOf(entry);
  if (value === undefined || value === "") return "none";
  if (field === "maker" || field.startsWith("uses.")) {
    return nameOf(others.get(String(value)), store.find(String(value)));
  }
  if (Array.isArray(value)) return String(value.length);
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** From just before the point where a long text parts from another. */
function gist(text: string, other: string): string {
  if (text.length <= LONGEST_VALUE) return text;
  let start = 0;
  while (start < text.length && text[start] === other[start]) start++;
  start = Math.max(0, start - LONGEST_VALUE / 4);
  return (start ? "…" : "") + shortened(text.slice(start), LONGEST_VALUE);
}

/** Such as "structure 40 → 35". The fields in `except` are being asked about. */
export function differences(
  before: Entry,
  after: Entry,
  others: Others,
  except: string[] = [],
): string[] {
  if (after.deleted && !except.includes("deleted")) {
    if (before.deleted)
      return after.kind === before.kind
        ? []
        : [after.kind === "gone" ? "emptied from the bin" : "put in the bin"];
    return [after.kind === "gone" ? "deleted for good" : "moved to the bin"];
  }
  if (before.kind === "gone" || after.kind === "gone") return except.length ? [] : ["restored"];
  const [old, next] = [fieldsOf(before), fieldsOf(after)];
  return [...namesIn(old, next)]
    .filter((field) => !except.includes(field))
    .filter((field) => !same(fieldIn(old, field).value, fieldIn(next, field).value))
    .flatMap((field) => {
      if (field === "deleted") return "restored";
      if (field === "order") return "moved";
      const [from, to] = [valueIn(before, field, others), valueIn(after, field, others)];
      return `${labelOf(field, after)} ${gist(from, to)} → ${gist(to, from)}`;
    });
}

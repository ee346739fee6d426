/** Says in a GM's words how two copies of a card differ. */

import {
  type Card,
  groupKey,
  isListed,
  isWorked,
  own,
  type Stored,
  shortened,
  titleOf,
  UNGROUPED,
} from "../card";
import {
  amountText,
  changeText,
  type Gauge,
  gaugeOf,
  isMagic,
  moved,
  ownerOf,
  type Thing,
  trackerOf,
} from "../state";
import * as store from "../store/store";
import type { Campaign } from "./plan";
import { fieldIn, fieldsOf, GOES_WITH, HISTORY, namesIn, same } from "./versions";

const LONGEST_VALUE = 80;

export function nameOf(...copies: (Stored | undefined)[]): string {
  const card = copies.find((copy): copy is Card => Boolean(copy) && copy?.kind !== "gone");
  return card ? shortened(titleOf(card), LONGEST_VALUE) : "A deleted card";
}

export function labelOf(field: string): string {
  if (field.startsWith("uses.")) return "uses";
  if (field === "log") return "steps";
  return field === "order" ? "place" : field.slice(field.indexOf(".") + 1).replaceAll("_", " ");
}

/** Such as "structure", "HP" or "Pirate 2's HP". */
export function numberLabel(thing: Thing, key: string): string {
  const [label, owner] = [trackerOf(thing, key)?.label ?? key, ownerOf(thing, key)];
  const inSentence = /^.[a-z]+$/.test(label) ? label.toLowerCase() : label;
  return owner ? `${owner}'s ${inSentence}` : inSentence;
}

function numberDifferences(old: Thing, next: Thing, except: string[]): string[] {
  // A copy that Python has not yet seen has no figures of its own.
  const before = { ...old, figures: old.figures ?? next.figures };
  const after = { ...next, figures: next.figures ?? old.figures };
  // Figures of format 2 do not name a card's creatures.
  const named = before.figures?.creatures.length ? before : after;
  const keys = new Set([...moved(before).keys(), ...moved(after).keys()]);
  const say = ({ value, tracker }: Gauge) => amountText(value, tracker);
  const told = [...keys].flatMap((key) => {
    const [from, to] = [gaugeOf(before, key), gaugeOf(after, key)];
    if (!from || !to?.tracker.label || from.value === to.value || except.includes(key)) return [];
    if (!(to.tracker.condition || isMagic(to.tracker.name))) {
      return `${numberLabel(named, key)} ${say(from)} → ${say(to)}`;
    }
    return from.value && to.value ? [] : changeText(named, key, to.value - from.value);
  });
  return [...new Set(told)];
}

function placeOf(card: Card): string {
  const ahead = store
    .cards()
    .filter((each) => isListed(each) && each.id !== card.id && each.order < card.order)
    .filter(({ group }) => groupKey(group) === groupKey(card.group));
  return `number ${ahead.length + 1} in ${card.group || UNGROUPED}`;
}

/** `others` are the cards in the file, which this one may name. */
export function valueIn(entry: Stored, field: string, others: Campaign): string {
  const { value } = fieldIn(fieldsOf(entry), field);
  if (field === "order" && entry.kind !== "gone") return placeOf(entry);
  if (value === undefined || value === "") return "none";
  if (field === "maker" || field === "holder" || field.startsWith("uses.")) {
    return nameOf(others.get(String(value)), store.find(String(value)));
  }
  // Only the dice mean anything to a reader: "d1damage.9" is a 9.
  if (field === "inputs.rolls")
    return String(value)
      .split(",")
      .flatMap((roll) => roll.split(".")[1] ?? [])
      .join(", ");
  // A log drops its older fights, so its length does not say which copy is further on.
  if (field === "log") return "as played";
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
  before: Stored,
  after: Stored,
  others: Campaign,
  except: string[] = [],
): string[] {
  if (after.deleted && !except.includes("deleted")) {
    if (before.deleted)
      return after.kind === before.kind
        ? []
        : [after.kind === "gone" ? "emptied from the bin" : "put in the bin"];
    return [after.kind === "gone" ? "deleted for good" : "moved to the bin"];
  }
  if (before.kind === "gone" || after.kind === "gone")
    return except.includes("deleted") ? [] : ["restored"];
  const [old, next] = [fieldsOf(before), fieldsOf(after)];
  const numbers =
    isWorked(before) && isWorked(after) ? numberDifferences(before, after, except) : [];
  const fields = [...namesIn(old, next)]
    .filter((field) => !except.includes(field) && !field.startsWith(HISTORY))
    .filter((field) => !own(GOES_WITH, field) && !["inputs.own", "inputs.share"].includes(field))
    .filter((field) => !same(fieldIn(old, field).value, fieldIn(next, field).value))
    .flatMap((field) => {
      if (field === "deleted") return "restored";
      if (field === "order") return "moved";
      if (field === "log") return "played on";
      const [from, to] = [valueIn(before, field, others), valueIn(after, field, others)];
      if (field === "holder") {
        return next.get(field)?.value ? `now carried by ${to}` : `no longer carried by ${from}`;
      }
      return `${labelOf(field)} ${gist(from, to)} → ${gist(to, from)}`;
    });
  return [...fields, ...numbers];
}

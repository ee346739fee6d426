/** The ways that a card's history grows. Each gives a new history, and changes nothing. */

import { type Entry, own } from "./card";
import { gaugeOf, prefixOf, type Thing } from "./state";

type Changes = Entry["by"];

export const isEarlier = (a: Entry, b: Entry) => (a.at === b.at ? a.id < b.id : a.at < b.at);

export const oldestFirst = (history: Entry[]) =>
  history.toSorted((a, b) => (isEarlier(a, b) ? -1 : 1));

export const withoutEntry = (history: Entry[], id: string) =>
  history.filter((entry) => entry.id !== id);

/** Rewrites the entry with this id where it stands, or else adds it last. */
export function withEntry(history: Entry[], id: string, source: string, by: Changes): Entry[] {
  const place = history.findLastIndex((entry) => entry.id === id);
  const entry = history[place] ?? { id, at: (history.at(-1)?.at ?? 0) + 1 };
  return history.toSpliced(place < 0 ? history.length : place, 1, { ...entry, source, by });
}

const nonZero = (pairs: [string, number][]) => Object.fromEntries(pairs.filter(([, n]) => n));

/** The changes that set a number by hand, with whatever its tracker says follows from that. */
export function changesToSet(thing: Thing, key: string, wanted: number): Changes {
  const gauge = gaugeOf(thing, key);
  if (!gauge) return {};
  const { low, high, ends, starts } = gauge.tracker;
  const value = Math.min(high, Math.max(low, wanted));
  const push = (names: string[], to: "low" | "high") =>
    names
      .flatMap((name) => gaugeOf(thing, prefixOf(key) + name) ?? [])
      .map((other): [string, number] => [other.key, other.tracker[to] - other.value]);
  return nonZero([
    [key, value - gauge.value],
    ...(value > gauge.value ? push(ends, "low") : []),
    ...(value < gauge.value && value === low ? push(starts, "high") : []),
  ]);
}

interface Step {
  play: string;
  source: string;
  by: Changes;
  /** It takes back an earlier step. */
  reverses: boolean;
  /** The id of the entry that it belongs in, if it mends an earlier step. */
  entry?: string;
}

/**
 * Adds a step of a fight to the fight's entry. After any other change to the card, the fight goes
 * on in a new entry, because damage, healing and damage again only add up rightly in order.
 */
export function withStep(history: Entry[], step: Step): Entry[] {
  const { play, source, by, reverses, entry } = step;
  const entries = history.filter(({ id }) => id.startsWith(`${play}-`));
  const last = entries.at(-1);
  const latest = reverses || last === history.at(-1) ? last : undefined;
  const open = entry ? entries.find(({ id }) => id === entry) : latest;
  const keys = Object.keys({ ...open?.by, ...by });
  const sum = nonZero(keys.map((key) => [key, (own(open?.by, key) ?? 0) + (own(by, key) ?? 0)]));
  const id = open?.id ?? entry ?? `${play}-${(history.at(-1)?.at ?? 0) + 1}`;
  return Object.keys(sum).length ? withEntry(history, id, source, sum) : withoutEntry(history, id);
}

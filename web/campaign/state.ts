/**
 * Where a card's numbers stand: the running total of its history, within the limits that Python gave.
 * crux_rules/history.py is the authority. This repeats its sum, so that a card shows, steps and
 * merges without Python, and a test holds the two equal.
 */

import type { Creatures, Figures, Tracker } from "../python/protocol";
import { type Entry, own } from "./card";

const NOTE = "note:";
const NOTES: Tracker = {
  ...{ name: NOTE, label: "", start: 0, low: 0, high: 1, condition: true, optional: true },
  ...{ states: [], slot: "", ends: [], starts: [], units: [] },
};
const NAME = /^(?:(\d+)\.(\d+)\/)?(.*)$/s;

/** The part of a card that its state rests on. */
export interface Thing {
  figures?: Figures;
  history: Entry[];
}

/** One of a card's numbers. `key` is its name in the history. */
export interface Gauge {
  key: string;
  tracker: Tracker;
  value: number;
}

export const creaturePrefix = (line: number, number: number) =>
  line === 1 && number === 1 ? "" : `${line}.${number}/`;

export const creatureName = ({ name, count }: Creatures, number: number) =>
  count > 1 ? `${name} ${number}` : name;

function locate({ figures }: Thing, key: string) {
  const [, line = 1, number = 1, name = ""] = NAME.exec(key) ?? [];
  const creatures = figures?.creatures.find((each) => each.line === Number(line));
  const trackers = creatures?.trackers ?? ((Number(line) === 1 && figures?.trackers) || []);
  const who = creatures && creatureName(creatures, Number(number));
  return { prefix: key.slice(0, key.length - name.length), name, trackers, who };
}

export const prefixOf = (key: string) => locate({ history: [] }, key).prefix;
/** On a card of several creatures, the name of the one whose number this is. */
export const ownerOf = (thing: Thing, key: string) => locate(thing, key).who;

/** A spell, then what is in brackets. Its name and its subjects' may have brackets of their own. */
const CASTING = /^(?:(.+) \((?:waiting|on |rolled \d).*|(.+) \([^(]*)\) \[D\d, (.*)\]$/;

/** A tracker whose name ends in a colon stands for a family: "gear:" tracks "gear:Rope". */
export function trackerOf(thing: Thing, key: string): Tracker | undefined {
  const { name, trackers } = locate(thing, key);
  const family = name.slice(0, name.indexOf(":") + 1);
  const known = family === NOTE ? NOTES : trackers.find((each) => each.name === (family || name));
  // Only Python needs the subjects, roll and Duration in the name of some ongoing magic.
  const label = name.slice(family.length).replace(CASTING, "$1$2: $3");
  // A family with no label is never shown.
  const isShown = known === NOTES || known?.label;
  return known && family ? { ...known, name, label: isShown ? label : "" } : known;
}

export const keysIn = (entry?: Entry) => Object.keys({ ...entry?.was, ...entry?.by });

interface Totals {
  figures?: Figures;
  moved: Map<string, Gauge>;
  /** How far an entry really moved each number that stopped at a limit, by the entry's id. */
  stopped: Map<string, Entry["by"]>;
}

const cache = new WeakMap<Entry[], Totals>();

function totalsOf(thing: Thing): Totals {
  const { figures, history } = thing;
  const cached = cache.get(history);
  if (cached && cached.figures === figures) return cached;
  const totals: Totals = { figures, moved: new Map(), stopped: new Map() };
  for (const { id, by, was } of history) {
    for (const key of Object.keys(was ?? by)) {
      const gauge = totals.moved.get(key);
      const tracker = gauge?.tracker ?? trackerOf(thing, key);
      if (!tracker) continue;
      const from = gauge?.value ?? tracker.start;
      const sum = own(was, key) ?? from + (by[key] as number);
      const value = Math.min(tracker.high, Math.max(tracker.low, sum));
      totals.moved.set(key, { key, tracker, value });
      if (value !== sum) totals.stopped.set(id, { ...totals.stopped.get(id), [key]: value - from });
    }
  }
  cache.set(history, totals);
  return totals;
}

/** The numbers that the history has touched. */
export const moved = (thing: Thing): ReadonlyMap<string, Gauge> => totalsOf(thing).moved;

/** What a reader is told that an entry did. Gear that only went into the build is not lost. */
export function effectOf(thing: Thing, { id, by, inputs }: Entry): Entry["by"] {
  const amounts = Object.entries({ ...by, ...totalsOf(thing).stopped.get(id) });
  return Object.fromEntries(
    amounts.filter(([key, n]) => n && !(inputs && key.startsWith("gear:"))),
  );
}

export function gaugeOf(thing: Thing, key: string): Gauge | undefined {
  const tracker = trackerOf(thing, key);
  const gauge = moved(thing).get(key) ?? (tracker && { key, tracker, value: tracker.start });
  const high = key === "pp" ? thing.figures?.most_pp : undefined;
  return gauge && high !== undefined ? { ...gauge, tracker: { ...gauge.tracker, high } } : gauge;
}

/** The thing's own numbers, or one creature's, less any optional one that is at 0. */
export function gaugesOf(thing: Thing, prefix = ""): Gauge[] {
  const keys = locate(thing, prefix).trackers.map(({ name }) => prefix + name);
  const notes = [...moved(thing).keys()].filter((key) => key.startsWith(prefix + NOTE));
  return [...keys, ...notes]
    .flatMap((key) => gaugeOf(thing, key) ?? [])
    .filter(({ tracker, value }) => tracker.label && (value || !tracker.optional));
}

/** Each creature on a card of several. */
export const creaturesOf = (thing: Thing) =>
  (thing.figures?.creatures ?? []).flatMap((line) =>
    Array.from({ length: line.count }, (_, index) => ({
      name: creatureName(line, index + 1),
      prefix: creaturePrefix(line.line, index + 1),
    })),
  );

/** What the lowest threshold that has been reached says. */
export function stateText({ tracker, value }: Gauge): string {
  const reached = tracker.states.filter(([threshold]) => value <= threshold);
  return reached.sort(([a], [b]) => a - b)[0]?.[1] ?? "";
}

export const numberText = (value: number) => value.toLocaleString("en").replace("-", "−");

/** Such as "12 SP 5 CP". A tracker from an earlier release's answer has no `units`. */
export function amountText(value: number, { units = [] }: Partial<Tracker> = {}): string {
  let left = Math.abs(value);
  const coins = units.flatMap(([size, name]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return count ? `${numberText(count)} ${name}` : [];
  });
  return coins.length ? `${value < 0 ? "−" : ""}${coins.join(" ")}` : numberText(value);
}

export const conditionsIn = (gauges: Gauge[]) =>
  gauges.flatMap(({ tracker, value }) => (tracker.condition && value ? tracker.label : []));

/** They say what has been used up, so their ending is no news. */
const ONCE_A_REST = ["treated", "healed"];
export const isMagic = (name: string) => name.startsWith("magic:");

function wordsFor({ name, label, condition, high, units }: Tracker, amount: number): string {
  const signed = `${amount > 0 ? "+" : ""}${amountText(amount, { units })}`;
  if (isMagic(name)) return `${label.replace(/: [^:]*$/, "")} ${amount > 0 ? "begins" : "ends"}`;
  if (!condition) return `${label} ${signed}`;
  if (amount > 0) return label;
  // Dying counts down its rounds.
  return amount === -1 && high > 1 ? `a round less of ${label}` : `no longer ${label}`;
}

/** Such as "Structure −9" or "Pirate 2: no longer Wounded". */
export function changeText(thing: Thing, key: string, amount: number): string {
  const [tracker, owner] = [trackerOf(thing, key), ownerOf(thing, key)];
  const text = wordsFor(tracker ?? { ...NOTES, label: key, condition: false }, amount);
  return owner ? `${owner}: ${text}` : text;
}

const isNews = (thing: Thing, key: string, amount: number) =>
  trackerOf(thing, key)?.label !== "" && !(amount < 0 && ONCE_A_REST.includes(key));

export function changesText(thing: Thing, by: Entry["by"], say = changeText): string {
  const told = Object.entries(by).filter(([key, amount]) => isNews(thing, key, amount));
  return [...new Set(told.map(([key, amount]) => say(thing, key, amount)))].join(", ");
}

/**
 * Merges two histories. The result is the union of their entries, but where both sides have changed
 * one number, they may each have written down the same wound. So the GM is asked.
 */

import { type Entry, own, shortHash } from "../card";
import { oldestFirst } from "../history";
import { gaugeOf, keysIn, type Thing } from "../state";
import {
  clockOf,
  type Field,
  type Fields,
  fieldIn,
  HISTORY,
  isAfter,
  joined,
  namesIn,
  same,
  ticked,
} from "./versions";

export type Choice = "mine" | "theirs" | "both";

/** Something that both sides changed. */
export interface Conflict {
  /** A field's name, or for a number, its key in the history. */
  field: string;
  /** A hash of what is in dispute, so that a choice is not taken for another's. */
  about: string;
  /** For a number: where it would stand after each choice. */
  outcomes?: Partial<Record<Choice, number>>;
}

export type Choose = (conflict: Conflict) => Choice;

/** One entry, as each side has it. `newer` is neither side if both have changed it. */
interface Pair {
  name: string;
  mine: Field<Entry>;
  theirs: Field<Entry>;
  newer?: "mine" | "theirs";
  /** The numbers that the two differ on. */
  keys: string[];
}

const effectOn = (key: string, entry?: Entry) => [own(entry?.by, key) ?? 0, own(entry?.was, key)];

function pairUp(name: string, here: Fields, there: Fields): Pair {
  const [mine, theirs] = [fieldIn<Entry>(here, name), fieldIn<Entry>(there, name)];
  const [a, b] = [clockOf(name, mine), clockOf(name, theirs)];
  const keys = [...new Set([...keysIn(mine.value), ...keysIn(theirs.value)])].filter(
    (key) => !same(effectOn(key, mine.value), effectOn(key, theirs.value)),
  );
  const newer = isAfter(a, b) ? "mine" : isAfter(b, a) ? "theirs" : undefined;
  return { name, mine, theirs, newer, keys };
}

/** `entry`, but doing to this number what `source` does to it. */
function withEffect(entry: Entry, key: string, source?: Entry): Entry {
  const swap = (part: "by" | "was") => {
    const others = Object.entries(entry[part] ?? {}).filter(([each]) => each !== key);
    const amount = own(source?.[part], key);
    return Object.fromEntries(amount === undefined ? others : [...others, [key, amount]]);
  };
  const [{ was: _, ...rest }, was] = [entry, swap("was")];
  return { ...rest, by: swap("by"), ...(Object.keys(was).length > 0 && { was }) };
}

/** Whatever is not simply the newer copy counts as an edit that has seen both. */
function resolve(pair: Pair, choices: Map<string, Choice>, device: string): Field<Entry> {
  const { name, mine, theirs, newer } = pair;
  const base = pair[newer ?? "mine"];
  let { value } = base;
  for (const key of pair.keys) {
    const choice = choices.get(key);
    if (!choice || choice === "both" || choice === (newer ?? "mine")) continue;
    const other = pair[choice].value as Entry;
    value = withEffect(value ?? { ...other, by: {}, was: undefined }, key, other);
  }
  if (newer && value === base.value) return base;
  const clock = joined(clockOf(name, mine), clockOf(name, theirs));
  if (same(mine.value, theirs.value))
    return { value, clock: (mine.clock ?? theirs.clock) ? clock : undefined };
  return { value, clock: ticked(clock, device) };
}

/** The merged entries, as fields. `figures` say what each choice would come to. */
export function mergeHistories(
  [here, there]: [Fields, Fields],
  figures: Thing["figures"],
  device: string,
  choose: Choose,
): Fields {
  const names = [...namesIn(here, there)].filter((name) => name.startsWith(HISTORY));
  const pairs = names.map((name) => pairUp(name, here, there));
  const changedBy = (other: Choice) =>
    new Set(pairs.flatMap(({ newer, keys }) => (newer === other ? [] : keys)));
  const [byMe, byThem] = [changedBy("theirs"), changedBy("mine")];

  function outcome(key: string, choice: Choice): number {
    const entries = pairs.flatMap(
      (pair) => resolve(pair, new Map([[key, choice]]), device).value ?? [],
    );
    const total = entries.reduce(
      (sum, { by, was }) => own(was, key) ?? sum + (own(by, key) ?? 0),
      0,
    );
    return gaugeOf({ figures, history: oldestFirst(entries) }, key)?.value ?? total;
  }

  const choices = new Map<string, Choice>();
  for (const key of [...byMe].filter((each) => byThem.has(each))) {
    const [mine, theirs, both] = [
      outcome(key, "mine"),
      outcome(key, "theirs"),
      outcome(key, "both"),
    ];
    if (mine === theirs && mine === both) continue;
    const disputed = pairs.filter(({ keys }) => keys.includes(key));
    // Two versions of one entry cannot both stand.
    const canJoin = disputed.some(({ newer }) => newer);
    const outcomes = { mine, theirs, ...(canJoin && { both }) };
    choices.set(key, choose({ field: key, about: shortHash(disputed), outcomes }));
  }
  return new Map(pairs.map((pair) => [pair.name, resolve(pair, choices, device)]));
}

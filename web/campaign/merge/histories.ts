/**
 * Merges two histories. The result is the union of their entries, but where both sides have changed
 * one number, they may each have written down the same wound. Then the user is asked.
 */

import { type Entry, own, shortHash } from "../card";
import { oldestFirst } from "../history";
import { gaugeOf, keysIn, type Thing, trackerOf } from "../state";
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

type Side = "mine" | "theirs";
export type Choice = Side | "both";

/** Something that both sides changed. */
export interface Conflict {
  /** A field's name, or for a number, its key in the history. */
  field: string;
  /** A hash of what is in dispute, so that a choice is not taken for another's. */
  about: string;
  /** For a number: where it would stand after each choice. */
  outcomes?: Partial<Record<Choice, number>>;
  /** For rival fights: what each did to the card. */
  changes?: Record<Side, Entry["by"][]>;
  /** For either: the causes of the changes that only one side has. */
  sources?: Partial<Record<Choice, string[]>>;
}

export type Choose = (conflict: Conflict) => Choice;

/** One entry, as each side has it. `newer` is neither side if both have changed it. */
interface Pair {
  name: string;
  mine: Field<Entry>;
  theirs: Field<Entry>;
  newer?: Side;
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

/** Coins, goods, gear and IP come from gifts and purchases, which only one side writes down. */
export const isBelonging = (key: string) => /^(coins$|goods$|ip$|gear:)/.test(key);

/**
 * A player and the GM both keep a character, so most of their changes are separate events. Only two
 * that move a number the same way, such as two wounds, stay in dispute.
 */
function withoutSeparateEvents(pairs: Pair[]): Pair[] {
  /** Which way the newer copy moves a number. Removing or mending an action is no new event. */
  function way(pair: Pair, key: string): number {
    const [older, newer] =
      pair.newer === "mine" ? [pair.theirs, pair.mine] : [pair.mine, pair.theirs];
    if (!newer.value || (older.value && newer.value.asked)) return 0;
    return Math.sign((own(newer.value.by, key) ?? 0) - (own(older.value?.by, key) ?? 0));
  }
  const moves = (side: Choice) =>
    new Set(
      pairs.flatMap((it) =>
        (it.newer === side ? it.keys : []).map((key) => `${way(it, key)} ${key}`),
      ),
    );
  const [byMe, byThem] = [moves("mine"), moves("theirs")];
  const mayBeTwice = (key: string) =>
    !isBelonging(key) && [`1 ${key}`, `-1 ${key}`].some((it) => byMe.has(it) && byThem.has(it));
  return pairs.map((pair) =>
    pair.newer
      ? { ...pair, keys: pair.keys.filter((key) => way(pair, key) && mayBeTwice(key)) }
      : pair,
  );
}

/** `entry`, but doing to this number what `source` does. Asking it again would undo that. */
function withEffect(entry: Entry, key: string, source?: Entry): Entry {
  const swap = (part: "by" | "was") => {
    const others = Object.entries(entry[part] ?? {}).filter(([each]) => each !== key);
    const amount = own(source?.[part], key);
    return Object.fromEntries(amount === undefined ? others : [...others, [key, amount]]);
  };
  const [{ was: _, asked: __, ...rest }, was] = [entry, swap("was")];
  return { ...rest, by: swap("by"), ...(Object.keys(was).length > 0 && { was }) };
}

/** Whatever is not simply the newer copy counts as an edit that has seen both. */
function resolve(pair: Pair, choices: Map<string, Choice>, device: string): Field<Entry> {
  const { name, mine, theirs, newer } = pair;
  // Of two mends of one entry, the chosen one stands whole.
  const chosen = new Set(pair.keys.flatMap((key) => choices.get(key) ?? []));
  const side = newer ?? (chosen.size === 1 && chosen.has("theirs") ? "theirs" : "mine");
  const base = pair[side];
  let { value } = base;
  for (const key of pair.keys) {
    const choice = choices.get(key);
    if (!choice || choice === "both" || choice === side) continue;
    const other = pair[choice].value as Entry;
    value = withEffect(value ?? { ...other, by: {}, was: undefined }, key, other);
  }
  if (newer && value === base.value) return base;
  const clock = joined(clockOf(name, mine), clockOf(name, theirs));
  if (same(mine.value, theirs.value))
    return { value, clock: (mine.clock ?? theirs.clock) ? clock : undefined };
  return { value, clock: ticked(clock, device) };
}

const OF_A_FIGHT = /^history\.fight[0-9a-f]*-/;

/** Where both sides have played on in the tracker, asks whose fight counts for this card. */
function withChosenFight(pairs: Pair[], device: string, choose: Choose): Pair[] {
  const fought = new Set(pairs.filter(({ name, keys }) => keys.length && OF_A_FIGHT.test(name)));
  if (!fought.size) return pairs;
  const [here = [], there = []] = (["mine", "theirs"] as const).map((side) =>
    [...fought].flatMap((it) => it[side].value ?? []),
  );
  const choice = choose({
    field: "fight",
    about: shortHash([...fought]),
    changes: { mine: here.map(({ by }) => by), theirs: there.map(({ by }) => by) },
    sources: { mine: here.map((it) => it.source), theirs: there.map((it) => it.source) },
  });
  return pairs.map((pair) => {
    const { name, mine, theirs, newer } = pair;
    if (!fought.has(pair) || choice === newer) return pair;
    if (choice === "both") return newer ? { ...pair, keys: [] } : pair;
    const clock = ticked(joined(clockOf(name, mine), clockOf(name, theirs)), device);
    return { ...pair, [choice]: { value: pair[choice].value, clock }, newer: choice, keys: [] };
  });
}

interface Merging {
  /** They say what each choice would come to. */
  figures: Thing["figures"];
  isCharacter: boolean;
  hasRivalFights: boolean;
}

/** The merged entries, as fields. */
export function mergeHistories(
  [here, there]: [Fields, Fields],
  { figures, isCharacter, hasRivalFights }: Merging,
  device: string,
  choose: Choose,
): Fields {
  const names = [...namesIn(here, there)].filter((name) => name.startsWith(HISTORY));
  const paired = names.map((name) => pairUp(name, here, there));
  const all = hasRivalFights ? withChosenFight(paired, device, choose) : paired;
  const pairs = isCharacter ? withoutSeparateEvents(all) : all;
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
    // A number with no label is the rules' own bookkeeping, which nobody could judge.
    const isHidden = trackerOf({ figures, history: [] }, key)?.label === "";
    if (isHidden || (mine === theirs && mine === both)) continue;
    const disputed = pairs.filter(({ keys }) => keys.includes(key));
    // Two versions of one entry cannot both stand.
    const canJoin = disputed.some(({ newer }) => newer);
    const outcomes = { mine, theirs, ...(canJoin && { both }) };
    const causes = (side: Side) =>
      disputed.flatMap((it) => ((it.newer ?? side) === side && it[side].value?.source) || []);
    const sources = { mine: causes("mine"), theirs: causes("theirs") };
    choices.set(key, choose({ field: key, about: shortHash(disputed), outcomes, sources }));
  }
  return new Map(pairs.map((pair) => [pair.name, resolve(pair, choices, device)]));
}

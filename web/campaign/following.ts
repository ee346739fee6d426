/** What an old entry's change does to the entries after it. It knows nothing of storage. */

import { type Acted, type Question, SPENT } from "../python/protocol";
import { rewound } from "./build-edits";
import { type Entry, own, shortHash, type WorkedCard } from "./card";
import { isEarlier } from "./history";
import { isBelonging } from "./merge/histories";
import { same } from "./merge/versions";
import { keysIn, moved, type Thing, trackerOf } from "./state";

/** The card as it stood before this entry, build and all. */
export function until(card: WorkedCard, entry: Entry): WorkedCard {
  const since = card.history.filter((each) => !isEarlier(each, entry));
  return {
    ...card,
    inputs: since.reduceRight((inputs, each) => rewound(inputs, each) ?? inputs, card.inputs),
    history: card.history.slice(0, card.history.length - since.length),
  };
}

/** How much of one of these there is changes nothing, so long as there is enough. */
const isStock = (key: string) => isBelonging(key) || key === "hero_points";

const healthIn = (numbers: [string, number][]) =>
  Object.fromEntries(numbers.filter(([key, amount]) => amount && !isStock(key)));

const health = (card: WorkedCard) =>
  healthIn([...moved(card)].map(([key, { tracker, value }]) => [key, value - tracker.start]));

/** A purchase stands at the price that was paid. All else that a sheet did can be asked again. */
const follows = (entry: Entry) =>
  entry.asked && !entry.inputs && !(keysIn(entry).length && keysIn(entry).every(isBelonging));

/** How much each entry spends that is not there, by its id and then by number. */
function shortfalls(thing: Thing): Map<string, Map<string, number>> {
  const short = new Map<string, Map<string, number>>();
  const note = (id: string, key: string, amount: number) =>
    amount > 0 && short.set(id, (short.get(id) ?? new Map()).set(key, amount));
  const keys = new Set(thing.history.flatMap(keysIn));
  for (const key of [...keys].filter((it) => SPENT.includes(it.replace(/:.*/s, ":")))) {
    const { start = 0, low = 0, high = 0 } = trackerOf(thing, key) ?? {};
    let [value, spender] = [start, ""];
    for (const { id, by, was } of thing.history) {
      const sum = own(was, key) ?? value + (own(by, key) ?? 0);
      if (sum < value) spender = id;
      note(id, key, low - sum);
      value = Math.min(high, Math.max(low, sum));
    }
    // Coins can be owed for a while, so only where they end counts.
    note(spender, key, -value);
  }
  return short;
}

/** The first entry that now spends what is not there, as it did not when the history `was`. */
export function overdrawn(thing: Thing, was: Entry[]): [Entry, key: string] | undefined {
  const [now, before] = [thing, { ...thing, history: was }].map(shortfalls);
  const debt = (history: Entry[], key: string) =>
    -(moved({ ...thing, history }).get(key)?.value ?? 0);
  for (const entry of thing.history) {
    for (const [key, amount] of now?.get(entry.id) ?? []) {
      if (amount > Math.max(before?.get(entry.id)?.get(key) ?? 0, debt(was, key)))
        return [entry, key];
    }
  }
}

export type Ask = (from: WorkedCard, question: Question) => Promise<Acted>;

export interface Followed {
  /** The entries that come out differently, by id. */
  again: Map<string, Entry>;
  /** A sentence for each that can no longer happen. */
  notes: string[];
  /** The first that needs what the build has lost, as a Counter needs its Talent. */
  dependent?: Entry;
}

export const withAgain = (history: Entry[], again: Followed["again"]) =>
  history.map((entry) => again.get(entry.id) ?? entry);

/** Of these pairs of an entry's old and new versions, those that later entries may rest on. */
export const touchingHealth = (pairs: (Entry | undefined)[][]) =>
  pairs.flatMap(([old, now]) => {
    const [a, b] = [old, now].map((entry) => healthIn(Object.entries(entry?.by ?? {})));
    return same(a, b) && !old?.was ? [] : ((now ?? old) as Entry);
  });

/** A card's history before some of its entries changed, and its build if they changed that too. */
export type Was = Pick<WorkedCard, "history"> & Partial<Pick<WorkedCard, "inputs">>;

/** Asks the entries after those that `changed` again, each with its own dice. */
export async function followed(card: WorkedCard, was: Was, changed: Entry[], ask: Ask) {
  const result: Followed = { again: new Map(), notes: [] };
  for (const entry of card.history.filter(follows)) {
    if (!changed.some((each) => isEarlier(each, entry))) continue;
    const from = until({ ...card, history: withAgain(card.history, result.again) }, entry);
    const then = until({ ...card, ...was }, entry);
    const isRebuilt = !same(from.inputs, then.inputs);
    if (!isRebuilt && same(health(from), health(then))) {
      if (changed.every((each) => isEarlier(each, entry))) break;
      continue;
    }
    // What has been spent is not taken back unasked.
    const spending = overdrawn({ ...from, history: [...from.history, entry] }, [
      ...then.history,
      entry,
    ]);
    if (spending?.[0] === entry) continue;
    const [dialog, values] = entry.asked as NonNullable<Entry["asked"]>;
    // Any new die falls alike on every device.
    const seed = Number.parseInt(shortHash(entry.id), 36);
    const question = { dialog, values, seed, pressed: "ok" };
    const { done, asked, dialog: view } = await ask(from, question);
    const before = isRebuilt && (await ask(then, question)).done;
    if (before && before.source !== done?.source) return { ...result, dependent: entry };
    const { others: _, ...bare } = entry;
    if (done) {
      const others = Object.keys(done.others).length > 0 && { others: done.others };
      const next = { ...bare, by: done.by, ...others };
      if (!same(next, entry)) result.again.set(entry.id, { ...next, asked: asked ?? entry.asked });
    } else if (view.controls.some(({ error }) => error)) {
      result.notes.push(`“${entry.source}” stands as it was, but its dice no longer fit. Mend it.`);
      // If it could not be asked before either, as with an item given away, this is not the cause.
    } else if (!same(bare, { ...entry, by: {} }) && (await ask(then, question)).done) {
      result.again.set(entry.id, { ...bare, by: {} });
      result.notes.push(`“${entry.source}” now counts for nothing. ${view.problem}`);
    }
  }
  return result;
}

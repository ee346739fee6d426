/** A hoard's enchanted items. Each becomes a card when it is given, with an id from the hoard's. */

import type { FoundItem } from "../../python/protocol";
import { blankCard, type CalculatorCard, isEnchantment, shortHash } from "../card";
import { same } from "../merge/versions";
import * as store from "../store/store";
import type { Hoard } from "./hoard";

/** The id of the character who has each item, by its key. */
export type Holders = Record<string, string | undefined>;

const idOf = (hoard: Hoard, key: string) => `found-${shortHash(hoard.id)}-${key}`;

const cardFor = (hoard: Hoard, key: string) => [store.find(idOf(hoard, key))].find(isEnchantment);

export const holdersIn = (hoard: Hoard): Holders =>
  Object.fromEntries(hoard.items.map(({ key }) => [key, cardFor(hoard, key)?.holder]));

/** One that is taken back goes to the bin, and comes out with its charges as they were. */
function give(hoard: Hoard, { key, name, inputs }: FoundItem, holder?: string): void {
  const id = idOf(hoard, key);
  const old = [store.stored(id)].find(isEnchantment);
  const blank = { ...blankCard(name), id, order: store.lastOrder(), history: [] };
  const card: CalculatorCard = old ?? {
    ...blank,
    kind: "calculator",
    calculator: "enchantment",
    inputs,
  };
  if (!holder) store.change(card, () => ({ deleted: true as const }));
  else store.put({ ...card, ...(old?.deleted && { name, inputs }), holder, deleted: undefined });
}

export function giveItems(hoard: Hoard, holders: Holders): void {
  const now = holdersIn(hoard);
  for (const item of hoard.items) {
    if (holders[item.key] !== now[item.key]) give(hoard, item, holders[item.key]);
  }
}

/** An item that has been given follows its reroll, and goes if the hoard no longer has it. */
export function mendItems(was: Hoard, hoard: Hoard): void {
  for (const old of was.items) {
    const [card, item] = [cardFor(was, old.key), hoard.items.find(({ key }) => key === old.key)];
    if (!card || same(old, item)) continue;
    store.change(card, () =>
      item ? { name: item.name, inputs: item.inputs } : { deleted: true as const },
    );
  }
}

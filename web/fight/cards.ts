/** The saved characters and NPCs that a fight draws on, and writes back to. */

import {
  type CalculatorCard,
  type Card,
  inOrder,
  own,
  titleOf,
  trackedValue,
  trackersOf,
} from "../campaign/card";
import * as store from "../campaign/store/store";
import type { SavedCard } from "../python/protocol";

type Tracked = Record<string, Record<string, number>>;

const canFight = (card?: Card): card is CalculatorCard =>
  card?.kind === "calculator" && ["character", "npc"].includes(card.calculator);

const trackedOn = (card: CalculatorCard) =>
  Object.fromEntries(trackersOf(card).map((each) => [each.name, trackedValue(card, each)]));

export function savedFighters(): SavedCard[] {
  return inOrder(store.cards().filter(canFight)).map((card) => ({
    id: card.id,
    name: titleOf(card),
    calculator: card.calculator,
    inputs: card.inputs,
    tracked: trackedOn(card),
  }));
}

/** A tracker that no longer stands at `from` has been moved by hand since, and is left alone. */
export function moveTrackers(from: Tracked, to: Tracked): void {
  for (const [id, wanted] of Object.entries(to)) {
    const card = store.find(id);
    if (!canFight(card)) continue;
    const now = trackedOn(card);
    const moves = Object.entries(wanted).filter(([name]) => now[name] === own(from, id)?.[name]);
    store.change(card, ({ tracked }) => ({
      tracked: { ...tracked, ...Object.fromEntries(moves) },
    }));
  }
}

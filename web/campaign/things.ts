/** A card as Python is told of it, and which saved things keep its numbers for it. */

import type { Inputs, SavedThing, Tracker } from "../python/protocol";
import {
  type Card,
  inOrder,
  isEnchantment,
  isWorked,
  offers,
  own,
  titleOf,
  type WorkedCard,
} from "./card";
import { gaugeOf, gaugesOf } from "./state";
import * as store from "./store/store";

export const savedThing = (card: WorkedCard): SavedThing => ({
  id: card.id,
  name: titleOf(card),
  calculator: card.kind === "maker" ? "maker" : card.calculator,
  inputs: card.inputs,
  history: card.history,
});

/** A character's inputs, with the IP that their history awards, as the calculator takes them. */
export function withAwards(card: WorkedCard, inputs = card.inputs): Inputs {
  const { awarded_ip: _, ...build } = inputs;
  const awarded = gaugeOf(card, "ip")?.value;
  return awarded ? { ...build, awarded_ip: String(awarded) } : build;
}

/** With the items that they have made, but for the one with the id `except`, if they are a maker. */
export function withItems(card: WorkedCard, except?: string): SavedThing {
  if (!offers(card, "maker")) return savedThing(card);
  const items = store.cards().filter(isEnchantment);
  const made = items.filter((item) => item.maker === card.id && item.id !== except);
  return { ...savedThing(card), made: inOrder(made).map(savedThing) };
}

/** The enchanted items that a character carries. Each is a card, which keeps its own charges. */
export const heldBy = ({ id }: Card) =>
  inOrder(
    store
      .cards()
      .filter(isEnchantment)
      .filter(({ holder }) => holder === id),
  );

/** All that play needs of a character: the items that they have made, and those that they carry. */
export const inPlay = (card: WorkedCard): SavedThing => ({
  ...withItems(card),
  ...(offers(card, "character") && { held: heldBy(card).map(savedThing) }),
});

/** The id of the saved thing in each of a question's slots. */
export const usesOf = (card: Card) => (card.kind === "calculator" && card.uses) || {};

/** All that a card's figures rest on: the items made or carried, or the things that a question uses. */
export function withLinks(card: WorkedCard): SavedThing {
  const told = card.kind === "calculator" && card.calculator === "encounter" ? inPlay : savedThing;
  const uses = Object.entries(usesOf(card)).flatMap(([slot, id]) =>
    [store.find(id)].filter(isWorked).map((used) => [slot, told(used)]),
  );
  return { ...inPlay(card), ...(uses.length > 0 && { uses: Object.fromEntries(uses) }) };
}

const keeperOf = (card: WorkedCard, { slot }: Tracker) =>
  [store.find(own(usesOf(card), slot))].filter(isWorked);

/** The saved things in a voyage or a battle. It shows their numbers, and keeps no copy. */
export const usedCards = (card: WorkedCard) => [
  ...new Set(card.figures?.trackers.flatMap((tracker) => keeperOf(card, tracker))),
];

/** The numbers that no other card keeps. */
export const ownGauges = (card: WorkedCard) =>
  card.figures?.creatures.length
    ? []
    : gaugesOf(card).filter(({ tracker }) => !keeperOf(card, tracker).length);

/** A few cards that show what the screen can do. crux_site/pages/sample_cards.py lists them. */

import { stampFor } from "../campaign/answers";
import { type Card, isEnchantment, isSample, isWorked, SAMPLE } from "../campaign/card";
import * as store from "../campaign/store/store";
import { randomId } from "../ui/dom";
import { reveal } from "./folds";

const isUntouched = (card: Card) =>
  isSample(card) &&
  !(isWorked(card) && card.history.length) &&
  Object.keys(card.edits ?? {}).every((field) => field === "order" || field === "deleted");

/** The sample's cards that were never edited, and that no other card depends on. */
export function spareSamples(cards: Card[]): Card[] {
  const untouched = new Set(cards.filter(isUntouched));
  if (!untouched.size) return [];
  const needed = cards.flatMap((card) =>
    card.kind === "calculator" && !untouched.has(card)
      ? [card.maker, ...Object.values(card.uses ?? {})]
      : [],
  );
  return [...untouched].filter(({ id }) => !needed.includes(id));
}

export function addSample(json: string): void {
  const [prefix, first] = [`${SAMPLE.id}${randomId()}-`, store.lastOrder()];
  const cards = (JSON.parse(json) as Card[]).map((card, place) => ({
    ...card,
    note: card.note ?? "",
    id: prefix + card.id,
    group: SAMPLE.group,
    order: first + place * 1000,
    ...(isEnchantment(card) && { maker: prefix + card.maker }),
  }));
  for (const card of cards) store.write(card.id, card);
  for (const card of cards.filter(isWorked)) {
    if (card.figures) store.keepAnswer(card.id, { figures: card.figures, stamp: stampFor(card) });
  }
  reveal(cards[0]?.id ?? "");
}

/** Asks Python again for any card whose figures are missing, outdated or from another release. */

import type { Figures, Operations, SavedItem } from "../../../calculators/browser/protocol";
import { PYTHON_BUILD, runtime } from "../../../calculators/browser/runtime";
import {
  type CalculatorCard,
  type Card,
  fingerprint,
  inOrder,
  isEnchantment,
  type MakerCard,
  type WorkedCard,
} from "./card";
import * as store from "./store";

export function savedItem({ name, inputs, tracked }: CalculatorCard): SavedItem {
  return { name, inputs, charges: tracked.charges ?? null };
}

export function ledgerQuestion(maker: MakerCard, cards: Card[]): Operations["ledger"]["args"] {
  const stepped = Object.entries(maker.tracked).map(([name, value]) => [name, String(value)]);
  const made = cards.filter(isEnchantment).filter((item) => item.maker === maker.id);
  const items = inOrder(made).map(savedItem);
  return { maker: { ...maker.inputs, ...Object.fromEntries(stepped) }, items };
}

const cardQuestion = ({ calculator, inputs }: CalculatorCard) => ({ name: calculator, inputs });

export function stampFor(card: WorkedCard, cards: Card[]): string {
  const question = card.kind === "maker" ? ledgerQuestion(card, cards) : cardQuestion(card);
  return fingerprint([PYTHON_BUILD, question]);
}

async function ask(card: WorkedCard, cards: Card[]): Promise<Figures | null> {
  if (card.kind === "maker") return (await runtime.ask("ledger", ledgerQuestion(card, cards))).card;
  return runtime.ask("card", cardQuestion(card));
}

/** Says whether Python replied every time. A card with no new figures keeps its last. */
export async function refresh(): Promise<boolean> {
  const cards = store.cards();
  async function refreshOne(card: WorkedCard): Promise<void> {
    const stamp = stampFor(card, cards);
    if (card.stamp === stamp) return;
    const figures = await ask(card, cards);
    const answer = figures ? { figures } : { figures: card.figures, refused: true };
    if (store.find(card.id)) store.keepAnswer(card.id, { ...answer, stamp });
  }
  const worked = cards.filter((card) => card.kind !== "rule");
  const outcomes = await Promise.allSettled(worked.map(refreshOne));
  return outcomes.every(({ status }) => status === "fulfilled");
}

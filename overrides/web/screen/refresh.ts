/** Asks Python again for any card whose figures are missing, or from another release. */

import type { Figures, Operations, SavedItem } from "../../../calculators/web/protocol";
import { PYTHON_BUILD, runtime } from "../../../calculators/web/runtime";
import {
  type CalculatorCard,
  type Card,
  fingerprint,
  type MakerCard,
  type WorkedCard,
} from "./card";
import * as store from "./store";

export function savedItem({ name, inputs, tracked }: CalculatorCard): SavedItem {
  return { name, inputs, charges: tracked.charges ?? null };
}

export function ledgerQuestion(maker: MakerCard, cards: Card[]): Operations["ledger"]["args"] {
  const stepped = Object.entries(maker.tracked).map(([name, value]) => [name, String(value)]);
  const made = cards.filter((card) => card.kind === "calculator" && card.maker === maker.id);
  const items = (made as CalculatorCard[]).sort((a, b) => a.order - b.order).map(savedItem);
  return { maker: { ...maker.inputs, ...Object.fromEntries(stepped) }, items };
}

export function stampFor(card: WorkedCard, cards: Card[]): string {
  return fingerprint([PYTHON_BUILD, card.kind === "maker" && ledgerQuestion(card, cards)]);
}

async function ask(card: WorkedCard, cards: Card[]): Promise<Figures | null> {
  if (card.kind === "maker") return (await runtime.ask("ledger", ledgerQuestion(card, cards))).card;
  return runtime.ask("card", { name: card.calculator, inputs: card.inputs });
}

/** The last question put for each card. A reply to an earlier one is dropped. */
const asked = new Map<string, string>();

/** Rejects if Python fails. A card keeps its last figures then, or if its inputs are refused. */
export async function refresh(cards: Card[]): Promise<void> {
  async function refreshOne(card: WorkedCard): Promise<void> {
    const stamp = stampFor(card, cards);
    const question = stamp + fingerprint(card.inputs);
    // Asking twice would let tabs of two releases overwrite each other for ever.
    const repeated = asked.get(card.id) === question;
    asked.set(card.id, question);
    if (card.stamp === stamp || repeated) return;
    const figures = await ask(card, cards).catch((error) => {
      asked.delete(card.id);
      throw error;
    });
    const now = store.find(card.id) as WorkedCard | undefined;
    if (figures && now && asked.get(card.id) === question) store.cache({ ...now, figures, stamp });
  }
  await Promise.all(cards.filter((card) => card.kind !== "rule").map(refreshOne));
}

/** For when cards are replaced wholesale, by an import or by Undo. */
export function forgetQuestions(): void {
  asked.clear();
}

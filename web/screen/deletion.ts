/** Moves cards to the bin, and back. */

import { type Card, cardCount, isEnchantment, quoted } from "../campaign/card";
import { inTurn, refusalOf } from "../campaign/makers";
import * as store from "../campaign/store/store";
import { shield } from "../ui/double-tap";
import { toast } from "../ui/toast";
import { reveal } from "./folds";

async function restoreOne(id: string): Promise<void> {
  const binned = store.stored(id);
  if (!binned?.deleted || binned.kind === "gone") return;
  const card = { ...binned, deleted: undefined };
  // Its maker may have spent its share since.
  // If that cannot be checked it keeps its maker, whose card will say if it is one too many.
  const refusal = isEnchantment(card) ? await refusalOf(card).catch(() => "") : "";
  store.put({ ...card, ...(refusal && { maker: undefined }) });
  if (refusal)
    toast(`${quoted(card)} is back, with no maker. ${refusal}`, { label: "OK", act() {} });
}

export async function restore(cards: Card[]): Promise<void> {
  // Items come back before their makers, and so as the maker had them.
  const items = cards.filter(isEnchantment);
  for (const { id } of new Set([...items, ...cards])) await inTurn(() => restoreOne(id));
}

export function discard(cards: Card[]): void {
  const [first] = cards;
  if (!first) return;
  for (const card of cards) store.change(card, () => ({ deleted: true as const }));
  const act = async () => {
    await restore(cards);
    if (cards.length === 1) reveal(first.id);
  };
  const what = cards.length > 1 ? cardCount(cards.length) : quoted(first);
  const notice = toast(`Moved ${what} to the bin`, { label: "Undo", act });
  notice.addEventListener("click", shield);
  notice.querySelector("button")?.focus({ preventScroll: true });
}

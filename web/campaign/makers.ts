/** Keeps every change to an enchanted item within its maker's limits, which Python judges. */

import { serialQueue } from "../python/requests";
import { runtime } from "../python/runtime";
import { type CalculatorCard, isEnchantment, isWorked, quoted } from "./card";
import * as store from "./store/store";
import { savedThing, withItems } from "./things";

export const NO_PYTHON = "The rules could not be loaded to check this. Try again.";

export type Edit = (card: CalculatorCard) => Partial<CalculatorCard>;

/** Why the item's maker cannot bear it as it would be, if they cannot. It fails if Python does. */
export async function refusalOf(item: CalculatorCard): Promise<string> {
  const [maker, was] = [store.find(item.maker), store.find(item.id)];
  if (!isWorked(maker)) return "";
  const refusals = await runtime.ask("refusals", {
    maker: withItems(maker, item.id),
    item: savedThing(item),
    was: isEnchantment(was) && was.maker === maker.id ? savedThing(was) : null,
  });
  return refusals.length ? `${quoted(maker)} cannot make this. ${refusals.join(" ")}` : "";
}

/** Checks take turns, or two items could each be given a maker's last free share. */
export const inTurn = serialQueue();

/** Changes a card, or gives its maker's reason why not. It fails if Python does. */
export const changeWithinLimits = (card: CalculatorCard, edit: Edit) =>
  inTurn(async () => {
    const now = store.find(card.id);
    const refusal = isEnchantment(now) ? await refusalOf({ ...now, ...edit(now) }) : "";
    if (!refusal) store.change(card, edit);
    return refusal;
  });

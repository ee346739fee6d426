/** Keeps an item within its maker's limits, and awards above the IP spent. Python judges both. */

import { serialQueue } from "../python/requests";
import { runtime } from "../python/runtime";
import { type CalculatorCard, isCharacter, isEnchantment, isWorked, quoted } from "./card";
import { gaugeOf } from "./state";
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

/** Why a character's awards of IP cannot be lowered to this, if they cannot. */
async function overspent(now: CalculatorCard, after: CalculatorCard): Promise<string> {
  const [had = 0, has = 0] = [now, after].map((card) => gaugeOf(card, "ip")?.value);
  if (has >= had) return "";
  return runtime.ask("dependents", { now: savedThing(now), after: savedThing(after) });
}

/** Checks take turns, or two items could each be given a maker's last free share. */
export const inTurn = serialQueue();

/** Changes a card, or says which limit that would break. It fails if Python does. */
export const changeWithinLimits = (card: CalculatorCard, edit: Edit) =>
  inTurn(async () => {
    const now = store.find(card.id);
    let refusal = "";
    if (isEnchantment(now)) refusal = await refusalOf({ ...now, ...edit(now) });
    else if (isCharacter(now)) refusal = await overspent(now, { ...now, ...edit(now) });
    if (!refusal) store.change(card, edit);
    return refusal;
  });

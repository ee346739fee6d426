/** Keeps every change to an enchanted item within its maker's limits, which Python judges. */

import type { Operations, SavedItem } from "../python/protocol";
import { serialQueue } from "../python/requests";
import { runtime } from "../python/runtime";
import {
  type CalculatorCard,
  inOrder,
  isEnchantment,
  isWorked,
  quoted,
  type WorkedCard,
} from "./card";
import * as store from "./store/store";

export const NO_PYTHON = "The rules could not be loaded to check this. Try again.";

export type Edit<Kind = CalculatorCard> = (card: Kind) => Partial<Kind>;

const savedItem = ({ name, inputs, tracked }: CalculatorCard): SavedItem => ({
  name,
  inputs,
  charges: tracked.charges ?? null,
});

/** What a maker, or a saved Shaper, has made, leaving out the item with the id `except`. */
export function ledgerQuestion(maker: WorkedCard, except?: string): Operations["ledger"]["args"] {
  const made = store
    .cards()
    .filter(isEnchantment)
    .filter((item) => item.maker === maker.id && item.id !== except);
  const items = inOrder(made).map(savedItem);
  if (maker.kind !== "maker") return { maker: maker.inputs, maker_from: maker.calculator, items };
  const stepped = Object.entries(maker.tracked).map(([name, value]) => [name, String(value)]);
  return { maker: { ...maker.inputs, ...Object.fromEntries(stepped) }, items };
}

/** Why the item's maker cannot bear it as it would be, if they cannot. */
export async function refusalOf(item: CalculatorCard): Promise<string> {
  const [maker, was] = [store.find(item.maker), store.find(item.id)];
  if (!isWorked(maker)) return "";
  const reply = await runtime
    .ask("ledger", {
      ...ledgerQuestion(maker, item.id),
      proposed: savedItem(item),
      was: isEnchantment(was) && was.maker === maker.id ? savedItem(was) : undefined,
    })
    .catch(() => undefined);
  if (!reply) return NO_PYTHON;
  const { refusals } = reply;
  return refusals.length ? `${quoted(maker)} cannot make this. ${refusals.join(" ")}` : "";
}

/** Checks take turns, or two items could each be given a maker's last free share. */
export const inTurn = serialQueue();

/** Changes a card, or gives its maker's reason why not. */
export const changeWithinLimits = (card: CalculatorCard, edit: Edit) =>
  inTurn(async () => {
    const now = store.find(card.id);
    const refusal = isEnchantment(now) ? await refusalOf({ ...now, ...edit(now) }) : "";
    if (!refusal) store.change(card, edit);
    return refusal;
  });

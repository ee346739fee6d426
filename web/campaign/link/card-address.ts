/** Where a card leads, and which game it belongs to. */

import type { Inputs } from "../../python/protocol";
import { ROOT } from "../../ui/dom";
import { type CalculatorCard, type Card, own, pageUrl, type RuleCard } from "../card";
import { withAwards } from "../things";
import { writeHash, writeQuery } from "./address";

/** The calculator that a thing with no page of its own opens in. */
const USED_IN = { army: "battle" };

/** For anyone, with or without the card. */
export function addressOf(card: CalculatorCard | RuleCard): string {
  if (card.kind === "rule") return pageUrl(card.address, ROOT);
  const user = own(USED_IN, card.calculator);
  const query = user ? "" : writeQuery(withAwards(card));
  return pageUrl(`calculators/${user ?? card.calculator}/${query}`, ROOT);
}

/** The same, naming the card for the calculator to work with. */
export function reopeningAddress(card: CalculatorCard | RuleCard): string {
  if (card.kind === "rule") return addressOf(card);
  const { id, calculator } = card;
  return addressOf(card) + writeHash(own(USED_IN, calculator) ? { use: id } : { card: id });
}

/** Another calculator, with the card in the first slot that takes it. */
export const usingAddress = ({ id }: CalculatorCard, calculator: string) =>
  pageUrl(`calculators/${calculator}/`, ROOT) + writeHash({ use: id });

/** Starts a saved encounter's fight, perhaps with some other inputs. */
export const fightAddress = ({ inputs }: CalculatorCard, others: Inputs = {}) =>
  pageUrl(`screen/${writeQuery({ encounter: "1", ...inputs, ...others })}`, ROOT);

export const CARD_HASH = "#card-";
export const cardAddress = ({ id }: Card) => new URL(`screen/${CARD_HASH}${id}`, ROOT);

export function gameOf(card: Card): string {
  if (card.kind === "rule") return card.game;
  if (card.kind === "note") return "site";
  const core = card.kind === "calculator" && card.calculator.startsWith("core-");
  return core ? "core-game" : "fantasy-crux";
}

/** Where a card leads, and which game it belongs to. */

import { writeQuery } from "../../../calculators/browser/address";
import { ROOT } from "../dom";
import type { CalculatorCard, Card, RuleCard } from "./card";

export function addressOf(card: CalculatorCard | RuleCard): string {
  const address =
    card.kind === "rule"
      ? card.address
      : `calculators/${card.calculator}/${writeQuery(card.inputs)}`;
  return new URL(address, ROOT).href;
}

export function gameOf(card: Card): string {
  if (card.kind === "rule") return card.game;
  const core = card.kind === "calculator" && card.calculator.startsWith("core-");
  return core ? "core-game" : "fantasy-crux";
}

/** A few cards that show what the screen can do. Python works out their figures. */

import type { Inputs } from "../../../calculators/browser/protocol";
import { blankCard, type CalculatorCard, type Card } from "./card";

const GROUP = "Sample";
const ID = "sample-";

/** One that has been moved to another group has been adopted. */
export const isSample = ({ id, group }: Card) => id.startsWith(ID) && group === GROUP;

function blank(name: string) {
  const card = blankCard(name, GROUP);
  return { ...card, id: ID + card.id };
}

function worked(name: string, calculator: string, inputs: Inputs): CalculatorCard {
  return { ...blank(name), kind: "calculator", calculator, inputs, tracked: {} };
}

export function sampleCards(): Card[] {
  const brig = worked("The party's brig", "ship", {
    masts: "2",
    features: "armoured,fast",
    weapons: "50",
  });
  const guard = worked("Gate guard", "npc", {
    line: "Human Guard 50 (Shortsword 1D6+1, Leather 2)",
  });
  const healing = { technique: "alter", form: "flesh", intensity: "1", enchanter: "1" };
  const wand = worked("Healing wand", "enchantment", { kind: "charged", charges: "2", ...healing });
  const maker: Card = {
    ...blank("The village enchanter"),
    kind: "maker",
    inputs: { pow: "16", int: "14", enchanter: "1" },
    tracked: {},
  };
  return [
    { ...brig, note: "Tap − when a storm or a shot hits." },
    guard,
    { ...wand, maker: maker.id, note: "Spend a charge, and its maker gets that share back." },
    maker,
    {
      ...blank("Ships and Sailing: Storms"),
      kind: "rule",
      address: "gm-tools/ships-and-sailing/#storms",
      game: "fantasy-crux",
      excerpt: "What to roll for each day out of sight of land.",
    },
  ];
}

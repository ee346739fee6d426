/** A few cards that show what the screen can do. Python works out their figures. */

import type { Inputs } from "../../../calculators/web/protocol";
import { blankCard, type CalculatorCard, type Card } from "./card";

const GROUP = "Sample";

function worked(name: string, calculator: string, inputs: Inputs): CalculatorCard {
  return { ...blankCard(name, GROUP), kind: "calculator", calculator, inputs, tracked: {} };
}

export function sampleCards(): Card[] {
  const maker: Card = {
    ...blankCard("The village enchanter", GROUP),
    kind: "maker",
    inputs: { pow: "16", int: "14", enchanter: "1" },
    tracked: {},
  };
  const brig = { masts: "2", features: "armoured,fast", weapons: "50" };
  const wand = { kind: "charged", charges: "2", technique: "alter", form: "flesh", intensity: "1" };
  return [
    { ...worked("The party's brig", "ship", brig), note: "Tap − when a storm or a shot hits." },
    worked("Gate guard", "npc", { line: "Human Guard 50 (Shortsword 1D6+1, Leather 2)" }),
    { ...worked("Healing wand", "enchantment", { ...wand, enchanter: "1" }), maker: maker.id },
    maker,
    {
      ...blankCard("Ships and Sailing: Storms", GROUP),
      kind: "rule",
      address: "gm-tools/ships-and-sailing/#storms",
      game: "fantasy-crux",
      excerpt: "What to roll for each day out of sight of land.",
    },
  ];
}

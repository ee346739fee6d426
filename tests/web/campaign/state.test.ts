import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { changesToSet, withStep } from "../../../web/campaign/history";
import {
  changesText,
  changeText,
  effectOf,
  moved,
  type Thing,
  trackerOf,
} from "../../../web/campaign/state";

const printed = execFileSync(process.env.PYTHON as string, ["-m", "tests.support.histories"]);
const things: (Thing & { moved: Record<string, number> })[] = JSON.parse(String(printed));

test("a card without Python stands where crux_rules says", () => {
  assert.ok(things.length > 50);
  for (const thing of things) {
    const values = [...moved(thing)].map(([key, { value }]) => [key, value]);
    assert.deepEqual(Object.fromEntries(values), thing.moved);
  }
});

test("coins and gear are told in a player's words", () => {
  const dwarf = things[4] as Thing;
  assert.equal(changeText(dwarf, "coins", -12_345), "Coins −1,234 SP 5 CP");
  assert.equal(changeText(dwarf, "gear:A map: torn", 2), "A map: torn +2");
  const ward = "magic:Skin (stone) (on Ana, rolled 34) [D1,";
  const by = {
    [`${ward} Magnitude]`]: 3,
    [`${ward} in effect]`]: 1,
    "rested:Skin (stone) (on Ana, rolled 34)": 2,
    dying: -1,
    treated: -1,
    tended: 1,
  };
  assert.equal(changesText(dwarf, by), "Skin (stone) begins, a round less of Dying");
  const worn = {
    "magic:Torc (on Ana (Sam)) [D5, PP committed]": 6,
    "item:x7: Torc (on Ana (Sam))": 1,
  };
  assert.equal(changesText(dwarf, worn), "Torc begins");
});

test("HP set to 0 by hand start Dying, and healing ends it", () => {
  const guard = { figures: things[0]?.figures, history: [] };
  const by = changesToSet(guard, "hp", -5);
  assert.deepEqual(by, { hp: -10, dying: 3 });
  const down = { ...guard, history: [{ id: "blow", at: 1, source: "", by }] };
  assert.deepEqual(changesToSet(down, "hp", 2), { hp: 2, dying: -3 });
});

test("a fight's steps share an entry until something else changes the card", () => {
  const step = (hp: number) => ({ play: "fight", source: "", by: { hp }, reverses: hp > 0 });
  const hurt = withStep(withStep([], step(-2)), step(-3));
  const healed = [...hurt, { id: "tap", at: 2, source: "", by: { hp: 5 } }];
  const amounts = (history: Thing["history"]) => history.map(({ by }) => by.hp);
  assert.deepEqual(amounts(withStep(healed, step(-1))), [-5, 5, -1]);
  assert.deepEqual(amounts(withStep(healed, step(3))), [-2, 5]);
  assert.deepEqual(withStep(hurt, step(5)), []);
});

test("an entry is told as what it did, and a wielded sword is not lost", () => {
  const by = { "gear:Sword": -1, coins: -5 };
  const history = [
    { id: "a", at: 1, source: "", by: { hp: -999 } },
    { id: "b", at: 2, source: "", by, inputs: { weapons: ["", "Sword"] as [string, string] } },
  ];
  const dwarf = { ...(things[4] as Thing), history };
  const effects = history.map((entry) => effectOf(dwarf, entry));
  assert.deepEqual(effects, [{ hp: -Number(trackerOf(dwarf, "hp")?.start) }, { coins: -5 }]);
});

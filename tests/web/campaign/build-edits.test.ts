import assert from "node:assert/strict";
import { test } from "node:test";
import { redone, undoingLater, undone } from "../../../web/campaign/build-edits";
import type { Entry } from "../../../web/campaign/card";

const entry = (at: number, inputs: Entry["inputs"]): Entry => ({
  ...{ id: `e${at}`, at, source: "", by: {}, inputs },
});

test("a purchase is undone after later ones, which stay", () => {
  const history = [
    entry(1, { raises: ["", "Dodge"], talents: ["Trip", "Trip, Disarm"] }),
    entry(2, { raises: ["Dodge", "Dodge, Lore (Law, Heraldry), Dodge"] }),
  ];
  const inputs = { raises: "Dodge, Lore (Law, Heraldry), Dodge", talents: "Trip, Disarm" };
  const without = undone({ inputs, history }, "e1");
  assert.deepEqual(without?.inputs, { raises: "Lore (Law, Heraldry), Dodge", talents: "Trip" });
  assert.deepEqual(without && redone(without, history[0] as Entry)?.history, history);
});

test("armour that has been changed since is not put back", () => {
  const history = [entry(1, { armour: ["leather", ""] }), entry(2, { armour: ["", "chainmail"] })];
  const card = { inputs: { armour: "chainmail" }, history };
  assert.equal(undone(card, "e1"), undefined);
  assert.deepEqual(undone(card, "e2"), { inputs: {}, history: history.slice(0, 1) });
});

test("one of several raises of a skill is undone", () => {
  const history = [entry(1, { raises: ["Dodge", "Dodge ×2"] })];
  const without = undone({ inputs: { raises: "Dodge ×3, STR" }, history }, "e1");
  assert.deepEqual(without?.inputs, { raises: "Dodge, Dodge, STR" });
});

test("a purchase stays for as long as a later sale rests on it", () => {
  const [bought, sold] = [
    entry(1, { weapons: ["", "Hatchet"] }),
    entry(2, { weapons: ["Hatchet", ""] }),
  ];
  const again = entry(3, { weapons: ["", "Hatchet"] });
  const card = { inputs: { weapons: "Hatchet" }, history: [bought, sold, again] };
  const inTheWay = card.history.map((each) => undoingLater(card, each)?.id);
  assert.deepEqual(inTheWay, ["e2", undefined, undefined]);
  const cheaper = { ...bought, by: { coins: -5 } };
  assert.deepEqual(redone({ inputs: {}, history: [bought, sold] }, cheaper)?.inputs, {});
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOf, termsOf, wordsOf } from "../../../web/search/words";

test("dice and modifiers are one word each, and other signs separate words", () => {
  assert.deepEqual(wordsOf("1D6+1 at −1P, Alter·Flesh"), ["1d61", "at", "1p", "alter", "flesh"]);
});

test("a plural and its singular are indexed as one term", () => {
  assert.deepEqual(termsOf("storms dwarves"), termsOf("storm dwarf"));
});

test("a name's key ignores case, spacing and US spelling", () => {
  assert.equal(keyOf("Armored  Hull"), keyOf("armoured-hull"));
  assert.notEqual(keyOf("armoured hull"), keyOf("armoured ship"));
});

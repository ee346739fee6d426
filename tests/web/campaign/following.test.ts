/** A changed entry, and the later ones that follow from it. The real Python answers. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { redone, undone } from "../../../web/campaign/build-edits";
import type { CalculatorCard, Entry } from "../../../web/campaign/card";
import { type Ask, followed, overdrawn, until, withAgain } from "../../../web/campaign/following";
import { moved } from "../../../web/campaign/state";
import type { Inputs } from "../../../web/python/protocol";
import { dice, ship } from "./devices";

const SERVE = `import sys
from calculators.bridge import handle
for line in sys.stdin: print(handle(line), flush=True)`;
const python = spawn(process.env.PYTHON as string, ["-X", "utf8", "-c", SERVE]);
python.stderr.pipe(process.stderr);
const replies = createInterface(python.stdout)[Symbol.asyncIterator]();
after(() => python.stdin.end());

async function request(op: string, args: object) {
  python.stdin.write(`${JSON.stringify({ op, args })}\n`);
  return JSON.parse((await replies.next()).value);
}
const ask: Ask = (card, question) => request("act", { card, question, real_dice: false });

// HP 12, a Major Wound at 6, PP 14, 3 HP a day, and Shaping 55%.
const inputs = Object.fromEntries(
  new URLSearchParams(
    "str=10&con=12&dex=11&siz=12&int=15&pow=14&cha=10&shaper=1&shaping_points=26" +
      "&cells=Ward·Flesh, Alter·Flesh&spells=Mend [Alter·Flesh; I1]%0ASkin [Ward·Flesh; I2, D1]",
  ),
);
const blank: CalculatorCard = { ...ship("Ana"), calculator: "character", inputs };
const ANA = { ...blank, figures: (await request("card", { card: blank })).figures };

type Step = [dialog: string, values: Inputs];

async function entryFor(card: CalculatorCard, at: number, [dialog, values]: Step) {
  const { done, asked } = await ask(card, { dialog, values, seed: at, pressed: "ok" });
  const edits = Object.entries(done?.inputs ?? {}).map(([k, to]) => [
    k,
    [card.inputs[k] ?? "", to],
  ]);
  const refit = edits.length > 0 && { inputs: Object.fromEntries(edits) };
  return done && ({ id: `e${at}`, at, source: done.source, by: done.by, asked, ...refit } as Entry);
}

/** A step that the rules refuse is left out. */
async function playFrom(card: CalculatorCard, ...steps: Step[]): Promise<CalculatorCard> {
  for (const [place, step] of steps.entries()) {
    const entry = await entryFor(card, place + 1, step);
    if (entry) card = { ...card, ...redone(card, entry) };
  }
  return card;
}

const play = (...steps: Step[]) => playFrom(ANA, ...steps);

/** With its first entry mended to this, or else removed. */
async function changed(card: CalculatorCard, step?: Step) {
  const old = card.history[0] as Entry;
  const entry = step && (await entryFor(until(card, old) as CalculatorCard, old.at, step));
  const now = { ...card, ...(entry ? redone(card, entry) : undone(card, old.id)) };
  const was = { history: card.history, inputs: card.inputs };
  const { again, ...told } = await followed(now, was, [old], ask);
  return { ...now, history: withAgain(now.history, again), ...told };
}

const standing = (card: CalculatorCard) =>
  Object.fromEntries(
    [...moved(card)].flatMap(([key, { tracker, value }]) =>
      value === tracker.start ? [] : [[key, value]],
    ),
  );

const hit = (amount: number): Step => ["hit", { amount: String(amount) }];
const DAY: Step = ["rest", { length: "24" }];

test("a healing spell heals what a mended hit leaves, and rests that did nothing now do", async () => {
  const card = await play(hit(1), ["cast", { spell: "Mend", rolls: "shaping.20,healing.4" }]);
  assert.deepEqual(standing(await changed(card, hit(5))), { hp: 11, pp: 13, healed: 1 });
  const rested = await play(hit(2), DAY, DAY);
  assert.deepEqual(standing(await changed(rested, hit(5))), {});
  // Rest heals nobody who is waiting for Surgery.
  assert.deepEqual(standing(await changed(rested, hit(7))), { hp: 5, wounded: 1 });
});

test("treatment for a wound that never was counts for nothing, until the wound is back", async () => {
  const card = await play(hit(7), ["treat", {}], ["treat", {}]);
  const minor = await changed(card, hit(3));
  assert.deepEqual(standing(minor), { hp: 9 });
  assert.match(minor.notes[1] as string, /“Surgery” now counts for nothing/);
  assert.deepEqual(standing(await changed(card)), {});
  assert.deepEqual(standing(await changed(minor, hit(7))), { hp: 6, wounded: 1, treated: 1 });
});

test("a spell stays dismissed when its roll is mended", async () => {
  const skin = (roll: number): Step => ["cast", { spell: "Skin", rolls: `shaping.${roll}` }];
  const [key = ""] = Object.keys(standing(await play(skin(20)))).filter((it) => it !== "pp");
  const name = key.slice("magic:".length, key.lastIndexOf(" ["));
  const card = await play(skin(20), ["dismiss", { name }]);
  assert.deepEqual(standing(await changed(card, skin(21))), { pp: 11 });
});

test("a cast follows with the skill and the favourites of its day", async () => {
  const card = await play(
    hit(1),
    ["cast", { spell: "Mend", rolls: "shaping.20,healing.4" }],
    ["forget", { spell: "Mend" }],
  );
  assert.equal(standing(await changed(card, hit(5))).hp, 11);
});

async function trained(kind: string, label: string, ...steps: Step[]) {
  const rich = { ...ANA, inputs: { ...inputs, earned_ip: "30" } };
  const { dialog } = await ask(rich, { dialog: "spend", values: { kind }, seed: 1 });
  const [buy = ""] = dialog.controls
    .flatMap(({ options }) => options)
    .find(([, words]) => words.startsWith(label)) ?? [""];
  return playFrom(rich, ["spend", { kind, buy }], ...steps);
}

test("a hit becomes a Major Wound when the raise that spared it is removed", async () => {
  const card = await trained("Characteristics", "CON", hit(6));
  assert.deepEqual([card.history.length, standing(card)], [2, { hp: 6 }]);
  assert.deepEqual(standing(await changed(card)), { hp: 6, wounded: 1, bleeding: 1 });
});

test("a Counter rests on its Talent", async () => {
  const card = await trained("Talents", "Counter", ["counter", { magnitude: "2" }]);
  assert.equal((await changed(card)).dependent?.source, "Counter");
});

test("after a mend, a character stands as if it had been so from the first", async () => {
  const steps: Step[] = [
    ...[hit(2), hit(3), hit(6), DAY],
    ["rest", { length: "2" }],
    ["round", {}],
    ["treat", {}],
    ["fatigue-test", {}],
    ["cast", { spell: "Mend" }],
    ["cast", { spell: "Skin" }],
  ];
  for (let seed = 1; seed <= 12; seed++) {
    const { below, pick } = dice(seed);
    const card = await play(hit(1 + below(8)), ...Array.from({ length: 6 }, () => pick(steps)));
    const mend = hit(1 + below(8));
    let afresh = await play(mend);
    for (const { at, asked } of (await changed(card, mend)).history.slice(1)) {
      const entry = await entryFor(afresh, at, asked as Step);
      if (entry) afresh = { ...afresh, ...redone(afresh, entry) };
    }
    assert.deepEqual(standing(await changed(card, mend)), standing(afresh), `Seed ${seed}`);
  }
});

test("what has been spent names its spender when it is taken away", () => {
  const spender = (...changes: Entry["by"][]) => {
    const history = changes.map((by, at) => ({ id: `e${at}`, at, source: "", by }));
    return overdrawn({ ...ANA, history: history.slice(1) }, history)?.[0].id;
  };
  assert.equal(spender({ coins: 100 }, { coins: -30 }, { coins: -30 }, { hp: -1 }), "e2");
  assert.equal(spender({ coins: 100 }, { coins: -80 }, { coins: 100 }), undefined);
  // A debt that is only made smaller is no new one.
  assert.equal(spender({ coins: -10 }, { coins: -80 }), undefined);
  assert.equal(spender({ "gear:Oil": 1 }, { "gear:Oil": 1 }, { "gear:Oil": -2 }), "e2");
  assert.equal(spender({ "gear:Oil": 1 }, { "gear:Oil": 2 }, { "gear:Oil": -2 }), undefined);
  assert.equal(spender({ hero_points: 1 }, { hero_points: -2 }, { hero_points: -1 }), "e2");
  assert.equal(spender({ pp: 9 }, { pp: -14 }, { pp: 1 }), undefined);
  const history = [-10, 10, -10].map((pp, at) => ({ id: `e${at}`, at, source: "", by: { pp } }));
  assert.equal(overdrawn({ ...ANA, history: history.toSpliced(1, 1) }, history)?.[0].id, "e2");
});

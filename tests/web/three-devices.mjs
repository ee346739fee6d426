// Usage: three-devices.mjs FIRST_SEED LAST_SEED. It needs bundling, since it imports TypeScript.
// Three devices edit, delete and exchange cards at random. Prints how often each thing happened.

import assert from "node:assert/strict";
import { readFile, writeFile } from "../../web/campaign/files/json";
import { edited, erased, fieldsOf } from "../../web/campaign/merge/edits";
import { isSameEntry, merge, unmerge, windsBack } from "../../web/campaign/merge/merge";

const STEPS = 50;
const tally = {};
const count = (what) => {
  tally[what] = (tally[what] ?? 0) + 1;
};

function randomFrom(seed) {
  let state = seed * 2654435761;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

const ship = (id, note = "") => ({
  ...{ id, kind: "calculator", calculator: "ship", name: id, note, group: "", order: 1 },
  ...{ inputs: { masts: "2" }, tracked: {} },
});
const valuesOf = (card) => [...fieldsOf(card).values()].map(({ value }) => value);
const contentOf = (cards) =>
  [...cards.values()]
    .map((card) => [...fieldsOf(card)].map(([name, { value }]) => [card.id, name, value]))
    .flatMap((fields) => fields.filter(([, , value]) => value !== undefined).map(String))
    .sort();

/** With one `writer`, the others only carry files about. */
async function play(seed, writer) {
  const random = randomFrom(seed);
  const pick = (list) => list[random(list.length)];
  // The oracle knows no clocks. A text may vanish only if someone who was looking at it chose so.
  const [written, givenUp] = [new Set(), new Set()];
  const fresh = () => {
    const text = `text ${written.size}`;
    written.add(text);
    return text;
  };
  const giveUp = (...values) => {
    for (const value of values) givenUp.add(value);
  };
  // Cards of format 1, one of which had already parted ways.
  const devices = ["desk", "phone", "tablet"].map((name, place) => {
    const cards = [{ ...ship("a"), order: place }, ship("b", writer ? "" : fresh())];
    return { name, cards: new Map(cards.map((card) => [card.id, card])) };
  });
  const files = [];
  let questions = 0;

  async function take(device, text) {
    const steps = [];
    for (const theirs of await readFile(new Blob([text]))) {
      const mine = device.cards.get(theirs.id);
      const after = merge(mine, theirs, device.name, (field) => {
        const side = pick(["mine", "theirs"]);
        const [won, lost] = side === "mine" ? [mine, theirs] : [theirs, mine];
        if (field !== "deleted") giveUp(fieldsOf(lost).get(field)?.value);
        else if (won.deleted) giveUp(...valuesOf(lost));
        count(field === "deleted" ? "deletions contested" : "conflicts");
        questions++;
        return side;
      });
      if (!isSameEntry(mine, after)) steps.push({ before: mine, after });
      device.cards.set(after.id, after);
    }
    if (steps.some(({ before, after }) => windsBack(before, after))) device.name += "+";
    return steps;
  }

  function edit(device) {
    const card = pick([...device.cards.values()]);
    const put = (change) =>
      device.cards.set(card.id, edited(card, { ...card, ...change }, device.name));
    const retype = (old, change) => {
      giveUp(old);
      put(change(fresh()));
    };
    const add = () => {
      const name = fresh();
      const id = name.replace(" ", "-");
      device.cards.set(id, { ...ship(id), name });
    };
    const live = [
      () => retype(card.note, (note) => ({ note })),
      () => retype(card.note, (note) => ({ note })),
      () => retype(card.name, (name) => ({ name })),
      () => retype(card.inputs.weapons, (weapons) => ({ inputs: { ...card.inputs, weapons } })),
      () => {
        giveUp(card.inputs.weapons);
        put({ inputs: { masts: "2" } });
      },
      () => put({ tracked: { structure: random(3) } }),
      () => put({ order: random(4) }),
      () => {
        giveUp(...valuesOf(card));
        put({ deleted: true });
      },
      add,
    ];
    const erase = () => {
      count("erasures");
      device.cards.set(card.id, erased(card, device.name));
    };
    const binned = [() => put({ deleted: undefined }), erase];
    pick(card.kind === "gone" ? [add] : card.deleted ? binned : live)();
  }

  const exported = (device) => writeFile([...device.cards.values()]);
  for (let step = 0; step < STEPS; step++) {
    const device = pick(devices);
    if (random(2)) {
      edit(writer ? devices[0] : device);
      continue;
    }
    files.push(exported(pick(devices)));
    // Any file ever exported may turn up, however old.
    const [file, before] = [random(3) ? files.at(-1) : pick(files), new Map(device.cards)];
    const steps = await take(device, file);
    const asked = questions;
    assert.deepEqual(await take(device, file), [], "importing twice changes nothing");
    assert.equal(questions, asked);
    if (random(6)) continue;
    for (const { before, after } of steps) {
      const undone = unmerge(before, after, device.cards.get(after.id));
      if (undone) device.cards.set(after.id, undone);
      else device.cards.delete(after.id);
    }
    assert.deepEqual(contentOf(device.cards), contentOf(before), "an import is undone whole");
    device.name += "+";
    count("imports undone");
  }

  // Everything goes to the desk, and comes back with nothing left to ask.
  // Twice, since one device may bring back an erased card that the last had edits for.
  const [desk, ...others] = devices;
  for (const other of [...others, ...others]) await take(desk, exported(other));
  const asked = questions;
  for (const other of others) {
    await take(other, exported(desk));
    assert.deepEqual(contentOf(other.cards), contentOf(desk.cards), "all converge");
  }
  assert.equal(questions, writer ? 0 : asked, "nobody is asked needlessly");
  const kept = [...desk.cards.values()].filter((card) => !card.deleted).flatMap(valuesOf);
  return [...written].filter((text) => !kept.includes(text) && !givenUp.has(text));
}

const [first, last] = process.argv.slice(2).map(Number);
for (let seed = first; seed <= last; seed++) {
  try {
    assert.deepEqual(await play(seed, seed % 5 === 0), [], "no edit vanishes unseen");
  } catch (error) {
    throw new Error(`Seed ${seed}: ${error.message}`);
  }
}
console.log(JSON.stringify(tally));

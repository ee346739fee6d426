/** Three devices edit, delete, restore and exchange cards at random. */

import assert from "node:assert/strict";
import { test } from "node:test";
import type { CalculatorCard, Stored } from "../../../web/campaign/card";
import { withEntry } from "../../../web/campaign/history";
import type { Choice } from "../../../web/campaign/merge/histories";
import type { Question } from "../../../web/campaign/merge/plan";
import { erased, fieldsOf } from "../../../web/campaign/merge/versions";
import { Device, dice, ship } from "./devices";

const [SEEDS, STEPS] = [150, 50];
const tally = { conflicts: 0, contested: 0, erasures: 0, undone: 0, restores: 0 };

const valuesOf = (card?: Stored) => [...(card ? fieldsOf(card).values() : [])].map((f) => f.value);
const contentOf = (cards: Map<string, Stored>) =>
  Object.fromEntries(
    [...cards.values()].flatMap((card) =>
      [...fieldsOf(card)].flatMap(([name, { value }]) =>
        value === undefined ? [] : [[`${card.id} ${name}`, value]],
      ),
    ),
  );

/** With `oneWriter`, the others only carry files about. Gives the texts that were lost. */
async function play(seed: number, oneWriter: boolean): Promise<string[]> {
  const { below, pick } = dice(seed);
  // The oracle knows no clocks. A text may vanish only if someone who was looking at it chose so.
  const [written, givenUp] = [[] as string[], [] as unknown[]];
  const fresh = () => written[written.push(`text-${written.length}`) - 1] as string;
  // Cards of format 1, one of which had already parted ways.
  const devices = ["desk", "phone", "tablet"].map(
    (name, order) =>
      new Device(name, [{ ...ship("a"), order }, ship("b", oneWriter ? "" : fresh())]),
  );
  const [desk, ...others] = devices as [Device, ...Device[]];
  const files: string[] = [];
  let asked = 0;

  function answer({ field, mine, theirs }: Question): Choice {
    const side = pick<Choice>(["mine", "theirs"]);
    const [won, lost] = side === "mine" ? [mine, theirs] : [theirs, mine];
    if (field !== "deleted") givenUp.push(fieldsOf(lost).get(field)?.value);
    else if (won.deleted) givenUp.push(...valuesOf(lost));
    tally[field === "deleted" ? "contested" : "conflicts"]++;
    asked++;
    return side;
  }

  function edit(device: Device): void {
    const copy = pick([...device.cards.values()]);
    const card = copy as CalculatorCard;
    const put = (change: Partial<CalculatorCard>, ...replaced: unknown[]) => {
      givenUp.push(...replaced);
      device.edit(card.id, change);
    };
    const add = (name = fresh()) => device.cards.set(name, ship(name));
    const erase = () => {
      tally.erasures++;
      device.cards.set(card.id, erased(card, device.name));
    };
    const live = [
      () => put({ note: fresh() }, card.note),
      () => put({ note: fresh() }, card.note),
      () => put({ name: fresh() }, card.name),
      () => put({ inputs: { ...card.inputs, weapons: fresh() } }, card.inputs.weapons),
      () => put({ inputs: { masts: "2" } }, card.inputs.weapons),
      () => put({ history: withEntry(card.history, `e${below(3)}`, "", { hp: -1 - below(3) }) }),
      () => put({ order: below(4) }),
      () => put({ deleted: true }, ...valuesOf(card)),
      add,
    ];
    const binned = [() => put({ deleted: undefined }), erase];
    pick<() => unknown>(copy.kind === "gone" ? [add] : card.deleted ? binned : live)();
  }

  async function restore(device: Device, file: string): Promise<void> {
    const wanted: Stored | undefined = pick(JSON.parse(file).cards);
    if (!wanted || wanted.deleted) return;
    givenUp.push(...valuesOf(device.cards.get(wanted.id)));
    await device.import(file, answer, [wanted.id]);
    const only = (card?: Stored) => contentOf(new Map([["", card as Stored]]));
    assert.deepEqual(only(device.cards.get(wanted.id)), only(wanted), "it is as the file has it");
    tally.restores++;
  }

  for (let step = 0; step < STEPS; step++) {
    const device = pick(devices);
    if (below(2)) {
      edit(oneWriter ? desk : device);
      continue;
    }
    files.push(pick(devices).export());
    // Any file ever exported may turn up, however old.
    const file = below(3) ? (files.at(-1) as string) : pick(files);
    const before = contentOf(device.cards);
    const steps = await device.import(file, answer);
    assert.deepEqual(await device.import(file, assert.fail as never), [], "twice is as once");
    if (!below(6)) {
      const after = contentOf(device.cards);
      const undoing = device.undo(steps);
      assert.deepEqual(contentOf(device.cards), before, "an import is undone whole");
      tally.undone++;
      if (below(3)) continue;
      device.undo(undoing);
      assert.deepEqual(contentOf(device.cards), after, "and redone whole");
    } else if (!oneWriter && !below(5)) await restore(device, file);
  }

  // Everything goes to the desk, and comes back with nothing left to ask.
  // Twice, since one device may bring back an erased card that the last had edits for.
  for (const other of [...others, ...others]) await desk.import(other.export(), answer);
  const askedSoFar = asked;
  for (const other of others) {
    await other.import(desk.export(), answer);
    assert.deepEqual(contentOf(other.cards), contentOf(desk.cards), "all converge");
  }
  assert.equal(asked, oneWriter ? 0 : askedSoFar, "nobody is asked needlessly");
  const kept = [...desk.cards.values()].filter((card) => !card.deleted).flatMap(valuesOf);
  return written.filter((text) => !kept.includes(text) && !givenUp.includes(text));
}

test("three devices converge, and no edit vanishes unseen", async () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const lost = await play(seed, seed % 5 === 0).catch((cause) => {
      throw new Error(`Seed ${seed}`, { cause });
    });
    assert.deepEqual(lost, [], `Seed ${seed}`);
  }
  for (const [what, count] of Object.entries(tally)) assert.ok(count > 30, what);
});

test("a voyage rolled on two devices keeps the play of the dice that are chosen", async () => {
  for (const side of ["mine", "theirs"] as const) {
    const [desk, phone] = [new Device("desk", [ship("a")]), new Device("phone", [ship("a")])];
    desk.edit("a", { inputs: { rolls: "mine", play: "mine" } });
    phone.edit("a", { inputs: { rolls: "theirs", play: "theirs" } });
    const asked: string[] = [];
    await desk.import(phone.export(), ({ field }) => {
      asked.push(field);
      return side;
    });
    assert.deepEqual(asked, ["inputs.rolls"]);
    assert.deepEqual((desk.cards.get("a") as CalculatorCard).inputs, { rolls: side, play: side });
  }
});

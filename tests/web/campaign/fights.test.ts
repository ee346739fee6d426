/** Two devices each play a fight of their own, and then meet. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { blankCard, type CalculatorCard, type Entry } from "../../../web/campaign/card";
import { withEntry } from "../../../web/campaign/history";
import type { Choice } from "../../../web/campaign/merge/histories";
import { Device, ship } from "./devices";

const IDS = ["hedda", "ossuth"];
const historyOn = (device: Device, id: string) => (device.cards.get(id) as CalculatorCard).history;
const changesOn = (device: Device) => IDS.map((id) => historyOn(device, id).map(({ by }) => by));

function write(device: Device, id: string, entry: string, by: Entry["by"]): void {
  device.edit(id, { history: withEntry(historyOn(device, id), entry, "Fight", by) });
}

function playing(name: string): Device {
  const party = IDS.map((id) => ({ ...ship(id), calculator: "character" }));
  const device = new Device(name, [
    ...party,
    { ...blankCard(""), id: "fight", kind: "fight", log: [] },
  ]);
  device.edit("fight", { log: [name] } as object);
  return device;
}

const OUTCOMES: [Choice, Entry["by"][][]][] = [
  ["mine", [[{ coins: 9 }], [{ hp: -1 }]]],
  ["theirs", [[{ hp: -3, pp: -5 }, { coins: 9 }], []]],
  ["both", [[{ hp: -3, pp: -5 }, { coins: 9 }], [{ hp: -1 }]]],
];

for (const [choice, changes] of OUTCOMES) {
  test(`each fighter's card is asked about, though only one fight touched it: ${choice}`, async () => {
    const [a, b] = [playing("a"), playing("b")];
    write(a, "hedda", "fight1a-1", { hp: -3, pp: -5 });
    write(a, "hedda", "gift", { coins: 9 });
    write(b, "ossuth", "fight2b-1", { hp: -1 });
    const asked: string[] = [];
    await b.import(a.export(), ({ field, mine }) => {
      asked.push(`${mine.id} ${field}`);
      return field === "log" ? "mine" : choice;
    });
    assert.deepEqual(asked, ["fight log", "hedda fight", "ossuth fight"]);
    await a.import(b.export(), ({ field }) => assert.fail(`Asked about ${field}`));
    for (const device of [a, b]) assert.deepEqual(changesOn(device), changes);
  });
}

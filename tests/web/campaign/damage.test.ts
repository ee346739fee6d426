/** Three devices sail, mend, refit, tap, restore and merge one ship, beside a plain model of her. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { setByHand } from "../../../web/campaign/by-hand";
import type { CalculatorCard } from "../../../web/campaign/card";
import { withEntry } from "../../../web/campaign/history";
import type { Choice } from "../../../web/campaign/merge/histories";
import { gaugeOf } from "../../../web/campaign/state";
import type { Figures } from "../../../web/python/protocol";
import { Device, dice, ship } from "./devices";

const [SEEDS, STEPS] = [200, 40];
const MASTS = "masts";

/** The ship's masts, and each wound by its id, with every act that has gone into it. */
type Model = Map<string, { value?: number; acts: Set<symbol> }>;

const factIn = (model: Model, key: string) => model.get(key) ?? { acts: new Set<symbol>() };
const damageIn = (model: Model) =>
  [...model].reduce((sum, [key, { value = 0 }]) => sum + (key === MASTS ? 0 : value), 0);

function set(model: Model, key: string, value?: number): void {
  const was = factIn(model, key);
  if (was.value !== value) model.set(key, { value, acts: new Set([...was.acts, Symbol()]) });
}

/** The later copy of each fact stands, unless the GM chose one side's damage or masts. */
function mergeModels(mine: Model, theirs: Model, choices: Record<string, Choice>): void {
  for (const key of new Set([...mine.keys(), ...theirs.keys()])) {
    const [a, b] = [factIn(mine, key), factIn(theirs, key)];
    const acts = new Set([...a.acts, ...b.acts]);
    const later = [a, b].find((each) => each.acts.size === acts.size);
    const choice = choices[key === MASTS ? "inputs.masts" : "structure"];
    const chosen = choice === "mine" ? a : choice === "theirs" ? b : undefined;
    const standing = (later ?? a).value;
    const isOverruled = chosen && (chosen.value ?? 0) !== (standing ?? 0);
    if (isOverruled || (!later && a.value !== b.value)) acts.add(Symbol());
    mine.set(key, { value: isOverruled ? (chosen.value ?? 0) : standing, acts });
  }
}

async function play(seed: number, tally: Record<string, number>): Promise<void> {
  const { below, pick } = dice(seed);
  // The house rule. No run of damage can reach the limits of such a hull.
  let perMast = 1000;
  const tables = ["desk", "phone", "tablet"].map((name) => ({
    device: new Device(name, [ship(`gull-${seed}`)]),
    model: new Map([[MASTS, { value: 2, acts: new Set<symbol>() }]]) as Model,
  }));
  type Table = (typeof tables)[number];
  const id = `gull-${seed}`;
  const backUp = ({ device, model }: Table) => ({ file: device.export(), model: new Map(model) });
  const backups = tables.map(backUp);

  /** With the figures that Python would give it. */
  function cardOn({ device }: Table): CalculatorCard {
    const card = device.cards.get(id) as CalculatorCard;
    const high = perMast * Number(card.inputs.masts);
    const rest = {
      states: [],
      slot: "",
      condition: false,
      optional: false,
      ends: [],
      starts: [],
      units: [],
    };
    const trackers = [
      { name: "structure", label: "Structure", start: high, low: 0, high, ...rest },
    ];
    const figures: Figures = {
      name: "",
      headline: "",
      lines: [],
      offers: [],
      creatures: [],
      trackers,
    };
    return { ...card, figures };
  }
  const structureOn = (table: Table) => gaugeOf(cardOn(table), "structure")?.value;

  async function take(table: Table, backup: (typeof backups)[number], restores = false) {
    const choices: Record<string, Choice> = {};
    const before = damageIn(table.model);
    await table.device.import(
      backup.file,
      ({ field, outcomes }) => {
        const choice = pick(Object.keys(outcomes ?? { mine: 0, theirs: 0 }) as Choice[]);
        tally[`${field} ${choice}`] = (tally[`${field} ${choice}`] ?? 0) + 1;
        choices[field] = choice;
        return choice;
      },
      restores ? [id] : [],
    );
    mergeModels(table.model, backup.model, choices);
    const promised = { mine: before, theirs: damageIn(backup.model), both: undefined };
    const damage = promised[choices.structure ?? "both"];
    if (damage !== undefined) assert.equal(damageIn(table.model), damage);
    for (const key of restores ? table.model.keys() : []) {
      set(table.model, key, backup.model.get(key)?.value);
    }
    return Object.keys(choices).length;
  }

  function record(table: Table, entry: string): void {
    const damage = 2 + below(11);
    const history = withEntry(cardOn(table).history, entry, "Voyage", { structure: -damage });
    table.device.edit(id, { history });
    set(table.model, entry, damage);
  }

  const acts: ((table: Table, step: number) => unknown)[] = [
    (table, step) => record(table, `play-${step}`),
    (table) => {
      const plays = cardOn(table).history.filter(({ source }) => source === "Voyage");
      if (plays.length) record(table, pick(plays).id);
    },
    (table) => {
      table.device.edit(id, setByHand("structure", (now) => now - 1)(cardOn(table)));
      const entry = cardOn(table).history.at(-1)?.id as string;
      set(table.model, entry, (table.model.get(entry)?.value ?? 0) + 1);
    },
    (table) => {
      const masts = 1 + below(3);
      table.device.edit(id, { inputs: { masts: String(masts) } });
      set(table.model, MASTS, masts);
    },
    () => (perMast += 10),
    (table) => take(table, pick(backups), true),
    (table) => take(table, pick(backups)),
    (table) => take(table, backUp(pick(tables))),
    (table) => take(table, backUp(pick(tables))),
  ];
  const check = (table: Table) =>
    assert.equal(
      structureOn(table),
      perMast * Number(table.model.get(MASTS)?.value) - damageIn(table.model),
    );

  for (let step = 0; step < STEPS; step++) {
    const table = pick(tables);
    await pick(acts)(table, step);
    check(table);
    backups.push(backUp(table));
  }
  const [desk, ...others] = tables as [Table, ...Table[]];
  for (const other of others) await take(desk, backUp(other));
  for (const other of others) {
    assert.equal(await take(other, backUp(desk)), 0, "nothing is left to ask");
    assert.deepEqual(cardOn(other).history, cardOn(desk).history);
    assert.equal(structureOn(other), structureOn(desk));
    check(other);
  }
}

test("a ship stands where a plain model says, and three devices converge", async () => {
  const tally: Record<string, number> = {};
  for (let seed = 1; seed <= SEEDS; seed++) {
    await play(seed, tally).catch((cause) => {
      throw new Error(`Seed ${seed}`, { cause });
    });
  }
  for (const what of ["structure mine", "structure theirs", "structure both", "inputs.masts mine"])
    assert.ok(Number(tally[what]) > 30, what);
});

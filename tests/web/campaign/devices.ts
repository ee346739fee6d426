/** Devices that hold cards and exchange files, with no browser. */

import type { CalculatorCard, Stored } from "../../../web/campaign/card";
import { readExport, writeFile } from "../../../web/campaign/files/json";
import type { Choice } from "../../../web/campaign/merge/histories";
import { revivesErased } from "../../../web/campaign/merge/merge";
import { planImport, planUndo, type Question, type Step } from "../../../web/campaign/merge/plan";
import { edited } from "../../../web/campaign/merge/versions";

export function dice(seed: number) {
  let state = seed * 2654435761;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: <Item>(list: Item[]) => list[below(list.length)] as Item };
}

export const ship = (id: string, note = ""): CalculatorCard => ({
  ...{ id, kind: "calculator", calculator: "ship", name: id, note, group: "", order: 1 },
  ...{ inputs: { masts: "2" }, history: [] },
});

export type Answer = (asked: Question) => Choice;

export class Device {
  readonly cards: Map<string, Stored>;

  constructor(
    public name: string,
    cards: Stored[],
  ) {
    this.cards = new Map(cards.map((card) => [card.id, card]));
  }

  edit(id: string, change: Partial<CalculatorCard>): void {
    const card = this.cards.get(id) as CalculatorCard;
    this.cards.set(id, edited(card, { ...card, ...change }, this.name));
  }

  export = () => writeFile([...this.cards.values()]);

  import = async (file: string, answer: Answer, restore?: string[]) =>
    this.merge(readExport(file), answer, restore);

  /** As in the preview, every question is answered before anything is stored. */
  merge(incoming: Stored[], answer: Answer, restore: string[] = []) {
    const choices: Record<string, Choice> = {};
    for (;;) {
      const decisions = { choices, restoring: new Set(restore) };
      const { steps, questions } = planImport(this.cards, incoming, this.name, decisions);
      const open = questions.find(({ key }) => !choices[key]);
      if (!open)
        return this.#take(
          steps,
          steps.some((it) => revivesErased(it.before, it.after)),
        );
      choices[open.key] = answer(open);
    }
  }

  undo = (steps: Step[]) => this.#take(planUndo(this.cards, steps), true);

  #take(steps: Step[], needsNewName: boolean): Step[] {
    for (const { id, after } of steps) {
      if (after) this.cards.set(id, after);
      else this.cards.delete(id);
    }
    if (needsNewName) this.name += "x";
    return steps;
  }
}

/** Fills a calculator's slots from saved things. Python declares which fact goes where. */

import type { CruxCalculator } from "../../../calculators/browser/element";
import type { Inputs, Slot } from "../../../calculators/browser/protocol";
import { runtime } from "../../../calculators/browser/runtime";
import { bind, bound, EDITED, slotKey } from "./bindings";
import { type Card, isWorked, offers, own, trackedValue, trackerOf, type WorkedCard } from "./card";
import { ledgerQuestion } from "./ledger";
import * as store from "./store";

/** What fills this slot is saved as an item's `maker`. */
export const MAKER_SLOT = "maker";

export interface Place {
  calculator: CruxCalculator;
  slot: Slot;
}

export const slotOf = (element: HTMLElement): Slot => JSON.parse(element.dataset.slot as string);
export const slotsOf = (calculator: CruxCalculator) =>
  [...calculator.querySelectorAll<HTMLElement>("crux-slot")].map(slotOf);

export const fits = (card: Card | undefined, { takes }: Slot): card is WorkedCard =>
  takes.some((thing) => offers(card, thing));

export const nameIn = ({ inputs }: CruxCalculator, slot: Slot) => (inputs[slot.name] ?? "").trim();

/** The card that was chosen for a slot, or else the only one that has the name given there. */
export function cardIn(calculator: CruxCalculator, slot: Slot): WorkedCard | undefined {
  const [chosen, name] = [store.find(bound(slotKey(slot.key))), nameIn(calculator, slot)];
  if (isWorked(chosen)) return chosen;
  const named = name ? store.cards().filter((card) => card.name === name) : [];
  const [only, another] = named.filter((card) => fits(card, slot));
  return another ? undefined : only;
}

/** A maker's facts include what they have committed, apart from the item that is being edited. */
async function factsOf(card: WorkedCard, slot: Slot): Promise<Inputs> {
  const thing = slot.takes.find((each) => offers(card, each));
  if (thing !== "maker") return (thing && card.figures?.offers?.[thing]) || {};
  return (await runtime.ask("ledger", ledgerQuestion(card, bound(EDITED)))).fills;
}

/** The card's name, and where its steppers stand. */
export function stateInputs(card: WorkedCard, slot: Slot): Inputs {
  const tracked = Object.entries(slot.tracked).map(([name, input]) => {
    const tracker = trackerOf(card, name);
    return [input, tracker ? String(trackedValue(card, tracker)) : ""];
  });
  return Object.fromEntries([...(slot.name ? [[slot.name, card.name]] : []), ...tracked]);
}

export async function allInputs(card: WorkedCard, slot: Slot): Promise<Inputs> {
  const facts = await factsOf(card, slot);
  const filled = Object.entries(slot.facts).map(([fact, input]) => [input, own(facts, fact) ?? ""]);
  return { ...Object.fromEntries(filled), ...stateInputs(card, slot) };
}

export function fill(
  calculator: CruxCalculator,
  slot: Slot,
  id: string | undefined,
  inputs: Inputs,
) {
  calculator.apply({ ...calculator.inputs, ...inputs });
  bind(slotKey(slot.key), id);
}

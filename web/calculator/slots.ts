/** Fills a calculator's slots from saved things. Python declares which fact goes where. */

import {
  type Card,
  isWorked,
  offers,
  own,
  trackedValue,
  trackerOf,
  type WorkedCard,
} from "../campaign/card";
import { ledgerQuestion } from "../campaign/ledger";
import { bind, bound, EDITED, slotKey } from "../campaign/link/bindings";
import * as store from "../campaign/store/store";
import type { Inputs, SlotView as Slot } from "../python/protocol";
import { runtime } from "../python/runtime";
import type { CruxCalculator } from "./element";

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

const thingIn = (card: WorkedCard, slot: Slot) => slot.takes.find((each) => offers(card, each));

const filledFrom = (facts: Inputs, slot: Slot): Inputs =>
  Object.fromEntries(
    Object.entries(slot.facts).map(([it, input]) => [input, own(facts, it) ?? ""]),
  );

/** What the card says of its thing, as the slot's inputs. */
export function factInputs(card: WorkedCard, slot: Slot): Inputs {
  const thing = thingIn(card, slot);
  return filledFrom((thing && card.figures?.offers?.[thing]) || {}, slot);
}

/** A maker's facts include what they have committed, apart from the item that is being edited. */
async function makerInputs(card: WorkedCard, slot: Slot): Promise<Inputs> {
  const { fills } = await runtime.ask("ledger", ledgerQuestion(card, bound(EDITED)));
  return filledFrom(fills, slot);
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
  const isMaker = thingIn(card, slot) === "maker";
  const facts = isMaker ? await makerInputs(card, slot) : factInputs(card, slot);
  return { ...facts, ...stateInputs(card, slot) };
}

/** Puts inputs in a slot, and offers to take them out again. */
export function fillUndoably(
  { calculator, slot }: Place,
  id: string | undefined,
  inputs: Inputs,
  message: string,
  before = calculator.inputs,
): void {
  const wasBound = bound(slotKey(slot.key));
  fill(calculator, slot, id, inputs);
  const undo = () => {
    calculator.apply(before);
    bind(slotKey(slot.key), wasBound);
  };
  calculator.offerUndo(message, undo);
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

/** Which cards are in a question's slots. Python fills the inputs from them. */

import type { Inputs, Links, SlotView } from "../../python/protocol";
import { randomId } from "../../ui/dom";
import { type CalculatorCard, type Card, isWorked, offers, own, type WorkedCard } from "../card";
import * as store from "../store/store";
import { inPlay, withItems } from "../things";
import type { Question } from "./address";

/** The card in this slot is saved as an item's `maker`, and the rest as its `uses`. */
export const MAKER_SLOT = "maker";

export interface Form {
  name: string;
  slots: SlotView[];
}

/** Slots that Python has yet to fill for the first time. `Links` says what each list means. */
export type Arrivals = Pick<Links, "picked" | "adopted">;

export const fits = (card: Card | undefined, slot: SlotView): card is WorkedCard =>
  offers(card, ...slot.takes);

/** The card that a save would update. */
export function editedCard(form: Form, question: Question): CalculatorCard | undefined {
  const card = store.find(question.card);
  return card?.kind === "calculator" && card.calculator === form.name ? card : undefined;
}

/** The id of what was chosen on this page, or else of what the edited card has there now. */
function idIn(form: Form, question: Question, { key }: SlotView): string | undefined {
  const edited = editedCard(form, question);
  return own(question.slots, key) ?? (key === MAKER_SLOT ? edited?.maker : own(edited?.uses, key));
}

export function cardIn(form: Form, question: Question, slot: SlotView): WorkedCard | undefined {
  const card = store.find(idIn(form, question, slot));
  return isWorked(card) ? card : undefined;
}

/** The ids in a slot that takes many cards. Some may be those of another device's. */
export const idsIn = ({ inputs }: Question, slot: SlotView) => inputs[slot.ids]?.split(",") ?? [];

/** Each slot that has a card in it, with that card. In a slot for many, each has its own key. */
export const filledSlots = (form: Form, question: Question) =>
  form.slots.flatMap((slot): { slot: SlotView; card: WorkedCard }[] => {
    if (slot.ids) {
      const cards = idsIn(question, slot).map((id) => store.find(id));
      const keyed = (card: WorkedCard) => ({
        slot: { ...slot, key: `${slot.key}-${card.id}` },
        card,
      });
      return cards.filter(isWorked).map(keyed);
    }
    const card = cardIn(form, question, slot);
    return card ? [{ slot, card }] : [];
  });

/** As a page opens, finds slots for the card that its link brought, and for those that it names. */
export function arrive(form: Form, question: Question, hasQuery: boolean): [Question, Arrivals] {
  const slots = { ...question.slots };
  const found: string[] = [];
  const brought = store.find(question.use);
  const first = form.slots.find((slot) => fits(brought, slot));
  for (const slot of form.slots) {
    const name = question.inputs[slot.name]?.trim();
    const isOpen = name && idIn(form, question, slot) === undefined;
    // A saved item's maker is the one on its card, or nobody, whatever name it was saved with.
    const isSettled = slot.key === MAKER_SLOT && editedCard(form, question);
    const named = isOpen && !isSettled ? store.cards().filter((card) => card.name === name) : [];
    const [only, another] = slot === first ? [brought] : named.filter((card) => fits(card, slot));
    if (!only || another) continue;
    slots[slot.key] = only.id;
    found.push(slot.key);
  }
  const arrivals = hasQuery ? { picked: [], adopted: found } : { picked: found, adopted: [] };
  return [{ ...question, slots, use: undefined }, arrivals];
}

/** The question after the GM has set these inputs. Another name means another thing. */
export function withEdit(form: Form, question: Question, sets: Inputs): Question {
  const slots = { ...question.slots };
  const typed = new Set(question.inputs.own?.split(","));
  for (const { slot } of filledSlots(form, question)) {
    if (slot.name in sets) slots[slot.key] = "";
    for (const name of slot.inputs) if (name in sets) typed.add(name);
  }
  const marked: Inputs = typed.size ? { own: [...typed].join() } : {};
  return { ...question, slots, inputs: { ...question.inputs, ...sets, ...marked } };
}

export function linksFor(form: Form, question: Question, arrivals: Arrivals): Links | null {
  const filled = filledSlots(form, question);
  if (!filled.length && !question.card) return null;
  const things = filled.map(({ slot, card }) => [
    slot.key,
    slot.ids ? inPlay(card) : withItems(card, question.card),
  ]);
  const [isSaved, freshId] = [Boolean(editedCard(form, question)), randomId()];
  return { ...arrivals, things: Object.fromEntries(things), is_saved: isSaved, fresh_id: freshId };
}

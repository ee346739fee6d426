/** Saves a question, or the thing in one of its slots, as a new card or over its old one. */

import type { Draft, Figures, SlotView } from "../../python/protocol";
import { runtime } from "../../python/runtime";
import { randomId } from "../../ui/dom";
import { stampFor } from "../answers";
import { BY_HAND } from "../by-hand";
import { blankCard, type CalculatorCard } from "../card";
import { withEntry, withoutEntry } from "../history";
import { changeWithinLimits, type Edit, inTurn, refusalOf } from "../makers";
import * as store from "../store/store";
import { savedThing, withItems } from "../things";
import type { Question } from "./address";
import { type Form, filledSlots, MAKER_SLOT } from "./slots";

export interface Saving {
  form: Form;
  question: Question;
  /** The page's answer to the question, if it has one yet. */
  figures: Figures | null;
  slot?: SlotView;
  name: string;
  group: string;
  /** The card to update. */
  old?: CalculatorCard;
}

/** A maker may refuse an item. An update can be undone, which a maker may refuse too. */
export type Saved = { card: CalculatorCard; undo?(): Promise<string> } | { refusal: string };

/** It fails if Python is needed and does. A new card that stands alone needs none. */
export async function save(saving: Saving): Promise<Saved> {
  const { form, question, slot, name, group, old } = saving;
  const filled = slot ? [] : filledSlots(form, question);
  const { [MAKER_SLOT]: maker, ...uses } = Object.fromEntries(
    filled.map(({ slot, card }) => [slot.key, card.id]),
  );
  const asked = { name: form.name, inputs: question.inputs };
  const draft: Draft =
    old || slot || maker || asked.inputs.awarded_ip
      ? await runtime.ask("draft", { ...asked, slot: slot?.key, old: old && savedThing(old) })
      : { calculator: form.name, inputs: asked.inputs, figures: saving.figures, by: {} };

  const entry = randomId();
  const edit: Edit = ({ history }) => ({
    name,
    group,
    calculator: draft.calculator,
    inputs: draft.inputs,
    history: Object.keys(draft.by).length ? withEntry(history, entry, BY_HAND, draft.by) : history,
    uses: Object.keys(uses).length ? uses : undefined,
    // A spell that is over once it is cast has no place in a ledger.
    maker: draft.figures && !draft.figures.offers.includes("item") ? undefined : maker,
  });
  const blank = { ...blankCard(name), kind: "calculator", calculator: "", inputs: {} } as const;
  const base = old ?? { ...blank, history: [] };
  const card = { ...base, ...edit(base) };
  const refusal = await (old ? changeWithinLimits(old, edit) : add(card));
  if (refusal) return { refusal };
  keepFigures(card, draft.figures ?? old?.figures, Boolean(draft.figures));
  return { card, undo: old && (() => revert(old, entry)) };
}

const add = (card: CalculatorCard) =>
  inTurn(async () => {
    const refusal = await refusalOf(card);
    if (!refusal) store.add(card);
    return refusal;
  });

/** The screen need not ask for these again, unless the card is a Shaper's with a ledger to add. */
function keepFigures(card: CalculatorCard, figures: Figures | undefined, areFresh: boolean): void {
  const answered = { ...card, figures };
  const isComplete = areFresh && !figures?.rough && !withItems(answered).made?.length;
  store.keepAnswer(card.id, { figures, stamp: isComplete ? stampFor(answered) : undefined });
}

async function revert(old: CalculatorCard, entry: string): Promise<string> {
  const { name, group, inputs, uses, maker } = old;
  const refusal = await changeWithinLimits(old, ({ history }) => ({
    ...{ name, group, inputs, uses, maker },
    history: withoutEntry(history, entry),
  }));
  if (!refusal) keepFigures(old, old.figures, false);
  return refusal;
}

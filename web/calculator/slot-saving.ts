/** Saves the ship or army that is typed in a slot, as a card of the slot's home calculator. */

import { type CalculatorCard, trackerOf } from "../campaign/card";
import { renewed } from "../campaign/refresh";
import { runtime } from "../python/runtime";
import { toast } from "../ui/toast";
import { type Draft, offerToSave } from "./saving";
import { cardIn, fill, nameIn, type Place } from "./slots";

export async function saveThing({ calculator, slot }: Place): Promise<void> {
  const current = cardIn(calculator, slot);
  const original =
    current?.kind === "calculator" && current.calculator === slot.home ? current : undefined;
  const given = (fields: Record<string, string>) =>
    Object.entries(fields).flatMap(([name, input]) => {
      const text = calculator.inputs[input];
      return text ? [[name, text] as const] : [];
    });
  const inputs = Object.fromEntries(given(slot.facts));
  const figures =
    calculator.view?.card &&
    (await runtime.ask("card", { name: slot.home, inputs }).catch(() => null));
  if (!figures) {
    toast("This can be saved once the calculator has an answer.");
    return;
  }

  function draft(old?: CalculatorCard): Draft {
    const typed = given(slot.tracked).map(
      ([name, text]) => [name, Number(text.replace(/[\s,]/g, ""))] as const,
    );
    // Once play has moved a number, the form holds only where it began.
    const isPlayed = (name: string) =>
      calculator.view?.changes.some(([key, tracker]) => key === slot.key && tracker === name);
    const tracked = typed.filter(
      ([name, value]) => Number.isSafeInteger(value) && !(old && isPlayed(name)),
    );
    // An army's size is both a fact and a stepper, and its losses do not shrink its full strength.
    const full = typed.flatMap(([name, value]) => {
      const was = old?.inputs[name];
      return was && value <= (trackerOf(old, name)?.high ?? 0) && name in slot.facts
        ? [[name, was]]
        : [];
    });
    return {
      calculator: slot.home,
      inputs: { ...inputs, ...Object.fromEntries(full) },
      figures: full.length ? undefined : (figures ?? undefined),
      tracked: Object.fromEntries(tracked),
    };
  }
  offerToSave({
    draft,
    original,
    suggestedName: nameIn(calculator, slot) || figures.name,
    onSaved(id, name) {
      fill(calculator, slot, id, slot.name ? { [slot.name]: name } : {});
      // If this fails, the screen will ask again.
      renewed(id).catch(() => {});
    },
  });
}

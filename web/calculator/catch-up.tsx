/** Keeps a question from playing on with an old copy of a saved thing. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { fingerprint, quoted, trackedValue, trackerOf, type WorkedCard } from "../campaign/card";
import type { Inputs } from "../python/protocol";
import { shield } from "../ui/double-tap";
import { factInputs, fillUndoably, type Place, stateInputs } from "./slots";

type Thing = Place & { card: WorkedCard; played: Map<string, number> };

/** Whether the card has the question's build, and stands where play began or has got to. */
function isInStep({ calculator, slot, card, played }: Thing): boolean {
  const stands = ([name, input]: [string, string]) => {
    const tracker = trackerOf(card, name);
    const began = Number(calculator.inputs[input]?.replaceAll(",", "") ?? tracker?.high);
    return !tracker || [began, played.get(name)].includes(trackedValue(card, tracker));
  };
  // An army's size is a fact as well as a stepper.
  const stepped = Object.values(slot.tracked);
  const build = Object.entries(factInputs(card, slot)).filter(([name]) => !stepped.includes(name));
  return calculator.holds(Object.fromEntries(build)) && Object.entries(slot.tracked).every(stands);
}

export function CatchUp(thing: Thing) {
  const { calculator, slot, card, played } = thing;
  const { inputs, view } = calculator;
  // Play and the GM's own edits move the question away from a card that has not changed.
  const agreed = useRef("");
  const standing = fingerprint([card.id, card.inputs, card.tracked]);
  if (view && isInStep(thing)) agreed.current = standing;

  // A new voyage or battle starts from where the card now stands.
  const inPlay = useRef<Inputs | undefined>(undefined);
  useLayoutEffect(() => {
    if (!calculator.view) return;
    const before = inPlay.current;
    inPlay.current = played.size ? inputs : undefined;
    const isUnedited = Object.values(slot.tracked).every((each) => before?.[each] === inputs[each]);
    if (!before || played.size || inputs.rolls || !isUnedited || isInStep(thing)) return;
    fillUndoably(thing, card.id, stateInputs(card, slot), "Starting from the card", before);
  });

  const isStale = useRef(false);
  if (view) isStale.current = agreed.current !== standing;
  if (!isStale.current) return null;
  function take(tap: MouseEvent): void {
    shield(tap);
    const present = { ...factInputs(card, slot), ...stateInputs(card, slot) };
    fillUndoably(thing, card.id, present, `Starting from ${quoted(card)}`);
  }
  return (
    <p class="stale">
      <span>This {quoted(card)} differs from the one on its card.</span>
      <button type="button" class="button" onClick={take}>
        Start from card
      </button>
    </p>
  );
}

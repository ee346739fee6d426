/** <crux-slot>: the buttons in a calculator's form that use a saved thing there, or save one. */

import { useState } from "preact/hooks";
import type { Thing } from "../campaign/card";
import {
  inOrder,
  isTick,
  quoted,
  titleOf,
  trackedValue,
  trackersOf,
  type WorkedCard,
} from "../campaign/card";
import { NO_PYTHON } from "../campaign/ledger";
import { bind, bound, slotKey, TO_USE } from "../campaign/link/bindings";
import { keepFresh, renewed } from "../campaign/refresh";
import { useCards } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import type { SlotView as Slot } from "../python/protocol";
import { RowFigures } from "../screen/figures";
import { ABOUT_MAKERS } from "../screen/makers";
import { Button } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { useWhileShown } from "../ui/hooks";
import { toast } from "../ui/toast";
import type { CruxCalculator } from "./element";
import { saveThing } from "./slot-saving";
import {
  allInputs,
  cardIn,
  fill,
  fillUndoably,
  fits,
  nameIn,
  type Place,
  slotOf,
  stateInputs,
} from "./slots";

const NOUNS: Partial<Record<Thing, string>> = { npc: "NPC" };
const nounFor = ({ takes }: Slot) => takes.map((thing) => NOUNS[thing] ?? thing).join(" or ");

/** The steppers that have moved, and that this slot has no field for. */
function uncounted(card: WorkedCard, slot: Slot): string {
  const moved = trackersOf(card).flatMap((each) => {
    const value = trackedValue(card, each);
    if (each.name in slot.tracked || value === each.start) return [];
    return isTick(each) ? each.label : `${each.label} ${value}`;
  });
  return moved.length ? `. Not counted here: ${moved.join(", ")}` : "";
}

/** Says why not, if the card cannot be used. */
async function use(place: Place, id: string, how: "picked" | "brought"): Promise<string> {
  const { calculator, slot } = place;
  // A link that came with a question may describe a refit that has not been saved.
  const keepsFacts = how === "brought" && location.search;
  try {
    const card = await renewed(id);
    if (!fits(card, slot)) return "That card cannot be used here.";
    const inputs = keepsFacts ? stateInputs(card, slot) : await allInputs(card, slot);
    if (!calculator.isConnected) return "";
    if (how === "brought") fill(calculator, slot, id, inputs);
    else fillUndoably(place, id, inputs, `Using ${quoted(card)}${uncounted(card, slot)}`);
    return "";
  } catch {
    return NO_PYTHON;
  }
}

function Picker({ calculator, slot }: Place) {
  const [problem, setProblem] = useState("");
  // Cards from an earlier release say what they are only once they have been worked out again.
  useWhileShown((signal) => keepFresh(signal, () => setProblem(NO_PYTHON)));
  const cards = inOrder(useCards().filter((card) => fits(card, slot)));
  const current = cardIn(calculator, slot);

  async function pick(card: WorkedCard | undefined, tap: MouseEvent): Promise<void> {
    const dialog = (tap.target as Element).closest("dialog");
    const refusal = card && (await use({ calculator, slot }, card.id, "picked"));
    if (refusal) return setProblem(refusal);
    const unnamed = slot.name ? { [slot.name]: "" } : {};
    if (!card) fillUndoably({ calculator, slot }, undefined, unnamed, "No longer using the card");
    dialog?.close();
  }
  return (
    <Dialog title={`Use a saved ${nounFor(slot)}`}>
      {slot.takes.includes("maker") && <p class="aside">{ABOUT_MAKERS}</p>}
      {!cards.length && <p>You have none on your GM screen yet. Save one, and it will be here.</p>}
      <ul class="saved-things">
        {cards.map((card) => (
          <li key={card.id}>
            <button
              type="button"
              aria-current={card === current}
              onClick={(tap) => pick(card, tap)}
            >
              <span>{titleOf(card)}</span> <RowFigures card={card} />
            </button>
          </li>
        ))}
      </ul>
      {current && <Button act={(tap) => pick(undefined, tap)}>Stop using {quoted(current)}</Button>}
      {problem && (
        <p class="refusal" role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  );
}

/** Its buttons are in the page from the start, so that nothing shifts as the script arrives. */
export class CruxSlot extends HTMLElement {
  readonly #connection = new AbortController();

  connectedCallback(): void {
    const place = {
      calculator: this.closest("crux-calculator") as CruxCalculator,
      slot: slotOf(this),
    };
    const [picker, saver] = this.querySelectorAll("button");
    if (!picker) return;
    picker.onclick = () => openDialog(<Picker {...place} />);
    if (saver) saver.onclick = () => saveThing(place);

    const { calculator, slot } = place;
    const [role, unused] = [slotKey(slot.key), picker.textContent];
    const { only } = this.dataset;
    const show = () => {
      const card = cardIn(calculator, slot);
      const label = card ? `${only ? `${only}:` : "Using"} ${quoted(card)}` : unused;
      if (picker.textContent !== label) picker.textContent = label;
      picker.classList.toggle("quiet", !card);
    };
    const { signal } = this.#connection;
    const unhide = () => {
      if (this.hidden && store.cards().some((card) => fits(card, slot))) this.hidden = false;
    };
    store.changed.on(unhide, signal);
    store.changed.on(show, signal);
    for (const news of ["settled", "bound"]) document.addEventListener(news, show, { signal });
    // Another name is another thing.
    const nameField = slot.name && calculator.querySelector(`[data-field="${slot.name}"]`);
    if (nameField) nameField.addEventListener("input", () => bind(role, undefined), { signal });
    this.#arrive(place);
    unhide();
    show();
  }

  disconnectedCallback(): void {
    this.#connection.abort();
  }

  #arrive(place: Place): void {
    const { calculator, slot } = place;
    const [brought, kept] = [store.find(bound(TO_USE)), store.find(bound(slotKey(slot.key)))];
    if (fits(brought, slot)) {
      bind(TO_USE, undefined);
      void use(place, brought.id, "brought").then((why) => why && toast(why));
    } else if (kept && slot.name && nameIn(calculator, slot) !== kept.name) {
      // The card has been renamed. The router must have finished with the address first.
      queueMicrotask(() => fill(calculator, slot, kept.id, { [slot.name]: kept.name }));
    }
  }
}

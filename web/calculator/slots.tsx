/** The buttons in a calculator's form that use a saved thing there, or save one. */

import { useState } from "preact/hooks";
import { keepFresh } from "../campaign/answers";
import {
  inOrder,
  offers,
  quoted,
  type ThingKind,
  titleOf,
  type WorkedCard,
} from "../campaign/card";
import { cardIn, fits, idsIn } from "../campaign/link/slots";
import { NO_PYTHON } from "../campaign/makers";
import { useCards } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import type { SlotView } from "../python/protocol";
import { ABOUT_MAKERS } from "../screen/makers";
import { RowFigures } from "../screen/row-figures";
import { Button, TickField } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { useWhileShown } from "../ui/hooks";
import type { CalculatorPage } from "./cards";
import { offerToSave } from "./save-dialog";

const NOUNS: Partial<Record<ThingKind, string>> = { npc: "NPC" };
const nounFor = ({ takes }: SlotView) => takes.map((kind) => NOUNS[kind] ?? kind).join(" or ");

const NONE_SAVED = <p>You have none on your GM screen yet. Save one, and it will be here.</p>;

interface Props {
  page: CalculatorPage;
  slot: SlotView;
}

/** The cards that fit a slot, and a notice if they cannot be worked out. */
function useFitting(slot: SlotView) {
  const [hasFailed, setFailed] = useState(false);
  // Cards from an earlier release say what they are only once they have been worked out again.
  useWhileShown((signal) => keepFresh(signal, () => setFailed(true)));
  const problem = hasFailed && (
    <p class="refusal" role="alert">
      {NO_PYTHON}
    </p>
  );
  return { cards: inOrder(useCards().filter((card) => fits(card, slot))), problem };
}

/** For a slot that takes many. An empty one that is meant for characters starts with them all. */
function Ticker({ page, slot }: Props) {
  const { question, form } = page;
  const { cards: fitting, problem } = useFitting(slot);
  const taken = form.slots.flatMap((each) => (each.key === slot.key ? [] : idsIn(question, each)));
  const cards = fitting.filter((card) => !card.refused && !taken.includes(card.id));
  const [ticked, setTicked] = useState(() => {
    const isParty = !question.inputs[slot.ids] && slot.takes[0] === "character";
    const party = cards.filter((card) => offers(card, "character"));
    return isParty ? party.map(({ id }) => id) : idsIn(question, slot);
  });
  function act(): boolean {
    const inputs = { ...page.question.inputs, [slot.ids]: ticked.join() };
    page.ask({ ...page.question, inputs }, { picked: ticked.length ? [slot.key] : [] });
    return true;
  }
  return (
    <Dialog title="Use saved cards" confirm={cards.length ? "Use" : undefined} act={act}>
      {!cards.length && NONE_SAVED}
      {cards.map((card) => (
        <TickField
          key={card.id}
          label={titleOf(card)}
          checked={ticked.includes(card.id)}
          set={(isOn) =>
            setTicked(isOn ? [...ticked, card.id] : ticked.filter((id) => id !== card.id))
          }
        />
      ))}
      {problem}
    </Dialog>
  );
}

function Picker({ page, slot }: Props) {
  const { cards, problem } = useFitting(slot);
  const current = cardIn(page.form, page.question, slot);

  const pick = (card?: WorkedCard) => (tap: MouseEvent) => {
    const { question } = page;
    const slots = { ...question.slots, [slot.key]: card?.id ?? "" };
    const inputs = slot.name && !card ? { ...question.inputs, [slot.name]: "" } : question.inputs;
    const undoable = card ? `Using ${quoted(card)}` : "No longer using the card";
    page.ask({ ...question, inputs, slots }, { picked: [slot.key], undoable });
    (tap.target as Element).closest("dialog")?.close();
  };
  return (
    <Dialog title={`Use a saved ${nounFor(slot)}`}>
      {slot.takes.includes("maker") && <p class="aside">{ABOUT_MAKERS}</p>}
      {!cards.length && NONE_SAVED}
      <ul class="saved-things">
        {cards.map((card) => (
          <li key={card.id}>
            <button
              type="button"
              aria-current={card === current}
              disabled={card.refused}
              onClick={pick(card)}
            >
              <span>{titleOf(card)}</span> <RowFigures card={card} />
            </button>
          </li>
        ))}
      </ul>
      {current && <Button act={pick()}>Stop using {quoted(current)}</Button>}
      {problem}
    </Dialog>
  );
}

/** The buttons are in the page from the start, so that nothing shifts as the script arrives. */
export function startSlot(
  page: CalculatorPage,
  slot: SlotView,
  element: HTMLElement,
  signal: AbortSignal,
): void {
  const [picker, saver] = element.querySelectorAll("button");
  if (!picker) return;
  const Chooser = slot.ids ? Ticker : Picker;
  picker.onclick = () => openDialog(<Chooser page={page} slot={slot} />);
  if (saver) saver.onclick = () => offerToSave(page, slot);

  const [{ only }, unused] = [element.dataset, picker.textContent];
  const show = () => {
    const card = cardIn(page.form, page.question, slot);
    const label = card ? `${only ? `${only}:` : "Using"} ${quoted(card)}` : unused;
    if (picker.textContent !== label) picker.textContent = label;
    picker.classList.toggle("quiet", !card);
  };
  const onCards = () => {
    if (element.hidden && store.cards().some((card) => fits(card, slot))) element.hidden = false;
    show();
  };
  page.changed.on(show, signal);
  store.changed.on(onCards, signal);
  onCards();
}

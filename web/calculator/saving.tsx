/** Saves a calculation, or a thing in one of its slots, as a new card or over its old one. */

import { useState } from "preact/hooks";
import { freeName } from "../campaign/arranging";
import { blankCard, type CalculatorCard, own, quoted, trackedValue } from "../campaign/card";
import {
  changeWithinLimits,
  type Edit,
  inTurn,
  ledgerQuestion,
  NO_PYTHON,
  refusalOf,
} from "../campaign/ledger";
import { bind, bound, EDITED, slotKey, TO_USE, writeHash } from "../campaign/link/bindings";
import { stampFor } from "../campaign/refresh";
import * as store from "../campaign/store/store";
import { confirmSaved } from "../pages/confirm-saved";
import type { Figures, Inputs } from "../python/protocol";
import { runtime } from "../python/runtime";
import { GroupField } from "../screen/group-field";
import { TextField, TickField } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { onClick } from "../ui/dom";
import { toast } from "../ui/toast";
import type { CruxCalculator } from "./element";
import { cardIn, MAKER_SLOT, slotsOf } from "./slots";

let lastGroup = "";

/** What is about to be saved. If Python has given no figures yet, the screen will ask it. */
export interface Draft {
  calculator: string;
  inputs: Inputs;
  figures?: Figures;
  /** Steppers to set. An update keeps the rest as they stand. */
  tracked?: Record<string, number>;
  uses?: Record<string, string>;
  maker?: string;
}

/** Damage, wounds and spent charges outlast a refit, but a battle fought afresh has new survivors. */
function carriedOver(old: CalculatorCard, figures: Figures | undefined): Record<string, number> {
  if (!figures || !old.figures) return old.tracked;
  const carried = figures.trackers.flatMap((next) => {
    const last = old.figures?.trackers.find(({ name }) => name === next.name);
    if (!last || own(old.tracked, next.name) === undefined) return [];
    const beganWhole = last.start === last.high && next.start === next.high;
    if (!beganWhole && last.start !== next.start) return [];
    return [[next.name, Math.max(next.low, trackedValue(old, last) + next.start - last.start)]];
  });
  return Object.fromEntries(carried);
}

/** An item cannot go to its maker unchecked, and an instant spell has no place in a ledger. */
async function checked(draft: Draft): Promise<Draft> {
  if (!draft.maker) return draft;
  const { calculator: name, inputs } = draft;
  const figures = draft.figures ?? (await runtime.ask("card", { name, inputs })) ?? undefined;
  return { ...draft, figures, maker: figures && !figures.offers?.item ? undefined : draft.maker };
}

/** Figures that came with the answer need not be asked for again, but a Shaper's ledger does. */
function stamped(card: CalculatorCard): CalculatorCard {
  const unanswered = { ...card, ledger: undefined, refused: undefined, problem: undefined };
  const isComplete = card.figures && !ledgerQuestion(card).items.length;
  return { ...unanswered, stamp: isComplete ? stampFor(card) : undefined };
}

const add = (card: CalculatorCard) =>
  inTurn(async () => {
    const refusal = await refusalOf(card);
    if (refusal) return refusal;
    store.add(stamped(card));
    confirmSaved("Saved to the screen", card);
    return "";
  });

async function update(old: CalculatorCard, draft: Draft, name: string, group: string) {
  const edit: Edit = (now) => {
    const tracked = { ...carriedOver(now, draft.figures), ...draft.tracked };
    const { figures, uses, maker } = draft;
    return stamped({ ...now, ...draft, figures, uses, maker, name, group, tracked });
  };
  const refusal = await changeWithinLimits(old, edit);
  const undo = async () => {
    const { figures, uses, maker } = old;
    const back: Edit = ({ note, order }) => stamped({ ...old, figures, uses, maker, note, order });
    toast((await changeWithinLimits(old, back)) || "The update has been undone.");
  };
  if (!refusal)
    confirmSaved(`Updated ${quoted({ ...old, name })}`, old, { label: "Undo", act: undo });
  return refusal;
}

interface Props {
  /** Given the card that it would update, if it would. */
  draft(old?: CalculatorCard): Draft;
  original?: CalculatorCard;
  suggestedName: string;
  onSaved(id: string, name: string): void;
}

function SaveDialog({ draft, original, suggestedName, onSaved }: Props) {
  const [name, setName] = useState(() => original?.name ?? freeName(suggestedName));
  const [group, setGroup] = useState(original?.group ?? lastGroup);
  const [updating, setUpdating] = useState(Boolean(original));
  const [error, setError] = useState("");
  const [refusal, setRefusal] = useState("");

  function rename(text: string): void {
    setName(text);
    // A new name most likely means a new card.
    setUpdating(text === original?.name);
  }
  async function act(isOpen: () => boolean): Promise<boolean> {
    setError(name ? "" : "Give the card a name.");
    if (!name) return false;
    const old = updating ? (store.find(original?.id) as CalculatorCard | undefined) : undefined;
    const ready = await checked(draft(old)).catch(() => undefined);
    if (!ready || !isOpen()) {
      setRefusal(NO_PYTHON);
      return false;
    }
    const card: CalculatorCard = {
      ...blankCard(name, group),
      kind: "calculator",
      tracked: {},
      ...ready,
    };
    const refused = await (old ? update(old, ready, name, group) : add(card));
    setRefusal(refused);
    lastGroup = group;
    if (!refused) onSaved((old ?? card).id, name);
    return !refused;
  }
  return (
    <Dialog title="Save to screen" confirm="Save" act={act}>
      <TextField label="Name" value={name} set={rename} error={error} />
      <GroupField value={group} set={setGroup} />
      {original && (
        <TickField label={`Update ${quoted(original)}`} checked={updating} set={setUpdating} />
      )}
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
    </Dialog>
  );
}

export const offerToSave = (props: Props) => openDialog(<SaveDialog {...props} />);

function suggestedName({ view, dataset }: CruxCalculator): string {
  // The name in the page is the example's, which other inputs may belie.
  const title = document.querySelector("h1")?.textContent;
  return view?.card?.name ?? (location.search ? title : dataset.cardName) ?? "";
}

function editedCard({ name }: CruxCalculator): CalculatorCard | undefined {
  const card = store.find(bound(EDITED));
  return card?.kind === "calculator" && card.calculator === name ? card : undefined;
}

function saveCalculation(calculator: CruxCalculator): void {
  function draft(): Draft {
    const slots = slotsOf(calculator).filter(({ key }) => key !== MAKER_SLOT);
    const used = slots.map((slot) => [slot.key, cardIn(calculator, slot)?.id]);
    return {
      calculator: calculator.name,
      inputs: calculator.inputs,
      figures: calculator.view?.card ?? undefined,
      uses: used.some(([, id]) => id) ? Object.fromEntries(used.filter(([, id]) => id)) : undefined,
      maker: bound(slotKey(MAKER_SLOT)),
    };
  }
  offerToSave({
    draft,
    original: editedCard(calculator),
    suggestedName: suggestedName(calculator),
    onSaved: (id) => bind(EDITED, id),
  });
}

const calculatorAround = (part: Element) => part.closest("crux-calculator") as CruxCalculator;

export function startSaving(): void {
  onClick("[data-save]", (button) => saveCalculation(calculatorAround(button)));
  // "Sail this ship" takes the saved ship along.
  onClick("crux-calculator a.onward", (link) => {
    const card = editedCard(calculatorAround(link));
    if (card) (link as HTMLAnchorElement).hash = writeHash({ [TO_USE]: card.id });
  });
}

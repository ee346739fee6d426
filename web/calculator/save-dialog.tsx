/** Asks for a card's name and group, and saves the question or the thing in one of its slots. */

import { useState } from "preact/hooks";
import { freeName } from "../campaign/arranging";
import { type CalculatorCard, quoted } from "../campaign/card";
import { save } from "../campaign/link/save";
import { cardIn, editedCard } from "../campaign/link/slots";
import { NO_PYTHON } from "../campaign/makers";
import * as store from "../campaign/store/store";
import { confirmSaved } from "../pages/confirm-saved";
import type { SlotView } from "../python/protocol";
import { runtime } from "../python/runtime";
import { GroupField } from "../screen/group-field";
import { HolderChoice } from "../screen/holders";
import { TextField, TickField } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { toast } from "../ui/toast";
import type { CalculatorPage } from "./cards";

let lastGroup = "";

interface Props {
  page: CalculatorPage;
  slot?: SlotView;
  /** The card that it offers to update. */
  original?: CalculatorCard;
  suggestedName: string;
}

function SaveDialog({ page, slot, original, suggestedName }: Props) {
  const [name, setName] = useState(() => original?.name ?? freeName(suggestedName));
  const [group, setGroup] = useState(original?.group ?? lastGroup);
  const [holder, setHolder] = useState(original?.holder);
  const isItem = !slot && page.form.name === "enchantment";
  const [updating, setUpdating] = useState(Boolean(original));
  const [error, setError] = useState("");
  const [refusal, setRefusal] = useState("");

  function rename(text: string): void {
    setName(text);
    // A new name most likely means a new card.
    setUpdating(text === original?.name);
  }
  async function act(): Promise<boolean> {
    setError(name ? "" : "Give the card a name.");
    if (!name) return false;
    const old = updating ? (store.find(original?.id) as CalculatorCard | undefined) : undefined;
    const { form, question, view } = page;
    const saving = { form, question, figures: view?.card ?? null, slot, name, group, old };
    const saved = await save(saving).catch(() => ({ refusal: NO_PYTHON }));
    if ("refusal" in saved) {
      setRefusal(saved.refusal);
      return false;
    }
    lastGroup = group;
    const { card, undo } = saved;
    if (holder !== card.holder) store.change(card, () => ({ holder }));
    // From here on, the saved card says what is in the question's slots.
    if (!slot) page.ask({ ...page.question, card: card.id, slots: {} });
    else
      page.ask(
        { ...page.question, slots: { ...question.slots, [slot.key]: card.id } },
        { adopted: [slot.key] },
      );
    const revert = async () =>
      toast((await undo?.().catch(() => NO_PYTHON)) || "The update has been undone.");
    if (undo) confirmSaved(`Updated ${quoted(card)}`, card, { label: "Undo", act: revert });
    else confirmSaved("Saved to the screen", card);
    return true;
  }
  return (
    <Dialog title="Save to screen" confirm="Save" act={act}>
      <TextField label="Name" value={name} set={rename} error={error} />
      <GroupField value={group} set={setGroup} />
      {isItem && <HolderChoice inputs={page.question.inputs} holder={holder} give={setHolder} />}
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

export async function offerToSave(page: CalculatorPage, slot?: SlotView): Promise<void> {
  const { form, question, view, dataset } = page;
  if (!slot) {
    // The name in the page is the example's, which other inputs may belie.
    const title = location.search ? document.querySelector("h1")?.textContent : dataset.cardName;
    // An enchantment has no name of its own, but its preset has.
    const preset = form.name === "enchantment" && document.querySelector(".presets [aria-current]");
    const presetName = preset ? preset.textContent : "";
    const props = {
      original: editedCard(form, question),
      suggestedName: presetName || (view?.card?.name ?? title ?? ""),
    };
    openDialog(<SaveDialog page={page} {...props} />);
    return;
  }
  const asked = { name: form.name, inputs: question.inputs, slot: slot.key };
  const draft = view?.card && (await runtime.ask("draft", asked).catch(() => undefined));
  if (!draft?.figures) {
    toast("This can be saved once the calculator has an answer.");
    return;
  }
  const current = cardIn(form, question, slot);
  const original =
    current?.kind === "calculator" && current.calculator === slot.home ? current : undefined;
  const suggestedName = question.inputs[slot.name]?.trim() || draft.figures.name;
  openDialog(<SaveDialog {...{ page, slot, original, suggestedName }} />);
}

/** Adds makers, and assigns enchantments to them. Python decides what a maker can bear. */

import { useState } from "preact/hooks";
import {
  blankCard,
  type CalculatorCard,
  inOrder,
  type MakerCard,
  offers,
  titleOf,
} from "../campaign/card";
import { NO_PYTHON } from "../campaign/makers";
import { useCards } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import { savedThing } from "../campaign/things";
import type { Inputs } from "../python/protocol";
import { runtime } from "../python/runtime";
import { Field, TextField, TickField } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { useLimits } from "./maker-limits";

const NEW_MAKER = "+";
export const ABOUT_MAKERS =
  "A maker is the Shaper who enchants an item. Their POW and INT limit how much they can keep enchanted, and their card adds it up.";

interface NewMakerProps {
  item?: CalculatorCard;
  onAdded(maker: MakerCard): void;
}

function NewMaker({ item, onAdded }: NewMakerProps) {
  const { pow = "", int = "", enchanter = "0" } = item?.inputs ?? {};
  const [name, setName] = useState("");
  const [inputs, setInputs] = useState({ pow, int, enchanter });
  const [errors, setErrors] = useState<Inputs>({});

  async function act(isOpen: () => boolean): Promise<boolean> {
    const maker: MakerCard = {
      ...blankCard(name, item?.group),
      kind: "maker",
      inputs,
      history: [],
    };
    const reply = await runtime.ask("card", { card: savedThing(maker) }).catch(() => undefined);
    setErrors({
      ...Object.fromEntries(reply?.errors.map(({ field, message }) => [field, message]) ?? []),
      name: reply ? (name ? "" : "Give the maker a name.") : NO_PYTHON,
    });
    if (!reply?.figures || !name || !isOpen()) return false;
    store.add({ ...maker, figures: reply.figures });
    onAdded(maker);
    return true;
  }
  return (
    <Dialog title="New maker" confirm="Add maker" act={act}>
      <p class="aside">{ABOUT_MAKERS} A saved Shaper is one already.</p>
      <TextField label="Name" value={name} set={setName} error={errors.name} />
      {(["pow", "int"] as const).map((key) => (
        <TextField
          key={key}
          label={key.toUpperCase()}
          control="number"
          value={inputs[key]}
          set={(text) => setInputs({ ...inputs, [key]: text })}
          error={errors[key]}
        />
      ))}
      <TickField
        label="Has Enchanter"
        checked={inputs.enchanter === "1"}
        set={(has) => setInputs({ ...inputs, enchanter: has ? "1" : "0" })}
      />
    </Dialog>
  );
}

export function addMaker(props: NewMakerProps): void {
  runtime.start();
  openDialog(<NewMaker {...props} />);
}

const touchesMaker = (changes: store.Changes) =>
  [...changes].some(([id, before]) => offers(before, "maker") || offers(store.find(id), "maker"));

/** The menu on an enchantment's card that says who made it. */
export function MakerChoice({ item }: { item: CalculatorCard }) {
  const makers = inOrder(
    useCards(touchesMaker).filter((card) => offers(card, "maker") || card.id === item.maker),
  );
  const limits = useLimits();
  const [proposed, setProposed] = useState("");
  // A maker in the bin is still named by the item, in case they come back.
  const chosen = limits.checking ? proposed : (store.find(item.maker)?.id ?? "");

  function choose(id: string): void {
    setProposed(id);
    void limits.attempt(item, () => ({ maker: id || undefined }));
  }
  function pick(menu: HTMLSelectElement): void {
    if (menu.value === NEW_MAKER) {
      menu.value = chosen;
      addMaker({ item, onAdded: ({ id }) => choose(id) });
    } else choose(menu.value);
  }
  return (
    <Field label="Maker" error={limits.refusal} busy={limits.checking}>
      {(ties) => (
        <>
          <select {...ties} value={chosen} onChange={(event) => pick(event.currentTarget)}>
            <option value="">Nobody</option>
            {makers.map((maker) => (
              <option key={maker.id} value={maker.id}>
                {titleOf(maker)}
              </option>
            ))}
            <option value={NEW_MAKER}>New maker…</option>
          </select>
          {!chosen && <p class="help">{ABOUT_MAKERS}</p>}
        </>
      )}
    </Field>
  );
}

/** The menu on an enchanted item's card that says which character carries it. */

import { type CalculatorCard, inOrder, offers, titleOf } from "../campaign/card";
import { useCards } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import { Field } from "../ui/controls";

const touchesCharacter = (changes: store.Changes) =>
  [...changes].some(([id, was]) => offers(was, "character") || offers(store.find(id), "character"));

export function HolderChoice({ item }: { item: CalculatorCard }) {
  const holders = inOrder(useCards(touchesCharacter).filter((card) => offers(card, "character")));
  if (!holders.length || (item.inputs.kind || "spell") === "spell") return null;
  const give = (id: string) => store.change(item, () => ({ holder: id || undefined }));
  return (
    <Field label="Carried by">
      {(ties) => (
        <select
          {...ties}
          value={store.find(item.holder)?.id ?? ""}
          onChange={(event) => give(event.currentTarget.value)}
        >
          <option value="">Nobody</option>
          {holders.map((holder) => (
            <option key={holder.id} value={holder.id}>
              {titleOf(holder)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

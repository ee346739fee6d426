/** The menu that says which character carries an enchanted item. */

import { inOrder, offers, titleOf } from "../campaign/card";
import { useCards } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import type { Inputs } from "../python/protocol";
import { Field } from "../ui/controls";

const touchesCharacter = (changes: store.Changes) =>
  [...changes].some(([id, was]) => offers(was, "character") || offers(store.find(id), "character"));

interface Props {
  holder?: string;
  give(holder?: string): void;
}

/** `inputs` are the enchantment calculator's. Nobody carries a spell. */
export const HolderChoice = ({ inputs, ...props }: Props & { inputs: Inputs }) =>
  (inputs.kind || "spell") === "spell" ? null : <HolderMenu label="Carried by" {...props} />;

export function HolderMenu({ label, holder, give }: Props & { label: string }) {
  const holders = inOrder(useCards(touchesCharacter).filter((card) => offers(card, "character")));
  if (!holders.length) return null;
  return (
    <Field label={label}>
      {(ties) => (
        <select
          {...ties}
          value={store.find(holder)?.id ?? ""}
          onChange={(event) => give(event.currentTarget.value || undefined)}
        >
          <option value="">Nobody</option>
          {holders.map((each) => (
            <option key={each.id} value={each.id}>
              {titleOf(each)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** The part of a card that renames, groups, annotates, moves, copies and deletes it. */

import { duplicate, move } from "../campaign/arranging";
import { type ListedCard, quoted } from "../campaign/card";
import * as store from "../campaign/store/store";
import { Button, TextField, TickField } from "../ui/controls";
import { shielded } from "../ui/double-tap";
import { toast } from "../ui/toast";
import { discard } from "./deletion";
import { GroupField } from "./group-field";

/** Scrolls the page by as much as the card moves, so that the button stays under the thumb. */
function moveInPlace(card: ListedCard, by: 1 | -1, tap: MouseEvent): void {
  const { top } = (tap.currentTarget as HTMLElement).getBoundingClientRect();
  move(card, by);
  requestAnimationFrame(() => {
    // It has been drawn afresh if the card has crossed into another run.
    const button = document.querySelector<HTMLElement>(
      `#card-${card.id} .${by < 0 ? "up" : "down"}`,
    );
    if (!button) return;
    scrollBy(0, button.getBoundingClientRect().top - top);
    button.focus();
  });
}

/** Edits save as they are typed. */
export function Editor({ card }: { card: ListedCard }) {
  const text = (key: "name" | "group" | "note") => ({
    value: card[key],
    set: (typed: string) => store.change(card, () => ({ [key]: typed })),
  });
  return (
    <div class="card-editor">
      <TextField label="Name" {...text("name")} />
      <GroupField {...text("group")} />
      <TextField label="Note" control="box" {...text("note")} />
      {card.kind === "maker" && (
        <TickField
          label="Has Enchanter"
          checked={card.inputs.enchanter === "1"}
          set={(has) =>
            store.change(card, ({ inputs }) => ({
              inputs: { ...inputs, enchanter: has ? "1" : "0" },
            }))
          }
        />
      )}
      <div class="actions">
        <Button look="quiet up" act={(tap) => moveInPlace(card, -1, tap)}>
          Move up
        </Button>
        <Button look="quiet down" act={(tap) => moveInPlace(card, 1, tap)}>
          Move down
        </Button>
        <Button act={() => toast(`Added ${quoted(duplicate(card))}`)}>Duplicate</Button>
        <Button look="quiet delete" act={shielded(() => discard([card]))}>
          Delete
        </Button>
      </div>
    </div>
  );
}

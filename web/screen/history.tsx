/** A card's history, the latest change first. Any entry can be taken out. */

import { useState } from "preact/hooks";
import { type Entry, isWorked, shortened, type WorkedCard } from "../campaign/card";
import { rewrite } from "../campaign/rewriting";
import { changesText, effectOf, keysIn } from "../campaign/state";
import * as store from "../campaign/store/store";
import { Button } from "../ui/controls";
import { shielded } from "../ui/double-tap";
import { toast, whileLoading } from "../ui/toast";

const LISTED_AT_FIRST = 20;
const LONGEST_TOAST = 40;

const isListed = (entry: Entry) => keysIn(entry).length > 0 || entry.inputs || entry.asked;

/** With what it did to other cards, such as a wand's charge. */
function effectText(card: WorkedCard, entry: Entry): string {
  const others = Object.entries(entry.others ?? {}).flatMap(([id, by]) =>
    [store.find(id)].filter(isWorked).map((other) => changesText(other, by)),
  );
  return [changesText(card, effectOf(card, entry)), ...others].filter(Boolean).join(", ");
}

interface Props {
  card: WorkedCard;
  mend?(entry: Entry): void;
  /** Called once an entry is removed or put back. */
  changed?(): void;
}

export function Entries({ card, mend, changed }: Props) {
  const [listed, setListed] = useState(LISTED_AT_FIRST);
  const entries = card.history.filter(isListed);

  /** With `kept`, it is put back. */
  async function change(entry: Entry, kept?: Entry): Promise<void> {
    const { refusal, note } = await whileLoading(rewrite(card.id, entry.id, kept));
    if (!refusal) changed?.();
    if (refusal || (kept && note)) toast(refusal ?? note, { label: "OK", act() {} });
    else if (!kept) {
      const what = shortened(effectText(card, entry) || entry.source, LONGEST_TOAST);
      const undo = { label: "Undo", act: () => change(entry, entry) };
      toast(`Removed: ${what}${note && `. ${note}`}`, undo);
    }
  }
  if (!entries.length) return <p class="aside">Nothing has changed it yet.</p>;
  return (
    <>
      <ul class="entries">
        {entries
          .slice(-listed)
          .reverse()
          .map((entry) => (
            <li key={entry.id}>
              <span>
                {entry.source}{" "}
                <small>
                  {effectText(card, entry) || (entry.inputs || entry.was ? "" : "No change")}
                </small>
              </span>
              {mend && <Button act={() => mend(entry)}>Mend</Button>}
              <Button act={shielded(() => change(entry))}>Remove</Button>
            </li>
          ))}
      </ul>
      {entries.length > listed && <Button act={() => setListed(4 * listed)}>Show earlier</Button>}
    </>
  );
}

export function History({ card }: { card: WorkedCard }) {
  const [open, setOpen] = useState(false);
  const { trackers = [], creatures = [] } = card.figures ?? {};
  if (!(trackers.length || creatures.length)) return null;
  return (
    <details class="fold history" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>History</summary>
      {open && <Entries card={card} />}
    </details>
  );
}

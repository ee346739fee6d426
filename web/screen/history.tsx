/** A card's history, the latest change first. Any entry can be taken out. */

import { useState } from "preact/hooks";
import { redone, undone } from "../campaign/build-edits";
import { type Entry, isEnchantment, shortened, type WorkedCard } from "../campaign/card";
import { changeWithEchoes } from "../campaign/echoes";
import { whyNotUndone } from "../campaign/purchases";
import { changesText, keysIn } from "../campaign/state";
import * as store from "../campaign/store/store";
import { Button } from "../ui/controls";
import { shielded } from "../ui/double-tap";
import { toast } from "../ui/toast";
import { useLimits } from "./maker-limits";

const LISTED_AT_FIRST = 20;
const LONGEST_TOAST = 40;

const isListed = (entry: Entry) => keysIn(entry).length > 0 || entry.inputs;

interface Props {
  card: WorkedCard;
  mend?(entry: Entry): void;
  /** Told of an entry that is removed or put back, with the history as it was until then. */
  changed?(was: Entry[], entry: Entry): void;
}

export function Entries({ card, mend, changed }: Props) {
  const [listed, setListed] = useState(LISTED_AT_FIRST);
  const limits = useLimits();
  const entries = card.history.filter(isListed);

  async function remove(entry: Entry): Promise<void> {
    const refusal = await whyNotUndone(card, entry);
    if (refusal) return void toast(refusal, { label: "OK", act() {} });
    const edit = (now: WorkedCard) => undone(now, entry.id) ?? {};
    // Taking back a spent charge asks more of its maker.
    if (!isEnchantment(card)) changeWithEchoes(card, entry.id, edit);
    else if (!(await limits.attempt(card, edit))) return;
    changed?.(card.history, entry);
    function act(): void {
      const was = (store.find(card.id) as WorkedCard | undefined)?.history ?? [];
      changeWithEchoes(card, entry.id, (now) => redone(now, entry) ?? {});
      changed?.(was, entry);
    }
    toast(`Removed: ${shortened(changesText(card, entry.by) || entry.source, LONGEST_TOAST)}`, {
      label: "Undo",
      act,
    });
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
                {entry.source} <small>{changesText(card, entry.by)}</small>
              </span>
              {mend && <Button act={() => mend(entry)}>Mend</Button>}
              <Button act={shielded(() => remove(entry))}>Remove</Button>
            </li>
          ))}
      </ul>
      <p class="error" role="status">
        {limits.refusal}
      </p>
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

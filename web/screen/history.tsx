/** A card's history, the latest change first. Any entry can be taken out. */

import { useState } from "preact/hooks";
import { redone, undone } from "../campaign/build-edits";
import { type Entry, isEnchantment, type WorkedCard } from "../campaign/card";
import { changeWithEchoes } from "../campaign/echoes";
import { whyNotUndone } from "../campaign/purchases";
import { changeText, keysIn, trackerOf } from "../campaign/state";
import { Button } from "../ui/controls";
import { shielded } from "../ui/double-tap";
import { toast } from "../ui/toast";
import { useLimits } from "./maker-limits";

const LISTED_AT_FIRST = 20;

const isListed = (entry: Entry) => keysIn(entry).length > 0 || entry.inputs;

const changesText = (card: WorkedCard, { by }: Entry) =>
  Object.entries(by)
    .filter(([key]) => trackerOf(card, key)?.label !== "")
    .map(([key, amount]) => changeText(card, key, amount))
    .join(", ");

export function Entries({ card, mend }: { card: WorkedCard; mend?(entry: Entry): void }) {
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
    const act = () => changeWithEchoes(card, entry.id, (now) => redone(now, entry) ?? {});
    toast(`Removed: ${changesText(card, entry) || entry.source}`, { label: "Undo", act });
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
                {changesText(card, entry)} <small>{entry.source}</small>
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

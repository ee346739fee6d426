/** A card's history, the latest change first. Any entry can be taken out. */

import { useState } from "preact/hooks";
import { type Entry, isEnchantment, type WorkedCard } from "../campaign/card";
import { oldestFirst, withoutEntry } from "../campaign/history";
import { changeText, keysIn } from "../campaign/state";
import * as store from "../campaign/store/store";
import { Button } from "../ui/controls";
import { shielded } from "../ui/double-tap";
import { toast } from "../ui/toast";
import { useLimits } from "./maker-limits";

const LISTED_AT_FIRST = 20;

const changesText = (card: WorkedCard, { by }: Entry) =>
  Object.entries(by)
    .map(([key, amount]) => changeText(card, key, amount))
    .join(", ");

function Entries({ card }: { card: WorkedCard }) {
  const [listed, setListed] = useState(LISTED_AT_FIRST);
  const limits = useLimits();
  const entries = card.history.filter((entry) => keysIn(entry).length);

  async function remove(entry: Entry): Promise<void> {
    const edit = ({ history }: WorkedCard) => ({ history: withoutEntry(history, entry.id) });
    // Taking back a spent charge asks more of its maker.
    if (!isEnchantment(card)) store.change(card, edit);
    else if (!(await limits.attempt(card, edit))) return;
    const putBack = (now: WorkedCard) => ({ history: oldestFirst([...edit(now).history, entry]) });
    const act = () => store.change(card, putBack);
    toast(`Removed: ${changesText(card, entry)}`, { label: "Undo", act });
  }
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
  const isEmpty = !card.history.some((entry) => keysIn(entry).length);
  return (
    <details class="fold history" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>History</summary>
      {open &&
        (isEmpty ? <p class="aside">Nothing has changed it yet.</p> : <Entries card={card} />)}
    </details>
  );
}

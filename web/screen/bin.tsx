/** What is under the cards: the bin, and the ways to take back the sample or an import. */

import { useState } from "preact/hooks";
import { type Card, cardCount, inOrder, titleOf } from "../campaign/card";
import { lastImport } from "../campaign/merge/importing";
import { useCards } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import { offerToUndoImport, undoLabel } from "../handover/undo";
import { Button } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { shielded } from "../ui/double-tap";
import { discard, restore } from "./deletion";
import { spareSamples } from "./sample";

function confirmEmptying(cards: Card[]): void {
  const act = () => {
    store.erase(cards);
    return true;
  };
  openDialog(
    <Dialog title="Empty the bin?" confirm="Empty it" act={act}>
      <p>This deletes {cardCount(cards.length)} for good.</p>
    </Dialog>,
  );
}

function Bin({ cards }: { cards: Card[] }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold bin" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Bin: {cardCount(cards.length)}</summary>
      {open && (
        <ul class="entries">
          {inOrder(cards).map((card) => (
            <li key={card.id}>
              <span>{titleOf(card)}</span>
              <Button act={shielded(() => restore([card]))}>Restore</Button>
            </li>
          ))}
        </ul>
      )}
      <Button act={() => confirmEmptying(cards)}>Empty the bin</Button>
    </details>
  );
}

export function Clearing() {
  const samples = spareSamples(useCards());
  const binned = store.binned();
  return (
    <>
      <div class="actions">
        {samples.length > 0 && (
          <Button act={shielded(() => discard(samples))}>Remove the sample</Button>
        )}
        {lastImport.get() && <Button act={offerToUndoImport}>{undoLabel()}</Button>}
      </div>
      {binned.length > 0 && <Bin cards={binned} />}
    </>
  );
}

/** Takes back the last import, or puts it back again, after showing what that will do. */

import { useState } from "preact/hooks";
import { campaign, lastImport, reverseImport, stepsToUndo } from "../campaign/merge/importing";
import { Dialog, openDialog } from "../ui/dialog";
import { toast } from "../ui/toast";
import { cardsIn, OutlineView, outlineOf } from "./outline";

export const NO_ROOM =
  "This browser's storage has no room for all of it, so nothing has been changed. Delete some cards and empty the bin, then try again.";

export const undoLabel = () =>
  lastImport.get()?.isUndo ? "Redo the last import" : "Undo the last import";

function Undo() {
  const [outline] = useState(() => outlineOf(stepsToUndo(), campaign()));
  const [hasNoRoom, setHasNoRoom] = useState(false);
  const isRedo = lastImport.get()?.isUndo;
  function act(): boolean {
    const fits = reverseImport();
    setHasNoRoom(!fits);
    if (fits) {
      const again = { label: isRedo ? "Undo" : "Redo", act: offerToUndoImport };
      toast(`The import has been ${isRedo ? "redone" : "undone"}.`, again);
    }
    return fits;
  }
  return (
    <Dialog title={`${undoLabel()}?`} confirm={isRedo ? "Redo it" : "Undo it"} act={act}>
      <OutlineView {...outline} />
      <p class="aside">
        {cardsIn(outline)
          ? "What you have edited since will stay."
          : "No card will look different."}
      </p>
      {hasNoRoom && (
        <p class="refusal" role="alert">
          {NO_ROOM}
        </p>
      )}
    </Dialog>
  );
}

export const offerToUndoImport = () => void openDialog(<Undo />);

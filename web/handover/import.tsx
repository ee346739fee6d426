/** Imports an export, and offers to restore the cards of which it has older copies. */

import { useState } from "preact/hooks";
import { cardCount, type Stored } from "../campaign/card";
import { differences, nameOf } from "../campaign/merge/differences";
import { takeSteps } from "../campaign/merge/importing";
import { Button } from "../ui/controls";
import { openDialog } from "../ui/dialog";
import { cardsIn, OutlineView, outlineOf } from "./outline";
import { MergeDialog, type Preview, preview, tell } from "./preview";

const SIDES = {
  mine: "Here",
  theirs: "In the file",
  both: "Keep both",
  allMine: "All from here",
  allTheirs: "All from the file",
};

const olderIn = ({ shared, questions, file }: Preview) =>
  shared.flatMap(({ merged, theirs }) => {
    const asked = questions.filter(({ mine }) => mine.id === merged.id);
    const parts = differences(merged, theirs, file, ["order", ...asked.map(({ field }) => field)]);
    return parts.length ? { id: theirs.id, name: nameOf(merged, theirs), parts } : [];
  });

interface RestoreProps {
  older: ReturnType<typeof olderIn>;
  chosen: ReadonlySet<string>;
  choose(ids: string[]): void;
}

function Restore({ older, chosen, choose }: RestoreProps) {
  const isAll = chosen.size === older.length;
  return (
    <fieldset class="conflict" aria-label="Cards to restore">
      <p>Tick any to put back as the file has them.</p>
      {older.length > 1 && (
        <Button act={() => choose(isAll ? [] : older.map(({ id }) => id))}>
          {isAll ? "Tick none" : "Tick all"}
        </Button>
      )}
      {older.map(({ id, name, parts }) => (
        <label key={id}>
          <input
            type="checkbox"
            checked={chosen.has(id)}
            onChange={() =>
              choose(chosen.has(id) ? [...chosen].filter((it) => it !== id) : [...chosen, id])
            }
          />
          <span>
            <b>{name}</b>: {parts.join("; ")}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function ImportDialog({ first, older }: { first: Preview; older: RestoreProps["older"] }) {
  const [restoring, setRestoring] = useState(new Set<string>());
  const isOnlyOlder = !cardsIn(first.outline) && !first.questions.length;
  const restore = (
    <Restore older={older} chosen={restoring} choose={(ids) => setRestoring(new Set(ids))} />
  );
  const told = ({ steps, file }: Preview) =>
    `${isOnlyOlder ? "Restored" : "Imported"} ${cardCount(cardsIn(outlineOf(steps, file)))}`;
  return (
    <MergeDialog
      {...{ first, restoring, told }}
      sides={SIDES}
      title={isOnlyOlder ? "This file is older" : "Import cards"}
      confirm={isOnlyOlder ? "Restore" : "Import"}
      missing={isOnlyOlder && !restoring.size ? "Tick the cards to restore." : ""}
    >
      <OutlineView {...first.outline} />
      {isOnlyOlder && (
        <p>It has nothing new. {cardCount(older.length)} here changed after it was made.</p>
      )}
      {isOnlyOlder && restore}
      {!isOnlyOlder && older.length > 0 && (
        <details class="fold">
          <summary>The file has older copies of {cardCount(older.length)}</summary>
          {restore}
        </details>
      )}
    </MergeDialog>
  );
}

export function offerImport(incoming: Stored[]): void {
  const first = preview(incoming);
  const older = olderIn(first);
  if (cardsIn(first.outline) + first.questions.length + older.length) {
    openDialog(<ImportDialog {...{ first, older }} />);
    return;
  }
  // No card will look different, but knowing what the other device has seen saves questions later.
  takeSteps(first.steps);
  tell(
    "Nothing to import",
    incoming.length ? "Everything in the file is here already." : "The file has no cards.",
  );
}

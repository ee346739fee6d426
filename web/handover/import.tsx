/** Shows what an import will change, asks about what both devices changed, and offers to restore. */

import { useState } from "preact/hooks";
import { cardCount, type Stored } from "../campaign/card";
import { BadFile, readFile } from "../campaign/files/json";
import { differences, nameOf } from "../campaign/merge/differences";
import type { Choice } from "../campaign/merge/histories";
import { campaign, runImport, takeSteps } from "../campaign/merge/importing";
import { type Decisions, planImport } from "../campaign/merge/plan";
import * as store from "../campaign/store/store";
import { Button } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { toast } from "../ui/toast";
import { cardsIn, OutlineView, outlineOf } from "./outline";
import { QuestionView } from "./question";
import { NO_ROOM, offerToUndoImport } from "./undo";

const UNDECIDED: Decisions = { choices: {}, restoring: new Set() };

function preview(incoming: Stored[], decisions = UNDECIDED) {
  const file = new Map(incoming.map((card) => [card.id, card]));
  const plan = planImport(campaign(), incoming, store.device(), decisions);
  const older = plan.shared.flatMap(({ merged, theirs }) => {
    const asked = plan.questions.filter(({ mine }) => mine.id === merged.id);
    const parts = differences(merged, theirs, file, ["order", ...asked.map(({ field }) => field)]);
    return parts.length ? { id: theirs.id, name: nameOf(merged, theirs), parts } : [];
  });
  return { ...plan, file, older, outline: outlineOf(plan.steps, file, plan.questions) };
}

type Preview = ReturnType<typeof preview>;

interface RestoreProps {
  older: Preview["older"];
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

function ImportDialog({ incoming, first }: { incoming: Stored[]; first: Preview }) {
  const [{ questions, older, outline, file }, setPreview] = useState(first);
  const [decisions, setDecisions] = useState(UNDECIDED);
  const [refusal, setRefusal] = useState("");
  const { choices, restoring } = decisions;
  const isOnlyOlder = !cardsIn(outline) && !questions.length;

  function decide(change: Partial<Decisions>): void {
    setDecisions({ ...decisions, ...change });
    setRefusal("");
  }
  const chooseAll = (side: Choice) => () =>
    decide({ choices: Object.fromEntries(questions.map(({ key }) => [key, side])) });

  function act(): boolean {
    // Another tab may have changed things while the preview was open.
    const final = preview(incoming, decisions);
    const open = final.questions.filter(({ key }) => !choices[key]).length;
    if (open) {
      setPreview(preview(incoming));
      setRefusal(`Choose which to keep: ${open} to go.`);
    } else if (isOnlyOlder && !restoring.size) setRefusal("Tick the cards to restore.");
    else if (!runImport(final.steps, final.questions.length + restoring.size > 0))
      setRefusal(NO_ROOM);
    else {
      const count = cardCount(cardsIn(outlineOf(final.steps, file)));
      const message = store.hasUnsaved()
        ? "Not stored: storage is full or blocked, so this lasts only until the page closes."
        : `${isOnlyOlder ? "Restored" : "Imported"} ${count}`;
      toast(message, { label: "Undo", act: offerToUndoImport });
      return true;
    }
    return false;
  }

  const restore = (
    <Restore
      older={older}
      chosen={restoring}
      choose={(ids) => decide({ restoring: new Set(ids) })}
    />
  );
  return (
    <Dialog
      title={isOnlyOlder ? "This file is older" : "Import cards"}
      confirm={isOnlyOlder ? "Restore" : "Import"}
      act={act}
    >
      {questions.length > 0 && <p>Both devices changed these. Choose which to keep.</p>}
      {questions.length > 2 && (
        <div class="all-choices">
          <Button act={chooseAll("mine")}>All from here</Button>
          <Button act={chooseAll("theirs")}>All from the file</Button>
        </div>
      )}
      {questions.map((question) => (
        <QuestionView
          key={question.key}
          {...{ question, file }}
          chosen={choices[question.key]}
          choose={(choice) => decide({ choices: { ...choices, [question.key]: choice } })}
        />
      ))}
      <OutlineView {...outline} />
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
      {refusal && (
        <p class="refusal" role="alert" ref={(it) => it?.scrollIntoView({ block: "nearest" })}>
          {refusal}
        </p>
      )}
    </Dialog>
  );
}

function tell(title: string, message: string, role?: "alert"): void {
  openDialog(
    <Dialog title={title}>
      <p role={role}>{message}</p>
    </Dialog>,
  );
}

export async function importFile(file: File): Promise<void> {
  try {
    const incoming = await readFile(file);
    const first = preview(incoming);
    if (cardsIn(first.outline) + first.questions.length + first.older.length) {
      openDialog(<ImportDialog incoming={incoming} first={first} />);
      return;
    }
    // No card will look different, but knowing what the other device has seen saves questions later.
    takeSteps(first.steps);
    tell(
      "Nothing to import",
      incoming.length ? "Everything in the file is here already." : "The file has no cards.",
    );
  } catch (error) {
    const cause = error instanceof BadFile ? error.message : "The file could not be read.";
    tell("Cannot import this file", `${cause} Nothing has been changed.`, "alert");
  }
}

/** Shows what an import will change, and asks about whatever both devices changed. */

import { useMemo, useState } from "preact/hooks";
import { cardCount, type Entry } from "../campaign/card";
import { BadFile, readFile } from "../campaign/files/json";
import { differences, labelOf, nameOf, type Others, valueIn } from "../campaign/merge/differences";
import {
  type Choice,
  type Choices,
  type Conflict,
  type Plan,
  planImport,
  runImport,
  takeSteps,
} from "../campaign/merge/importing";
import { Button } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";

const MOST_ADDITIONS_LISTED = 30;

/** What a plan does without asking. */
function outline({ steps, conflicts }: Plan, others: Others) {
  const added = steps.filter(({ before, after }) => !before && !after.deleted);
  const binned = steps.filter(
    ({ before, after }) => !before && after.deleted && after.kind !== "gone",
  );
  const changed = steps.flatMap(({ before, after }) => {
    const asked = conflicts.filter(({ mine }) => mine.id === after.id).map(({ field }) => field);
    const parts = before ? differences(before, after, others, asked) : [];
    return parts.length ? `${nameOf(before, after)}: ${parts.join("; ")}` : [];
  });
  return { added: added.map(({ after }) => nameOf(after)), binned: binned.length, changed };
}

function Listing({ lead, lines, most }: { lead: string; lines: string[]; most?: number }) {
  const listed = lines.slice(0, most);
  if (!lines.length) return null;
  return (
    <div>
      <p>{lead}</p>
      <ul>
        {listed.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
        {lines.length > listed.length && <li>and {lines.length - listed.length} more</li>}
      </ul>
    </div>
  );
}

function optionsFor({ field, mine, theirs }: Conflict, others: Others): [Choice, string, string][] {
  const say = (copy: Entry, other: Entry) => {
    if (field !== "deleted") return valueIn(copy, field, others);
    if (copy.deleted) return "deleted";
    const edits = other.kind === "gone" ? [] : differences(other, copy, others, [field]);
    return ["kept", ...edits].join("; ");
  };
  const options: [Choice, string, string][] = [
    ["mine", "Here", say(mine, theirs)],
    ["theirs", "In the file", say(theirs, mine)],
  ];
  return field === "note" ? [...options, ["both", "Keep both", ""]] : options;
}

interface QuestionProps {
  conflict: Conflict;
  others: Others;
  chosen?: Choice;
  choose(choice: Choice): void;
}

function Question({ conflict, others, chosen, choose }: QuestionProps) {
  const { key, field, mine, theirs } = conflict;
  const what = field === "deleted" ? "edited and deleted" : labelOf(field, mine);
  return (
    <fieldset class="conflict">
      <legend>
        {nameOf(mine, theirs)}: {what}
      </legend>
      {optionsFor(conflict, others).map(([choice, where, value]) => (
        <label key={choice}>
          <input
            type="radio"
            name={key}
            checked={chosen === choice}
            onChange={() => choose(choice)}
          />
          <span>
            <b>{where}</b>
            {value && `: ${value}`}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function Preview({ incoming, first, others }: { incoming: Entry[]; first: Plan; others: Others }) {
  const [plan, setPlan] = useState(first);
  const [choices, setChoices] = useState<Choices>({});
  const [wasRefused, setWasRefused] = useState(false);
  const { added, binned, changed } = useMemo(() => outline(plan, others), [plan]);
  const { conflicts } = plan;
  const open = conflicts.filter(({ key }) => !choices[key]).length;
  const chooseAll = (side: Choice) => () =>
    setChoices(Object.fromEntries(conflicts.map(({ key }) => [key, side])));

  function act(): boolean {
    // Another tab may have changed things while the preview was open.
    const final = planImport(incoming, choices);
    const isSettled = final.conflicts.every(({ key }) => choices[key]);
    if (isSettled) runImport(final);
    else setPlan(planImport(incoming, {}));
    setWasRefused(!isSettled);
    return isSettled;
  }
  return (
    <Dialog title="Import cards" confirm="Import" act={act}>
      {conflicts.length > 0 && <p>Both devices changed these. Choose which to keep.</p>}
      {conflicts.length > 2 && (
        <div class="all-choices">
          <Button act={chooseAll("mine")}>All from here</Button>
          <Button act={chooseAll("theirs")}>All from the file</Button>
        </div>
      )}
      {conflicts.map((conflict) => (
        <Question
          key={conflict.key}
          conflict={conflict}
          others={others}
          chosen={choices[conflict.key]}
          choose={(choice) => setChoices({ ...choices, [conflict.key]: choice })}
        />
      ))}
      <Listing lead={`This will change ${cardCount(changed.length)}:`} lines={changed} />
      <Listing
        lead={`This will add ${cardCount(added.length)}:`}
        lines={added}
        most={MOST_ADDITIONS_LISTED}
      />
      {binned > 0 && <p>This will add {cardCount(binned)} to the bin.</p>}
      {wasRefused && open > 0 && (
        <p class="refusal" role="alert">
          Choose which to keep: {open} to go.
        </p>
      )}
    </Dialog>
  );
}

function preview(incoming: Entry[]): void {
  const others = new Map(incoming.map((entry) => [entry.id, entry]));
  const plan = planImport(incoming, {});
  const { added, binned, changed } = outline(plan, others);
  if (added.length + binned + changed.length + plan.conflicts.length) {
    openDialog(<Preview incoming={incoming} first={plan} others={others} />);
    return;
  }
  // No card will look different, but knowing what the other device has seen saves questions later.
  takeSteps(plan.steps);
  openDialog(
    <Dialog title="Nothing to import">
      <p>
        {incoming.length ? "Everything in the file is here already." : "The file has no cards."}
      </p>
    </Dialog>,
  );
}

export async function importFile(file: File): Promise<void> {
  try {
    preview(await readFile(file));
  } catch (error) {
    const cause = error instanceof BadFile ? error.message : "The file could not be read.";
    openDialog(
      <Dialog title="Cannot import this file">
        <p role="alert">{cause} Nothing has been changed.</p>
      </Dialog>,
    );
  }
}

/** Asks about one thing that both devices changed. */

import { useState } from "preact/hooks";
import { type Entry, type FightCard, isWorked, type Stored, shortened } from "../campaign/card";
import { differences, labelOf, nameOf, numberLabel, valueIn } from "../campaign/merge/differences";
import type { Choice } from "../campaign/merge/histories";
import type { Campaign, Question } from "../campaign/merge/plan";
import { amountText, changesText, trackerOf } from "../campaign/state";
import { runtime } from "../python/runtime";
import { useWhileShown } from "../ui/hooks";

const LONGEST_CAUSES = 120;

/** What each choice is called, and the buttons that answer every question at once. */
export type Sides = Record<Choice | "allMine" | "allTheirs", string>;

/** What is in dispute, and how it would stand after each choice that is on offer. */
function describe(question: Question, file: Campaign): [string, Partial<Record<Choice, string>>] {
  const { field, outcomes, changes, mine, theirs } = question;
  if (changes && isWorked(mine)) {
    const say = (all: Entry["by"][]) =>
      all.map((by) => changesText(mine, by)).join("; ") || "no change";
    return [
      "what the fight did",
      { mine: say(changes.mine), theirs: say(changes.theirs), both: "" },
    ];
  }
  if (outcomes && isWorked(mine)) {
    const tracker = trackerOf(mine, field);
    const say = (value: number) =>
      tracker?.condition ? (value ? "yes" : "no") : amountText(value, tracker);
    const said = Object.entries(outcomes).map(([choice, value]) => [choice, say(value)]);
    return [numberLabel(mine, field), Object.fromEntries(said)];
  }
  const say = (copy: Stored, other: Stored) => {
    if (field !== "deleted") return valueIn(copy, field, file);
    if (copy.deleted) return "deleted";
    const edits = other.kind === "gone" ? [] : differences(other, copy, file, [field]);
    return ["kept", ...edits].join("; ");
  };
  const values = { mine: say(mine, theirs), theirs: say(theirs, mine) };
  const what = field === "deleted" ? "edited and deleted" : labelOf(field);
  return [what, field === "note" ? { ...values, both: "" } : values];
}

function FightSummary({ card: { log } }: { card: FightCard }) {
  const [summary, setSummary] = useState("");
  useWhileShown(() => runtime.ask("fight_summary", { log }).then(setSummary, () => {}), [log]);
  return <small>{summary}</small>;
}

interface Props {
  question: Question;
  file: Campaign;
  sides: Sides;
  chosen?: Choice;
  choose(choice: Choice): void;
}

export function QuestionView({ question, file, sides, chosen, choose }: Props) {
  const [what, values] = describe(question, file);
  const causes = (choice: Choice) =>
    shortened([...new Set(question.sources?.[choice])].join("; "), LONGEST_CAUSES);
  return (
    <fieldset class="conflict">
      <legend>
        {nameOf(question.mine, question.theirs)}: {what}
      </legend>
      {(Object.keys(values) as Choice[]).map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={question.key}
            checked={chosen === choice}
            onChange={() => choose(choice)}
          />
          <span>
            <b>{sides[choice]}</b>
            {values[choice] && `: ${values[choice]}`}
            {causes(choice) && <small>{causes(choice)}</small>}
            {question.field === "log" && choice !== "both" && (
              <FightSummary card={question[choice] as FightCard} />
            )}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

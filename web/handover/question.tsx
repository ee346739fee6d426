/** Asks about one thing that both devices changed. */

import { isWorked, type Stored } from "../campaign/card";
import { differences, labelOf, nameOf, numberLabel, valueIn } from "../campaign/merge/differences";
import type { Choice } from "../campaign/merge/histories";
import type { Campaign, Question } from "../campaign/merge/plan";
import { numberText, trackerOf } from "../campaign/state";

const SIDES: Record<Choice, string> = { mine: "Here", theirs: "In the file", both: "Keep both" };

/** What is in dispute, and how it would stand after each choice that is on offer. */
function describe(question: Question, file: Campaign): [string, Partial<Record<Choice, string>>] {
  const { field, outcomes, mine, theirs } = question;
  if (outcomes && isWorked(mine)) {
    const isCondition = trackerOf(mine, field)?.condition;
    const say = (value: number) => (isCondition ? (value ? "yes" : "no") : numberText(value));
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

interface Props {
  question: Question;
  file: Campaign;
  chosen?: Choice;
  choose(choice: Choice): void;
}

export function QuestionView({ question, file, chosen, choose }: Props) {
  const [what, values] = describe(question, file);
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
            <b>{SIDES[choice]}</b>
            {values[choice] && `: ${values[choice]}`}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** The dialog before any merge. It asks about what both sides changed, and then stores the result. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Stored } from "../campaign/card";
import type { Choice } from "../campaign/merge/histories";
import { campaign, runImport } from "../campaign/merge/importing";
import { type Decisions, planImport } from "../campaign/merge/plan";
import * as store from "../campaign/store/store";
import { Button } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { toast } from "../ui/toast";
import { outlineOf } from "./outline";
import { QuestionView, type Sides } from "./question";
import { NO_ROOM, offerToUndoImport } from "./undo";

const UNDECIDED: Decisions = { choices: {}, restoring: new Set() };

export function preview(incoming: Stored[], decisions = UNDECIDED) {
  const file = new Map(incoming.map((card) => [card.id, card]));
  const plan = planImport(campaign(), incoming, store.device(), decisions);
  return { ...plan, file, outline: outlineOf(plan.steps, file, plan.questions) };
}

export type Preview = ReturnType<typeof preview>;

interface Props {
  first: Preview;
  title: string;
  confirm: string;
  sides: Sides;
  restoring?: ReadonlySet<string>;
  /** What the user has yet to do, besides answering the questions. */
  missing?: string;
  /** Called once it is stored, for the words of the toast. */
  told(merged: Preview): string;
  children: ComponentChildren;
}

export function MergeDialog(props: Props) {
  const { first, title, confirm, sides, restoring = UNDECIDED.restoring, missing, told } = props;
  const [{ questions, file }, setPreview] = useState(first);
  const [choices, setChoices] = useState(UNDECIDED.choices);
  const [refusal, setRefusal] = useState("");
  const [wasEarly, setWasEarly] = useState(false);

  function decide(decided: Decisions["choices"]): void {
    setChoices(decided);
    setRefusal("");
  }
  const chooseAll = (side: Choice) => () =>
    decide(Object.fromEntries(questions.map(({ key }) => [key, side])));

  function act(): boolean {
    // Another tab may have changed things while the preview was open.
    const final = preview([...file.values()], { choices, restoring });
    const open = final.questions.filter(({ key }) => !choices[key]).length;
    if (open) {
      setPreview(final);
      setRefusal(`Choose which to keep: ${open} to go.`);
    } else if (missing) setWasEarly(true);
    else if (!runImport(final.steps, final.questions.length + restoring.size > 0))
      setRefusal(NO_ROOM);
    else {
      const message = told(final);
      const unsaved =
        "Not stored: storage is full or blocked, so this lasts only until the page closes.";
      toast(store.hasUnsaved() ? unsaved : message, { label: "Undo", act: offerToUndoImport });
      return true;
    }
    return false;
  }

  const problem = (wasEarly && missing) || refusal;
  return (
    <Dialog {...{ title, confirm, act }}>
      {questions.length > 0 && <p>Both devices changed these. Choose which to keep.</p>}
      {questions.length > 2 && (
        <div class="all-choices">
          <Button act={chooseAll("mine")}>{sides.allMine}</Button>
          <Button act={chooseAll("theirs")}>{sides.allTheirs}</Button>
        </div>
      )}
      {questions.map((question) => (
        <QuestionView
          key={question.key}
          {...{ question, file, sides }}
          chosen={choices[question.key]}
          choose={(choice) => decide({ ...choices, [question.key]: choice })}
        />
      ))}
      {props.children}
      {problem && (
        <p class="refusal" role="alert" ref={(it) => it?.scrollIntoView({ block: "nearest" })}>
          {problem}
        </p>
      )}
    </Dialog>
  );
}

export const tell = (title: string, message: string, role?: "alert", more?: ComponentChildren) =>
  openDialog(
    <Dialog title={title}>
      <p role={role}>{message}</p>
      {more}
    </Dialog>,
  );

/** Turns a tap on the sheet into a roll, a dialog or a change, and keeps the last result. */

import { useRef, useState } from "preact/hooks";
import type { Entry } from "../campaign/card";
import * as storage from "../campaign/store/storage";
import { merges } from "../campaign/store/store";
import { type Answered, draftFor, PlayDialog } from "../play/dialog";
import { type Acted, type Action, type Question, WITHOUT_DIALOG } from "../python/protocol";
import { PYTHON_BUILD } from "../python/runtime";
import { openDialog } from "../ui/dialog";
import { freshSeed, randomId } from "../ui/dom";
import { sessionValue } from "../ui/session";
import { type Asking, ask } from "./session";

const REAL_DICE = "real-dice";

/** The last thing that was done. `entry` is its id in the history, if it changed anything. */
export interface Result extends Omit<Acted, "dialog"> {
  entry: string;
  /** The entry as it was until it was mended, which Undo puts back. */
  replaced?: Entry;
  card: string;
  build: string;
  merges?: number;
}

type Redoing = Pick<Result, "entry" | "replaced">;

const lastResult = sessionValue<Result>("sheet-result");

export const mending = ({ asked, by, source }: Entry): Action => {
  const amounts = ["mend", { by: JSON.stringify(by), cause: source }] as const;
  const [dialog, values] = asked && !WITHOUT_DIALOG.includes(asked[0]) ? asked : amounts;
  return { label: "Mend", dialog, values, instant: false };
};

export function usePlaying(card: string) {
  const kept = lastResult.get();
  const isOurs = kept?.card === card && kept.build === PYTHON_BUILD;
  const [last, setResult] = useState(isOurs ? kept : undefined);
  const result = last?.merges === merges.get() ? last : undefined;
  const [realDice, setRealDice] = useState(storage.read(REAL_DICE) !== null);
  /** The Bonus or Penalty dice for the next roll. */
  const [dice, setDice] = useState(0);
  const [problem, setProblem] = useState("");
  const [awaited, setAwaited] = useState<Action>();
  const [failed, setFailed] = useState<() => void>();
  const sinceLastResult = useRef({});
  const dialog = useRef<HTMLDialogElement | undefined>(undefined);

  function show(now: Result | undefined): void {
    lastResult.set(now);
    sinceLastResult.current = {};
    setResult(now);
    setProblem("");
  }

  async function answer(
    asking: Asking & Redoing,
    question: Question,
  ): Promise<Answered | undefined> {
    const reply = await ask(asking, question);
    if (typeof reply === "string") return void setProblem(reply);
    const { dialog: view, note, ...rest } = reply;
    const { entry, replaced } = asking;
    if (reply.done)
      show({ ...rest, entry, replaced, card, build: PYTHON_BUILD, merges: merges.get() });
    if (note) setProblem(note);
    return { dialog: view, done: Boolean(reply.done) };
  }

  /** When `redoing` an entry, it is done in place of that one. */
  async function act(action: Action, redoing?: Redoing): Promise<void> {
    const values = dice && !redoing ? { dice: String(dice), ...action.values } : action.values;
    const asking = {
      card,
      entry: redoing?.entry ?? randomId(),
      replaced: redoing?.replaced,
      realDice,
    };
    // A form that is closed and opened again is as it was left. A roll is always a new one.
    const draft = action.instant
      ? { dialog: action.dialog, values, seed: freshSeed() }
      : draftFor({ ...action, values }, sinceLastResult.current);
    const tried = (question: Question) =>
      answer(asking, question).catch(() => void setFailed(() => () => act(action, redoing)));
    setFailed(undefined);
    setAwaited(action);
    const reply = await tried({ ...draft, pressed: action.instant ? "" : undefined });
    setAwaited(undefined);
    dialog.current?.close();
    if (!reply) return;
    const { controls, problem } = reply.dialog;
    if (!redoing && controls.some(({ name }) => name === "dice")) setDice(0);
    if (reply.done) return;
    if (problem && (action.instant || !controls.length)) return setProblem(problem);
    setProblem("");
    const form = <PlayDialog {...{ draft }} first={reply.dialog} act={act} answer={tried} />;
    dialog.current = openDialog(form, "play-dialog");
    dialog.current.dataset.game = "fantasy-crux";
  }

  return {
    ...{ result, show, problem, setProblem, awaited, failed, dice, setDice, act, realDice },
    keepRealDice(wanted: boolean): void {
      storage.write(REAL_DICE, wanted ? "1" : null);
      setRealDice(wanted);
    },
  };
}

export type Playing = ReturnType<typeof usePlaying>;

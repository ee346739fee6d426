/** Works out what a file would do to the store, does it, and takes it back. */

import { sessionValue } from "../../ui/session";
import { toast } from "../../ui/toast";
import {
  type Answer,
  type Card,
  cardCount,
  type Entry,
  fingerprint,
  isWorked,
  splitAnswer,
} from "../card";
import * as store from "../store/store";
import { fieldIn, fieldsOf, same } from "./edits";
import { isSameEntry, merge, type Side, unmerge, windsBack } from "./merge";

/** "both" is for a note, whose two texts can be joined. */
export type Choice = Side | "both";
export type Choices = Readonly<Record<string, Choice>>;

export interface Conflict {
  /** The same for as long as the two values are. */
  key: string;
  field: string;
  mine: Entry;
  theirs: Entry;
}

export interface Step {
  before?: Entry;
  after: Entry;
}

export interface Plan {
  steps: Step[];
  conflicts: Conflict[];
}

const sortOf = (entry: Entry) => (entry.kind === "calculator" ? entry.calculator : entry.kind);

/** Only an edited file has another sort of card under an id that is in use. Both are kept. */
function apart(theirs: Entry): Entry {
  const mine = store.entry(theirs.id);
  const clashes =
    mine && ![mine.kind, theirs.kind].includes("gone") && sortOf(mine) !== sortOf(theirs);
  return clashes ? { ...theirs, id: `${theirs.id}-${sortOf(theirs)}` } : theirs;
}

function answerFor(merged: Entry, copies: (Entry | undefined)[]): Answer {
  const answered = copies.filter(isWorked).filter(({ figures }) => figures);
  const fitting = answered.find(({ inputs }) => isWorked(merged) && same(inputs, merged.inputs));
  const source = fitting ?? answered[0];
  return source && isWorked(merged) ? splitAnswer(source)[1] : {};
}

/** A conflict with no choice yet is planned as if mine were kept. */
export function planImport(incoming: Entry[], choices: Choices): Plan {
  const plan: Plan = { steps: [], conflicts: [] };
  for (const theirs of incoming.map(apart)) {
    const mine = store.entry(theirs.id);
    let joined = {};
    const merged = merge(mine, theirs, store.device(), (field) => {
      const copies = [mine as Entry, theirs] as const;
      const values = copies.map((copy) => fieldIn(fieldsOf(copy), field).value);
      const key = `${theirs.id} ${field} ${fingerprint(values)}`;
      plan.conflicts.push({ key, field, mine: copies[0], theirs });
      if (choices[key] === "both") joined = { [field]: values.filter(Boolean).join("\n\n") };
      return choices[key] === "theirs" ? "theirs" : "mine";
    });
    const after = { ...merged, ...joined, ...answerFor(merged, [mine, theirs]) } as Card;
    if (!isSameEntry(mine, after)) plan.steps.push({ before: mine, after });
  }
  return plan;
}

const lastImport = sessionValue<Step[]>("import");

export const canUndoImport = () => Boolean(lastImport.get());

export function takeSteps(steps: Step[]): void {
  for (const { after } of steps) store.write(after.id, after);
  if (steps.some(({ before, after }) => windsBack(before, after))) store.renameDevice();
}

export function runImport({ steps, conflicts }: Plan): void {
  takeSteps(steps);
  lastImport.set(steps);
  store.askToPersist();
  if (conflicts.length || store.hasUnsaved()) store.noteChange();
  const message = store.hasUnsaved()
    ? "Not stored: storage is full or blocked, so this lasts only until the page closes."
    : `Imported ${cardCount(steps.length)}`;
  toast(message, { label: "Undo", act: undoImport });
}

export function undoImport(): void {
  for (const { before, after } of lastImport.get() ?? []) {
    const now = store.entry(after.id);
    const undone = now && unmerge(before, after, now);
    store.write(after.id, undone && { ...undone, ...answerFor(undone, [before, now]) });
  }
  store.renameDevice();
  lastImport.set(undefined);
  toast("The import has been undone.");
}

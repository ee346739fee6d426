/** Stores the steps of an import, all or none, and remembers them so that they can be undone. */

import { sessionValue } from "../../ui/session";
import * as store from "../store/store";
import { revivesErased } from "./merge";
import { type Campaign, planUndo, type Step } from "./plan";

/** The last import, or its undoing, which is taken back in the same way. */
export const lastImport = sessionValue<{ steps: Step[]; isUndo: boolean }>("last-import");

export const campaign = (): Campaign => new Map(store.everything().map((it) => [it.id, it]));

/** Says whether they fitted. If not, nothing has changed. */
export function takeSteps(steps: Step[]): boolean {
  if (!store.writeAll(steps)) return false;
  if (steps.some(({ before, after }) => revivesErased(before, after))) store.renameDevice();
  return true;
}

/** `hasEdits`: choices and restores are edits, which no export has yet. */
export function runImport(steps: Step[], hasEdits: boolean): boolean {
  if (!takeSteps(steps)) return false;
  lastImport.set({ steps, isUndo: false });
  store.askToPersist();
  if (hasEdits || store.hasUnsaved()) store.noteChange();
  return true;
}

export const stepsToUndo = () => planUndo(campaign(), lastImport.get()?.steps ?? []);

/** Undoes the last import, or redoes it if it has been undone. */
export function reverseImport(): boolean {
  const steps = stepsToUndo();
  if (!store.writeAll(steps)) return false;
  store.renameDevice();
  store.noteChange();
  lastImport.set({ steps, isUndo: !lastImport.get()?.isUndo });
  return true;
}

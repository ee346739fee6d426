/** Asks Python what a sheet shows and what comes of a tap, and stores that on the card. */

import { renewed } from "../campaign/answers";
import { CHANGED_SINCE, redone, undone } from "../campaign/build-edits";
import { type Entry, shortHash, type WorkedCard } from "../campaign/card";
import { changeWithEchoes } from "../campaign/echoes";
import { until } from "../campaign/following";
import { inOrderOfPlay, rewriting } from "../campaign/rewriting";
import { keysIn } from "../campaign/state";
import * as storage from "../campaign/store/storage";
import * as store from "../campaign/store/store";
import { summed, summedThen } from "../campaign/summed";
import type { Acted, Done, Question, SheetView } from "../python/protocol";
import { PYTHON_BUILD, runtime } from "../python/runtime";

const VIEW = "sheet:";

export const viewStamp = (card: WorkedCard) => shortHash(summed(card));

export interface Stamped {
  build: string;
  stamp: string;
  view: SheetView;
}

/** What the sheet last showed, so that it can show again before Python starts. */
export function lastView(id: string): Stamped | undefined {
  const last = storage.readJson(VIEW + id) as Stamped | undefined;
  return last?.build === PYTHON_BUILD ? last : undefined;
}

export function forgetOldViews(): void {
  const isOld = (key: string) => key.startsWith(VIEW) && !store.find(key.slice(VIEW.length));
  for (const key of storage.keys().filter(isOld)) storage.write(key, null);
}

export async function viewOf(id: string): Promise<Stamped | undefined> {
  const card = await renewed(id);
  if (!card) return;
  const asked = summed(card);
  const view = await runtime.ask("sheet", { card: asked });
  const stamped = { build: PYTHON_BUILD, stamp: shortHash(asked), view };
  storage.write(VIEW + id, JSON.stringify(stamped));
  return stamped;
}

export interface Asking {
  card: string;
  /** The id of the entry that this makes, or mends. */
  entry: string;
  realDice: boolean;
}

/** Where the character stood. An edit of the build alone has no time, so later ones stay in it. */
function before(card: WorkedCard, entry: Entry): WorkedCard | undefined {
  if (keysIn(entry).length || !entry.inputs) return until(card, entry);
  const without = undone(card, entry.id);
  return without && { ...card, ...without };
}

/** What an action adds to the history, but for its id and place. Nothing, if it leaves no trace. */
function recordOf(
  { by, inputs, others, source, is_kept }: Done,
  asked: Acted["asked"],
  from: WorkedCard,
) {
  const edits = Object.entries(inputs)
    .map(([name, text]) => [name, [from.inputs[name] ?? "", text]] as const)
    .filter(([, [was, now]]) => was !== now);
  const record = {
    ...{ source, by },
    ...(edits.length > 0 && { inputs: Object.fromEntries(edits) as unknown as Entry["inputs"] }),
    ...(Object.keys(others).length > 0 && { others }),
  };
  const isEntry = is_kept || record.inputs || record.others || Object.keys(by).length;
  return isEntry ? { ...record, ...(asked && { asked }) } : undefined;
}

/**
 * Python's reply, or why the question cannot be asked. If it is `done`, the card has it, and `note`
 * names any later entry that can no longer happen.
 */
export const ask = ({ card: cardId, entry: id, realDice }: Asking, question: Question) =>
  inOrderOfPlay(async (): Promise<(Acted & { note?: string }) | string> => {
    const card = await renewed(cardId);
    if (!card) return "This character has been deleted.";
    const old = card.history.findLast((entry) => entry.id === id);
    const from = old ? before(card, old) : card;
    if (!from) return CHANGED_SINCE;
    const told = old ? summedThen(from) : summed(from);
    const acted = await runtime.ask("act", { card: told, question, real_dice: realDice });
    if (!acted.done) return acted;
    const record = recordOf(acted.done, acted.asked, from);
    if (!old) {
      const at = ({ history }: WorkedCard) => (history.at(-1)?.at ?? 0) + 1;
      if (record)
        changeWithEchoes(card, (now) => redone(now, { id, at: at(now), ...record }) ?? {});
      return acted;
    }
    // One whose amounts are mended keeps whatever else it did.
    const { asked: _, was: __, ...rest } = old;
    const { source, by } = acted.done;
    const entry =
      question.dialog === "mend"
        ? { ...rest, source, by }
        : record && { id, at: old.at, ...record };
    const rewrite = await rewriting(card, id, entry);
    if (typeof rewrite === "string")
      return {
        ...acted,
        done: null,
        dialog: { ...acted.dialog, problem: rewrite, settled: false },
      };
    changeWithEchoes(card, rewrite.edit);
    const { done } = acted;
    const isPast = old !== card.history.at(-1) && done.working.length > 0;
    const working: Done["working"] = [["At the time:", ""], ...done.working];
    return { ...acted, done: isPast ? { ...done, working } : done, note: rewrite.note };
  });

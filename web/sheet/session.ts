/** Asks Python what a sheet shows and what comes of a tap, and stores that on the card. */

import { renewed } from "../campaign/answers";
import { CHANGED_SINCE, redone, undone } from "../campaign/build-edits";
import { type Entry, shortHash, type WorkedCard } from "../campaign/card";
import { changeWithEchoes, withoutEchoes } from "../campaign/echoes";
import { isPurchase } from "../campaign/purchases";
import * as storage from "../campaign/store/storage";
import * as store from "../campaign/store/store";
import type { Acted, Done, Question, SheetView } from "../python/protocol";
import { serialQueue } from "../python/requests";
import { PYTHON_BUILD, runtime } from "../python/runtime";
import { FOLLOWING, followAgain } from "./following";
import { summed } from "./summed";

const VIEW = "sheet:";
const queue = serialQueue();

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

/** An entry is mended from where the character stood when it was made. */
function before(card: WorkedCard, id: string): WorkedCard | undefined {
  const place = card.history.findLastIndex((entry) => entry.id === id);
  if (place < 0) return card;
  const without = undone(card, id);
  // Later purchases stay in the build, and so must the awards that paid for them.
  const earlier = !isPurchase(card.history[place]) && { history: card.history.slice(0, place) };
  return without && { ...card, ...without, ...earlier };
}

function entryFor(
  card: WorkedCard,
  id: string,
  asked: Entry["asked"],
  done: Done,
  from: WorkedCard,
) {
  const old = card.history.findLast((entry) => entry.id === id);
  const entry: Entry = { id, at: (card.history.at(-1)?.at ?? 0) + 1, source: done.source, by: {} };
  // An entry from elsewhere has only its amounts mended, and keeps all else.
  if (asked?.[0] === "mend") return { ...entry, ...old, source: done.source, by: done.by };
  const edits = Object.entries(done.inputs)
    .map(([name, text]) => [name, [from.inputs[name] ?? "", text]] as const)
    .filter(([, [was, now]]) => was !== now);
  return {
    ...entry,
    ...(old && { at: old.at }),
    ...(edits.length > 0 && { inputs: Object.fromEntries(edits) as unknown as Entry["inputs"] }),
    by: done.by,
    ...(Object.keys(done.others).length > 0 && { others: done.others }),
    ...(asked && { asked }),
  };
}

/** Python's reply, or why the question cannot be asked. If it is `done`, the card has it. */
export const ask = ({ card: id, entry, realDice }: Asking, question: Question) =>
  queue(async (): Promise<Acted | string> => {
    const card = await renewed(id);
    const from = card && before(card, entry);
    if (!from) return card ? CHANGED_SINCE : "This character has been deleted.";
    const acted = await runtime.ask("act", {
      card: withoutEchoes(summed(from), entry),
      question,
      real_dice: realDice,
    });
    const { done, again } = acted;
    if (!done) return acted;
    const isKept = again || FOLLOWING.includes(question.dialog);
    const asked: Entry["asked"] = isKept ? [question.dialog, again?.values ?? {}] : undefined;
    const made = (now: WorkedCard) => entryFor(now, entry, asked, done, from);
    const changesCard =
      Object.keys({ ...done.by, ...done.others, ...made(card).inputs }).length > 0;
    if (changesCard || from !== card) {
      changeWithEchoes(
        card,
        entry,
        (now) => (changesCard ? redone(now, made(now)) : undone(now, entry)) ?? {},
      );
    }
    return acted;
  });

/** Gives the later entries that could no longer happen. They stay as they were played. */
export const follow = (id: string, was: Entry[], changed: Entry) =>
  queue(() => followAgain(id, was, changed));

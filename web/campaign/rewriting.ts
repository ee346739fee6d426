/** Mending, removing or putting back an entry: what forbids it, and all that follows from it. */

import { serialQueue } from "../python/requests";
import { runtime } from "../python/runtime";
import { toast } from "../ui/toast";
import { CHANGED_SINCE, redone, undoingLater, undone } from "./build-edits";
import { type Entry, isCharacter, isEnchantment, isWorked, own, type WorkedCard } from "./card";
import { changeWithEchoes } from "./echoes";
import { type Ask, followed, overdrawn, touchingHealth, withAgain } from "./following";
import { isEarlier } from "./history";
import { changeWithinLimits, NO_PYTHON } from "./makers";
import { HISTORY, same } from "./merge/versions";
import { keysIn, trackerOf } from "./state";
import * as store from "./store/store";
import { summedThen } from "./summed";
import { savedThing } from "./things";

/** A tap waits for any following to end, or it would start from numbers that are about to change. */
export const inOrderOfPlay = serialQueue();

const ask: Ask = (from, question) =>
  runtime.ask("act", { card: summedThen(from), question, real_dice: false });

const restsOnIt = ({ source }: Entry) =>
  `“${source}” came after this, and rests on it. Remove that first.`;

/** Puts `entry` in place of the one with this id, or removes that. A string says why it cannot. */
export async function rewriting(card: WorkedCard, id: string, entry?: Entry) {
  const old = card.history.findLast((each) => each.id === id);
  const rewritten = (now: WorkedCard) => (entry ? redone(now, entry) : undone(now, id));
  const refits = !same(old?.inputs, entry?.inputs);
  const later = refits && old && undoingLater(card, old);
  if (later) return restsOnIt(later);
  const edit = rewritten(card);
  if (!edit) return CHANGED_SINCE;
  const after = { ...card, ...edit };
  try {
    if (isCharacter(card) && (refits || (entry?.by.ip ?? 0) < (old?.by.ip ?? 0))) {
      const cards = { now: savedThing(card), after: savedThing(after) };
      const refusal = await runtime.ask("dependents", cards);
      if (refusal) return refusal;
    }
    const changed = touchingHealth([[old, entry]]);
    // Training moves no number, but bears on what came after. Armour's AP are kept in each hit.
    const training = [old, entry].filter((it) => refits && it && !keysIn(it).length) as Entry[];
    const was = { history: card.history, ...(training.length > 0 && { inputs: card.inputs }) };
    const { again, notes, dependent } = await followed(after, was, [...changed, ...training], ask);
    if (dependent) return restsOnIt(dependent);
    const [spender, key = ""] =
      overdrawn({ ...after, history: withAgain(after.history, again) }, card.history) ?? [];
    if (spender) {
      const lack = `That would not leave enough ${trackerOf(card, key)?.label} for “${spender.source}”.`;
      return spender.id === id ? lack : `${lack} Mend or remove that first.`;
    }
    // A fight's entry has only the HP that were left to lose, and not the blows that took them.
    const fall = after.history.find(
      (it) => !it.asked && (it.by.dying ?? 0) > 0 && changed.some((each) => isEarlier(each, it)),
    );
    if (fall) notes.push(`“${fall.source}” ended at 0 HP, and stands as played. Check it.`);
    return {
      edit(now: WorkedCard) {
        const { inputs, history } = rewritten(now) ?? now;
        return { inputs, history: withAgain(history, again) };
      },
      note: notes.join(" "),
    };
  } catch {
    return NO_PYTHON;
  }
}

/** Does the same in its turn, and stores it. */
export const rewrite = (cardId: string, id: string, entry?: Entry) =>
  inOrderOfPlay(async (): Promise<{ refusal?: string; note: string }> => {
    const card = store.find(cardId);
    if (!isWorked(card)) return { note: "" };
    const planned = await rewriting(card, id, entry);
    if (typeof planned === "string") return { refusal: planned, note: "" };
    // Taking back a spent charge asks more of its maker.
    if (isEnchantment(card)) {
      const refusal = await changeWithinLimits(card, planned.edit).catch(() => NO_PYTHON);
      if (refusal) return { refusal, note: "" };
    } else changeWithEchoes(card, planned.edit);
    return { note: planned.note };
  });

/** The entries that were mended, removed or put back. A new one has nothing resting on it. */
function rewrittenSince(before: WorkedCard, now: WorkedCard): Entry[] {
  if (before.history.every((entry, place) => entry === now.history[place])) return [];
  const [was, is] = [before, now].map(({ history }) => new Map(history.map((it) => [it.id, it])));
  const isBack = ({ id }: Entry) => !was?.has(id) && own(before.edits, HISTORY + id);
  return touchingHealth([
    ...before.history.map((old) => [old, is?.get(old.id)]),
    ...now.history.filter(isBack).map((entry) => [undefined, entry]),
  ]);
}

/** For changes that cannot be refused: those that come by a merge, or from a mended fight. */
export function keepFollowing(signal: AbortSignal): void {
  async function follow(before: WorkedCard, changed: Entry[]): Promise<void> {
    try {
      const card = store.find(before.id);
      if (!isCharacter(card)) return;
      const { again, notes } = await followed(card, { history: before.history }, changed, ask);
      if (!again.size) return;
      changeWithEchoes(card, ({ history }) => ({ history: withAgain(history, again) }));
      if (notes.length) toast(notes.join(" "), { label: "OK", act() {} });
    } catch {
      const act = () => inOrderOfPlay(() => follow(before, changed));
      toast("The rules could not be loaded to work out later entries.", { label: "Retry", act });
    }
  }
  store.changed.on((changes) => {
    for (const [id, before] of changes) {
      const now = store.find(id);
      if (!isCharacter(before) || !isCharacter(now)) continue;
      const changed = rewrittenSince(before, now);
      if (changed.length) void inOrderOfPlay(() => follow(before, changed));
    }
  }, signal);
}

/** Asks Python again for any card whose figures are missing, outdated or from another release. */

import { MADE, type WorkedOut } from "../python/protocol";
import { PYTHON_BUILD, runtime } from "../python/runtime";
import { painted } from "../ui/dom";
import { type Entry, isEnchantment, isWorked, shortHash, type WorkedCard } from "./card";
import { edited, MIGRATION } from "./merge/versions";
import { isMagic, moved } from "./state";
import * as store from "./store/store";
import { usesOf, withAwards, withLinks } from "./things";

/** Figures do not rest on a card's history, but for awarded IP, ongoing magic and a maker's. */
export function stampFor(card: WorkedCard): string {
  const { calculator, history, made, held, uses } = withLinks(card);
  const isOld = history.some(({ was }) => was);
  const items = made?.length ? made : undefined;
  const magic = [...moved(card).values()].filter(({ key, value }) => value && isMagic(key));
  return shortHash([
    PYTHON_BUILD,
    calculator,
    withAwards(card),
    isOld,
    (card.kind === "maker" || Boolean(items)) && history,
    items,
    magic.map(({ key, value }) => [key, value]),
    magic.length > 0 && held?.map(({ id, name }) => [id, name]),
    uses,
  ]);
}

/** Stores what Python gave: older inputs or entries in today's form, or entries that it lacks. */
function migrate(id: string, { inputs, entries }: WorkedOut): void {
  const card = store.find(id) as WorkedCard;
  const history = card.history.map((old) => {
    const migrated = old.was && entries?.find((entry) => entry.id === old.id);
    return migrated ? { ...migrated, clock: old.clock } : old;
  });
  history.push(...(entries ?? []).filter((entry) => !history.some(({ id }) => id === entry.id)));
  store.write(id, edited(card, { ...card, inputs: inputs ?? card.inputs, history }, MIGRATION));
}

/** Takes back what the card paid for any item that turns out not to be its work. Says if it did. */
function refunded(card: WorkedCard): boolean {
  const isOwed = ({ id }: Entry) => {
    const item = id.startsWith(MADE) ? store.find(id.slice(MADE.length)) : undefined;
    return !isEnchantment(item) || item.maker === card.id;
  };
  if (card.history.every(isOwed)) return false;
  store.put({ ...card, history: card.history.filter(isOwed) }, MIGRATION);
  return true;
}

/** The card with today's figures, unless a sample needs more time. It fails if Python does. */
export async function renewed(id: string): Promise<WorkedCard | undefined> {
  for (let card = store.find(id); isWorked(card); card = store.find(id)) {
    const stamp = stampFor(card);
    if (card.stamp === stamp) return card;
    if (refunded(card)) continue;
    const worked = await runtime.ask("card", { card: withLinks(card) }).catch((error) => {
      if (runtime.status.phase === "failed") throw error;
      // One card that trips Python up must not hold back the rest.
      return { figures: null, errors: [] } as WorkedOut;
    });
    const now = store.stored(id);
    if (!isWorked(now) || now.deleted || stampFor(now) !== stamp) continue;
    const { figures, ledger, errors } = worked;
    if (figures?.rough) return card;
    const problem = errors.map(({ message }) => message).join(" ");
    // A card with no new figures keeps its last.
    const answer = figures
      ? { figures, ledger }
      : { figures: card.figures, refused: true, problem };
    store.keepAnswer(id, { ...answer, stamp });
    if (worked.inputs || worked.entries) migrate(id, worked);
  }
}

/**
 * Renews every card, and then each that changes, until the signal ends or Python fails.
 * It asks for one at a time and the latest change first, so that a tap never waits behind the rest.
 */
export function keepFresh(signal: AbortSignal, onFailure: () => void): void {
  const due = store
    .cards()
    .map(({ id }) => id)
    .reverse();
  let isBusy = false;

  async function work(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    // The cards are painted before any Python is started.
    await painted();
    try {
      while (due.length && !signal.aborted) {
        const card = await renewed(due.pop() as string);
        if (card && card.stamp !== stampFor(card)) due.unshift(card.id);
      }
      isBusy = false;
    } catch {
      onFailure();
    }
  }

  store.changed.on((changes) => {
    for (const card of store.cards()) {
      if (Object.values(usesOf(card)).some((id) => changes.has(id))) due.push(card.id);
    }
    for (const [id, before] of changes) {
      const items = [before, store.find(id)].filter(isEnchantment);
      due.push(...items.flatMap(({ maker, holder }) => [maker ?? [], holder ?? []].flat()), id);
    }
    void work();
  }, signal);
  void work();
}

/** Asks Python again for any card whose figures are missing, outdated or from another release. */

import { PYTHON_BUILD, runtime } from "../python/runtime";
import {
  type Answer,
  type CalculatorCard,
  fingerprint,
  isEnchantment,
  isWorked,
  offers,
  type WorkedCard,
} from "./card";
import { ledgerQuestion } from "./ledger";
import * as store from "./store/store";

const cardQuestion = ({ calculator, inputs }: CalculatorCard) => ({ name: calculator, inputs });

/** A Shaper has a ledger only once they have made something. */
function ledgerOf(card: WorkedCard) {
  const question = offers(card, "maker") ? ledgerQuestion(card) : undefined;
  return card.kind === "maker" || question?.items.length ? question : undefined;
}

export const stampFor = (card: WorkedCard) =>
  fingerprint([PYTHON_BUILD, card.kind === "calculator" && cardQuestion(card), ledgerOf(card)]);

async function problemWith(card: CalculatorCard): Promise<string> {
  const view = await runtime.ask("calculate", cardQuestion(card)).catch(() => undefined);
  return view?.errors.map(({ message }) => message).join(" ") ?? "";
}

/** A card with no new figures keeps its last. */
async function answerFor(card: WorkedCard): Promise<Answer> {
  const question = ledgerOf(card);
  const book = question && (await runtime.ask("ledger", question));
  const figures =
    card.kind === "maker" ? book?.card : await runtime.ask("card", cardQuestion(card));
  if (figures) return { figures, ledger: (card.kind !== "maker" && book?.card) || undefined };
  const problem = card.kind === "maker" ? book?.errors[0]?.message : await problemWith(card);
  return { figures: card.figures, refused: true, problem };
}

/** The card with today's figures. It fails if Python does. */
export async function renewed(id: string): Promise<WorkedCard | undefined> {
  for (let card = store.find(id); isWorked(card); card = store.find(id)) {
    const stamp = stampFor(card);
    if (card.stamp === stamp) return card;
    const { figures } = card;
    const answer = await answerFor(card).catch((error) => {
      if (runtime.status.phase === "failed") throw error;
      // One card that trips Python up must not hold back the rest.
      return { figures, refused: true };
    });
    store.keepAnswer(id, { ...answer, stamp });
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
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    try {
      while (due.length && !signal.aborted) await renewed(due.pop() as string);
      isBusy = false;
    } catch {
      onFailure();
    }
  }

  store.changed.on((changes) => {
    for (const [id, before] of changes) {
      const makers = [before, store.find(id)].filter(isEnchantment).flatMap((i) => i.maker ?? []);
      due.push(...makers, id);
    }
    void work();
  }, signal);
  void work();
}

/** Ties a calculator's page to the saved cards: its slots, its play, and saving it. */

import { render } from "preact";
import { type Card, offers } from "../campaign/card";
import { type Question, writeHash } from "../campaign/link/address";
import { keepSavedUpToDate, playOf, record } from "../campaign/link/plays";
import { type Arrivals, editedCard, type Form, filledSlots } from "../campaign/link/slots";
import * as store from "../campaign/store/store";
import type { LinkedView, SlotView } from "../python/protocol";
import type { Emitter } from "../ui/emitter";
import { toast } from "../ui/toast";
import { HoardShares } from "./hoard";
import { Plays, recordAll } from "./plays";
import { offerToSave } from "./save-dialog";
import { startSlot } from "./slots";

/** What the parts that work with cards need of <crux-calculator>. */
export interface CalculatorPage extends HTMLElement {
  readonly form: Form;
  readonly question: Question;
  /** The answer to the question, once there is one. */
  readonly view: LinkedView | undefined;
  /** The question or its answer has changed. */
  readonly changed: Emitter;
  /** `undoable` is a message to show beside an Undo. */
  ask(question: Question, how?: Partial<Arrivals> & { undoable?: string }): void;
  /** Asks the same question again, without counting that as an edit. */
  refresh(): void;
  /** Takes this toast down at the next edit, which its Undo would otherwise throw away. */
  untilNextEdit(toast: HTMLElement): void;
}

export const slotOf = (element: HTMLElement): SlotView =>
  JSON.parse(element.dataset.slot as string);

const playsOn = ({ form, question, view }: CalculatorPage) =>
  filledSlots(form, question).flatMap(({ slot, card }) => playOf(view, slot, card) ?? []);

/** The plays that the card disagrees with, as after they have been played on in another tab. */
export const outdatedPlays = (page: CalculatorPage) =>
  playsOn(page).flatMap(({ recorded, isDue }) => (recorded && isDue ? recorded.id : []));

/** Once a play has been recorded, an edit rewrites its entries. An outdated one waits for a tap. */
export function rewriteRecorded(page: CalculatorPage, outdated: string[]): void {
  const plays = playsOn(page).filter(({ recorded }) => recorded && !outdated.includes(recorded.id));
  for (const play of plays) if (play.isDue) record(play);
  if (plays.length) keepSavedUpToDate(page.question);
}

/** Going on from a play says that it happened. */
export const recordBeforeGoingOn = (page: CalculatorPage) =>
  recordAll(
    page,
    playsOn(page).filter(({ recorded, isDue }) => isDue && !recorded),
  );

/** "Sail this ship" takes the saved ship along. */
function takeAlong(page: CalculatorPage, link: HTMLAnchorElement): void {
  const { form, question } = page;
  const cards = [
    editedCard(form, question),
    ...filledSlots(form, question).map(({ card }) => card),
  ];
  const thing = cards.find((card) => offers(card, "ship", "army", "character", "npc"));
  if (link.pathname.includes("/calculators/")) link.hash = writeHash({ use: thing?.id });
  const { told, undo } = recordBeforeGoingOn(page);
  const tell = () => toast(told, { label: "Undo", act: undo });
  if (told) document.addEventListener("page", tell, { once: true });
}

export function startCards(page: CalculatorPage, signal: AbortSignal): void {
  for (const element of page.querySelectorAll<HTMLElement>("crux-slot")) {
    startSlot(page, slotOf(element), element, signal);
  }
  const plays = page.querySelector("[data-part=plays]");
  if (plays) {
    render(page.form.slots.length ? <Plays page={page} /> : <HoardShares page={page} />, plays);
    signal.addEventListener("abort", () => render(null, plays));
  }
  page.addEventListener("click", ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>("a.onward");
    if (link) takeAlong(page, link);
    if ((target as Element).closest("[data-save]")) offerToSave(page);
  });
  store.changed.on((changes) => {
    const used = filledSlots(page.form, page.question).map(({ card }) => card);
    // A maker's share of the work rests on other cards too.
    const isChanged = (card: Card) => changes.has(card.id) || offers(card, "maker");
    const isEditedChanged = changes.has(page.question.card ?? "");
    if (isEditedChanged || used.some(isChanged)) page.refresh();
  }, signal);
}

/** Puts calculations and rules on the screen, from their own pages. */

import type { CruxCalculator } from "../../../calculators/browser/element";
import { onClick, ROOT } from "../dom";
import { navigate, onPage } from "../router";
import { type ToastAction, toast } from "../toast";
import {
  blankCard,
  type CalculatorCard,
  type Card,
  quoted,
  type RuleCard,
  shortened,
} from "./card";
import { groupField, openDialog, textField, tickField } from "./dialog";
import { stampFor } from "./refresh";
import { sectionOf } from "./rule-text";
import * as store from "./store";
import { exportFile } from "./transfer";

const LONGEST_EXCERPT = 220;

/** The card that this calculator was opened from, which a save may update. */
let reopened: Card | undefined;
let lastGroup = "";

function confirmSaved(message: string, card: Card, ...actions: ToastAction[]): void {
  if (store.hasUnsaved()) {
    const warning = "Storage is full or blocked, so this lasts only until the page closes.";
    toast(warning, { label: "Export", act: exportFile });
  } else {
    const act = () => void navigate(new URL(`screen/#card-${card.id}`, ROOT));
    toast(message, ...actions, { label: "Open screen", act });
    void navigator.storage?.persist?.();
  }
}

function worked(calculator: CruxCalculator, name: string, group: string): CalculatorCard {
  const card: CalculatorCard = {
    ...blankCard(name, group),
    kind: "calculator",
    calculator: calculator.name,
    inputs: calculator.inputs,
    tracked: {},
  };
  // If Python has not answered yet, the screen will ask it.
  const figures = calculator.view?.card;
  return figures ? { ...card, figures, stamp: stampFor(card, []) } : card;
}

function update(old: CalculatorCard, card: CalculatorCard): void {
  const { id, order, note, maker } = old;
  const startOf = ({ figures }: CalculatorCard, name: string) =>
    figures?.trackers.find((tracker) => tracker.name === name)?.start;
  // A refitted ship keeps its damage, but a battle fought afresh has new survivors.
  const kept = Object.entries(old.tracked).filter(
    ([name]) => !card.figures || startOf(card, name) === startOf(old, name),
  );
  store.put({ ...card, id, order, note, maker, tracked: Object.fromEntries(kept) });
  confirmSaved("Updated", old, { label: "Undo", act: () => store.put(old) });
}

function suggestedName({ view, dataset }: CruxCalculator): string {
  // The name in the page is the example's, which other inputs may belie.
  const title = document.querySelector("h1")?.textContent;
  return view?.card?.name ?? (location.search ? title : dataset.cardName) ?? "";
}

function save(calculator: CruxCalculator): void {
  const findOriginal = () => reopened && (store.find(reopened.id) as CalculatorCard | undefined);
  const original = findOriginal();
  const name = textField("Name", original?.name ?? suggestedName(calculator));
  const group = groupField(original?.group ?? lastGroup);
  const updating = original && tickField(`Update ${quoted(original)}`, true);
  // A new name most likely means a new card.
  name.control.oninput = () => {
    if (updating) updating.control.checked = name.control.value === original.name;
  };

  function act(): boolean {
    if (!name.control.value.trim()) {
      name.showError("Give the card a name.");
      return false;
    }
    lastGroup = group.control.value.trim();
    const card = worked(calculator, name.control.value.trim(), lastGroup);
    const old = updating?.control.checked && findOriginal();
    if (old) {
      update(old, card);
    } else {
      store.put(card);
      confirmSaved("Saved to the screen", card);
    }
    return true;
  }
  const body = [name.element, group.element, updating?.element];
  openDialog("Save to screen", body, { label: "Save", act });
}

function excerpt(anchor: string): string {
  const blocks = anchor ? sectionOf(document, anchor) : [document.querySelector(".summary")];
  const prose = blocks.filter((block) => block?.matches("p, ul, ol"));
  const words = prose.map((block) => block?.textContent).join(" ");
  return shortened(words.replace(/\s+/g, " ").trim(), LONGEST_EXCERPT);
}

function pin(pinButton: HTMLElement): void {
  const anchor = pinButton.dataset.pin as string;
  const folder = location.pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  const address = folder + (anchor && `#${anchor}`);
  const pinned = store.cards().find((card) => card.kind === "rule" && card.address === address);
  if (pinned) {
    confirmSaved("Already pinned", pinned);
    return;
  }
  const titles = [document.querySelector("h1"), anchor && document.getElementById(anchor)];
  const name = titles.flatMap((title) => (title ? [title.textContent] : [])).join(": ");
  const game = pinButton.closest<HTMLElement>("[data-game]")?.dataset.game ?? "";
  const card: RuleCard = {
    ...blankCard(name),
    kind: "rule",
    address,
    game,
    excerpt: excerpt(anchor),
  };
  store.put(card);
  confirmSaved("Pinned to the screen", card);
}

export function startSaving(): void {
  onClick("[data-save]", (button) => save(button.closest("crux-calculator") as CruxCalculator));
  onClick("[data-pin]", pin);
  onClick("[data-reopens]", ({ dataset }) => {
    reopened = store.find(dataset.reopens as string);
  });
  onPage(() => {
    const showing = document.querySelector("crux-calculator")?.getAttribute("name");
    if (reopened?.kind !== "calculator" || reopened.calculator !== showing) reopened = undefined;
  });
}

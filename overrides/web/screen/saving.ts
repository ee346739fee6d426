/** Puts calculations and rules on the screen, from their own pages. */

import type { CruxCalculator } from "../../../calculators/web/element";
import { onClick, ROOT } from "../dom";
import { navigate } from "../router";
import { toast } from "../toast";
import { blankCard, type CalculatorCard, type Card, type RuleCard } from "./card";
import { groupField, openDialog, textField, tickField } from "./dialog";
import { stampFor } from "./refresh";
import { sectionOf } from "./rule-text";
import * as store from "./store";
import { exportFile } from "./transfer";

const LONGEST_EXCERPT = 220;

/** The card that was last reopened in its calculator, which a save may update. */
let reopened: string | undefined;
let lastGroup = "";

function confirmSaved(message: string): void {
  if (store.hasUnsaved()) {
    const warning = "Storage is full or blocked, so this lasts only until the page closes.";
    toast(warning, { label: "Export", act: exportFile });
  } else {
    toast(message, { label: "Open screen", act: () => void navigate(new URL("screen/", ROOT)) });
    void navigator.storage?.persist?.();
  }
}

function save(calculator: CruxCalculator): void {
  const found = reopened ? store.find(reopened) : undefined;
  const isSameKind = found?.kind === "calculator" && found.calculator === calculator.name;
  const original = isSameKind ? found : undefined;
  const suggestion = calculator.view?.card?.name ?? calculator.dataset.cardName ?? "";
  const name = textField("Name", suggestion);
  const groups = store.readAll().cards.map((card) => card.group);
  const group = groupField(lastGroup, groups);
  const replace = original && tickField(`Update “${original.name}” instead of adding a card`);
  if (original && replace) {
    replace.control.onchange = () => {
      if (name.control.value === suggestion) name.control.value = original.name;
      group.control.value ||= original.group;
    };
  }

  function act(): boolean {
    if (!name.control.value.trim()) {
      name.showError("Give the card a name.");
      return false;
    }
    lastGroup = group.control.value.trim();
    const updated = original && replace?.control.checked && store.find(original.id);
    const card = {
      ...(updated || { ...blankCard(""), tracked: {} }),
      name: name.control.value.trim(),
      group: lastGroup,
      kind: "calculator",
      calculator: calculator.name,
      inputs: calculator.inputs,
      // If Python has not answered yet, the screen will ask it.
      figures: calculator.view?.card ?? undefined,
    } as CalculatorCard;
    store.put({ ...card, stamp: card.figures && stampFor(card, []) });
    confirmSaved("Saved to the screen");
    return true;
  }
  const body = [name.element, group.element, replace?.element];
  openDialog("Save to screen", body, { label: "Save", act });
}

function excerpt(anchor: string): string {
  const blocks = anchor ? sectionOf(document, anchor) : [document.querySelector(".summary")];
  const prose = blocks.filter((block) => block?.matches("p, ul, ol"));
  const words = prose.map((block) => block?.textContent).join(" ");
  const text = words.replace(/\s+/g, " ").trim();
  return text.length > LONGEST_EXCERPT
    ? `${text.slice(0, text.lastIndexOf(" ", LONGEST_EXCERPT))}…`
    : text;
}

function pin(pinButton: HTMLElement): void {
  const anchor = pinButton.dataset.pin as string;
  const folder = location.pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  const address = folder + (anchor && `#${anchor}`);
  const isThis = (card: Card) => card.kind === "rule" && card.address === address;
  if (store.readAll().cards.some(isThis)) {
    confirmSaved("Already pinned");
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
  confirmSaved("Pinned to the screen");
}

export function startSaving(): void {
  onClick("[data-save]", (button) => save(button.closest("crux-calculator") as CruxCalculator));
  onClick("[data-pin]", pin);
  onClick("[data-reopens]", ({ dataset }) => {
    reopened = dataset.reopens;
  });
}

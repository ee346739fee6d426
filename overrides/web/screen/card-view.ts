/** One card on the screen. It is updated in place, so that a tap or a caret is never lost. */

import type { Figures } from "../../../calculators/web/protocol";
import { button, make } from "../dom";
import type { Card, MakerCard, RuleCard, WorkedCard } from "./card";
import { Editor } from "./editor";
import { addressOf, gameOf } from "./links";
import { MakerChoice } from "./makers";
import { ruleText } from "./rule-text";
import { Stepper } from "./stepper";

function figureNodes(figures: Figures | undefined): Node[] {
  if (!figures) return [make("p", { className: "remark plain" }, "No figures yet.")];
  const lines = figures.lines.map(([label, value]) =>
    make("div", {}, make("dt", {}, label), make("dd", {}, value)),
  );
  return [make("p", { className: "card-headline" }, figures.headline), make("dl", {}, ...lines)];
}

function ruleNodes(card: RuleCard): Node[] {
  const text = make("div");
  const fold = make("details", { className: "fold" }, make("summary", {}, "Read it here"), text);
  fold.ontoggle = async () => {
    if (!fold.open) return;
    text.replaceChildren(
      await ruleText(addressOf(card)).catch(() => "The page could not be loaded."),
    );
  };
  return [make("p", { className: "card-excerpt" }, card.excerpt), fold];
}

export class CardView {
  readonly element: HTMLElement;
  readonly #title = make("h3");
  readonly #figures = make("div", { className: "card-figures" });
  readonly #trackers = make("div", { className: "card-trackers" });
  readonly #note = make("p", { className: "card-note" });
  readonly #open = make("a", { className: "onward" }, "Open");
  readonly #edit = button("Edit", () => this.#toggleEditor(), "quiet");
  readonly #maker: MakerChoice | undefined;
  readonly #drawn = new Map<string, string>();
  #steppers: Stepper[] = [];
  #editor: Editor | undefined;
  #card: Card;

  constructor(card: Card) {
    this.#card = card;
    if (card.kind === "calculator" && card.calculator === "enchantment") {
      this.#maker = new MakerChoice();
    }
    this.#edit.ariaExpanded = "false";
    this.#open.dataset.reopens = card.id;
    this.element = make(
      "article",
      { className: "card", dataset: { game: gameOf(card), kind: card.kind } },
      make("header", {}, this.#title, card.kind !== "maker" && this.#open, this.#edit),
      this.#figures,
      this.#trackers,
      this.#maker?.element,
      this.#note,
    );
  }

  show(card: Card, makers: MakerCard[]): void {
    this.#card = card;
    this.#editor?.show(card);
    if (card.kind === "calculator") this.#maker?.show(card, makers);
    if (!this.#changed("card", card)) return;

    this.#title.textContent = this.element.ariaLabel = card.name || "Untitled";
    this.#note.textContent = card.note;
    if (card.kind !== "maker") this.#open.href = addressOf(card);
    if (card.kind !== "rule") this.#showFigures(card);
    else if (this.#changed("rule", card.address)) this.#figures.replaceChildren(...ruleNodes(card));
  }

  #showFigures(card: WorkedCard): void {
    const { trackers = [] } = card.figures ?? {};
    if (this.#changed("figures", card.figures ?? null)) {
      this.#figures.replaceChildren(...figureNodes(card.figures));
    }
    // A maker's steppers start from wherever they were last put, which is no reason to redraw.
    if (this.#changed("trackers", card.kind === "maker" ? trackers.length : trackers)) {
      this.#steppers = trackers.map((tracker) => new Stepper(card, tracker));
      this.#trackers.replaceChildren(...this.#steppers.map((stepper) => stepper.element));
    }
    for (const stepper of this.#steppers) stepper.show(card);
  }

  #changed(part: string, value: unknown): boolean {
    const json = JSON.stringify(value);
    if (this.#drawn.get(part) === json) return false;
    this.#drawn.set(part, json);
    return true;
  }

  #toggleEditor(): void {
    this.#editor?.element.remove();
    this.#editor = this.#editor ? undefined : new Editor(this.#card);
    this.#edit.ariaExpanded = String(Boolean(this.#editor));
    this.#edit.textContent = this.#editor ? "Done" : "Edit";
    if (!this.#editor) return;
    this.#editor.show(this.#card);
    this.#figures.before(this.#editor.element);
  }
}

/** One card on the screen. It is updated in place, so that a tap or a caret is never lost. */

import { button, make } from "../dom";
import {
  type Card,
  captionOf,
  isEnchantment,
  type MakerCard,
  type RuleCard,
  titleOf,
  type WorkedCard,
} from "./card";
import { Editor } from "./editor";
import { addressOf, gameOf } from "./links";
import { MakerChoice } from "./makers";
import { ruleText } from "./rule-text";
import { Stepper } from "./stepper";

const REFUSED = "Its inputs cannot be worked out. Tap its name to see why.";

/** What fits in one of a stat block's three columns, on the narrowest card. */
const COLUMN_LETTERS = 9;

function lineNode([label, value]: [string, string]): Node {
  const line = make("div", {}, make("dt", {}, label), make("dd", {}, value));
  const columns = Math.ceil(Math.max(value.length, label.length / 3) / COLUMN_LETTERS);
  if (columns > 1) line.style.gridColumn = `span ${Math.min(3, columns)}`;
  return line;
}

function figureNodes(card: WorkedCard): Node[] {
  const lines = card.figures?.lines.map(lineNode) ?? [];
  const caption = card.figures ? captionOf(card) : "No figures yet.";
  const className = card.refused ? "card-caption refused" : "card-caption";
  const refusal = card.kind === "maker" ? "Its POW or INT cannot be read." : REFUSED;
  return [make("p", { className }, card.refused ? refusal : caption), make("dl", {}, ...lines)];
}

function ruleNodes(card: RuleCard): Node[] {
  const text = make("div");
  const fold = make("details", { className: "fold" }, make("summary", {}, "Read it here"), text);
  fold.ontoggle = async () => {
    if (fold.open) text.replaceChildren(await ruleText(addressOf(card)));
  };
  return [make("p", { className: "card-caption" }, card.excerpt), fold];
}

export class CardView {
  readonly element: HTMLElement;
  readonly #title: HTMLElement;
  readonly #figures = make("div", { className: "card-figures" });
  readonly #trackers = make("div", { className: "card-trackers" });
  readonly #note = make("p", { className: "card-note" });
  readonly #edit = button("Edit", () => this.#toggleEditor(), "quiet");
  readonly #maker: MakerChoice | undefined;
  readonly #drawn = new Map<string, string>();
  readonly #redraw: () => void;
  #steppers: Stepper[] = [];
  #editor: Editor | undefined;
  #card: Card;

  constructor(card: Card, redraw: () => void) {
    this.#card = card;
    this.#redraw = redraw;
    this.#title =
      card.kind === "maker" ? make("span") : make("a", { dataset: { reopens: card.id } });
    if (isEnchantment(card)) this.#maker = new MakerChoice();
    this.#edit.ariaExpanded = "false";
    const parts = [this.#figures, this.#trackers];
    // A ledger changes length as POW is stepped, which must not move the stepper.
    if (card.kind === "maker") parts.reverse();
    this.element = make(
      "article",
      {
        className: "card",
        id: `card-${card.id}`,
        dataset: { game: gameOf(card), kind: card.kind },
      },
      make("header", {}, make("h3", {}, this.#title), this.#edit),
      ...parts,
      this.#maker?.element,
      this.#note,
    );
  }

  /** While it is being edited, a card stays put rather than jump at each letter of a new group. */
  get heldGroup(): string | undefined {
    return this.#editor?.heldGroup;
  }

  show(card: Card, makers: MakerCard[]): void {
    this.#card = card;
    this.#editor?.show(card);
    if (isEnchantment(card)) this.#maker?.show(card, makers);
    if (!this.#changed("card", card)) return;

    this.#title.textContent = this.element.ariaLabel = titleOf(card);
    this.#note.textContent = card.note;
    if (card.kind !== "maker") this.#title.setAttribute("href", addressOf(card));
    if (card.kind !== "rule") this.#showFigures(card);
    else if (this.#changed("rule", card.address)) this.#figures.replaceChildren(...ruleNodes(card));
  }

  #showFigures(card: WorkedCard): void {
    this.#figures.replaceChildren(...figureNodes(card));
    const { trackers = [] } = card.figures ?? {};
    const shapes = trackers.map(({ name, label, high }) => [name, label, high]);
    if (this.#changed("trackers", shapes)) {
      this.#steppers = trackers.map((tracker) => new Stepper(card, tracker));
      this.#trackers.replaceChildren(...this.#steppers.map((stepper) => stepper.element));
    }
    for (const [place, tracker] of trackers.entries()) this.#steppers[place]?.show(card, tracker);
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
    if (this.#editor) this.element.firstElementChild?.after(this.#editor.element);
    this.#redraw();
  }
}

/** The card above the results, which Python fills when a query is a calculation. */

import { writeQuery } from "../campaign/link/address";
import type { QuestionCard as Card, Inputs } from "../python/protocol";
import { latestOnly } from "../python/requests";
import { pythonFailure, runtime } from "../python/runtime";
import { button, freshSeed, make, ROOT } from "../ui/dom";
import { failureNotice } from "../ui/failure";

interface Question {
  query: string;
  game: string;
  /** Those whose phrases the query may fit. Python loads no others. */
  calculators: string[];
}

type Asked = Question & { given: Inputs; seed: number };

const link = (address: string, text: string, className = "") =>
  make("a", { href: new URL(address, ROOT).href, className }, text);

export class AnswerCard {
  readonly element = make("section", {
    className: "search-answer md-typeset",
    ariaLabel: "Answer",
    hidden: true,
  });
  readonly #said = make("div", { ariaLive: "polite" });
  readonly #choices = make("div", { className: "choices", role: "group", ariaLabel: "Meaning" });
  readonly #asks = make("div", { className: "asks" });
  readonly #actions = make("div", { className: "actions" });
  readonly #games: Record<string, string>;
  readonly #onChange: () => void;

  #question: Question | undefined;
  /** What was typed or rolled on the card itself. It lasts as long as the question. */
  #given: Inputs = {};
  #answered: Promise<void> = Promise.resolve();
  readonly #request: (args: Asked | undefined) => Promise<void> = latestOnly(
    (args: Asked) => runtime.ask("question", { ...args, hurried: true }),
    (card, args) => {
      if (card) this.#draw(card);
      else this.#clear();
      if (card?.rough) void this.#request(args);
    },
    () => this.#showFailure(),
  );

  constructor(games: Record<string, string>, onChange: () => void) {
    this.#games = games;
    this.#onChange = onChange;
    this.element.append(this.#choices, this.#said, this.#asks, this.#actions);
  }

  show(query: string, game: string, calculators: string[]): void {
    if (query === this.#question?.query && game === this.#question.game) return;
    this.#question = { query, game, calculators };
    this.#given = {};
    for (const box of this.#asks.querySelectorAll("input")) box.value = "";
    if (!("searchAnswer" in this.element.dataset)) this.#say(make("p", {}, "Working it out…"));
    this.element.hidden = false;
    this.#ask();
  }

  hide(): void {
    this.#question = undefined;
    void this.#request(undefined);
    this.#clear();
  }

  /** What Enter presses, once the answer is in. */
  async mainControl(): Promise<HTMLElement | null> {
    await this.#answered;
    return this.element.querySelector("[data-search-answer] .actions > *");
  }

  #clear(): void {
    this.#say();
    this.element.hidden = true;
  }

  #say(...children: Node[]): void {
    delete this.element.dataset.searchAnswer;
    this.#said.replaceChildren(...children);
    this.#choices.replaceChildren();
    this.#asks.replaceChildren();
    this.#actions.replaceChildren();
  }

  #give(inputs: Inputs): void {
    this.#given = { ...this.#given, ...inputs };
    this.#ask();
  }

  #ask(): void {
    this.element.ariaBusy = "true";
    const question = this.#question && { ...this.#question, given: this.#given, seed: freshSeed() };
    this.#answered = this.#request(question).then(() => {
      this.element.ariaBusy = null;
      this.#onChange();
    });
  }

  #showFailure(): void {
    const retry = () => {
      this.#say(make("p", {}, "Working it out…"));
      this.#ask();
    };
    this.#say(failureNotice(pythonFailure(retry)));
  }

  #draw(card: Card): void {
    const game = this.#games[card.game];
    Object.assign(this.element.dataset, { searchAnswer: "", game: card.game });
    this.#said.replaceChildren(
      make(
        "p",
        { className: "reading" },
        game && make("span", {}, game),
        ` Read as ${card.reading}. `,
        card.house_rule && link(card.house_rule, "Uses a house rule"),
      ),
      make("h2", {}, card.headline),
      make("div", { innerHTML: card.html }),
    );
    this.#drawChoices(card.choices);
    this.#drawAsks(card.asks);

    const address = `calculators/${card.calculator}/${writeQuery(card.inputs)}`;
    const hadFocus = this.#actions.contains(document.activeElement);
    const roll = button(card.roll, () => this.#give({ seed: String(freshSeed()) }));
    const actions = [
      card.calculator && link(address, "Open calculator", "button"),
      card.roll && roll,
    ].filter((each) => each !== "");
    actions[0]?.classList.add("primary");
    this.#actions.replaceChildren(...actions);
    if (hadFocus) roll.focus();
  }

  #drawChoices(choices: Card["choices"]): void {
    const hadFocus = this.#choices.contains(document.activeElement);
    const buttons = choices.map(({ label, chosen }, at) => {
      const onclick = () => this.#give({ reading: String(at) });
      return make("button", { type: "button", ariaPressed: String(chosen), onclick }, label);
    });
    this.#choices.replaceChildren(...buttons);
    if (hadFocus) buttons[choices.findIndex(({ chosen }) => chosen)]?.focus();
  }

  /** The boxes are kept from one answer to the next, since someone is typing in them. */
  #drawAsks(asks: Card["asks"]): void {
    const boxes = [...this.#asks.querySelectorAll("input")];
    if (boxes.map(({ name }) => name).join() !== asks.map(({ name }) => name).join()) {
      this.#asks.replaceChildren(...asks.map(({ name, label }) => this.#askFor(name, label)));
    }
    for (const [at, { error }] of asks.entries()) {
      const [, box, message] = this.#asks.children[at]?.children ?? [];
      if (box) box.ariaInvalid = error ? "true" : null;
      if (message) message.textContent = error;
    }
  }

  #askFor(name: string, label: string): HTMLElement {
    const box = make("input", { name, inputMode: "numeric", autocomplete: "off" });
    box.oninput = () => this.#give({ [name]: box.value });
    return make("label", {}, make("span", {}, label), box, make("small", { ariaLive: "polite" }));
  }
}

/** What the panel shows for a query: the answer card, the results, and what to try next. */

import * as store from "../campaign/store/store";
import { button, counted, make } from "../ui/dom";
import { AnswerCard } from "./answer-card";
import { phraseFinder } from "./calculation";
import type { Engine, Hit, Results } from "./engine";
import type { Loaded } from "./loading";
import { resultItem, suggestions } from "./results";
import { cardIndex, withCards } from "./saved-cards";

const EXAMPLES = ["critical", "healing potion", "how much does a ship cost", "60 vs 45", "2D6+1"];
const MOST_OF_OTHER_GAME = 3;

export interface ListingActions {
  searchFor(query: string): void;
  widen(): void;
}

export class Listing {
  readonly #list = make("ol", { ariaLabel: "Results", dataset: { searchResults: "" } });
  readonly #notice = make("p", { className: "search-help" });
  readonly #otherGame = make("div", { className: "search-other" });
  readonly #help = make("div", { className: "search-help" });
  readonly #hits = new WeakMap<Element, Hit>();
  readonly #loaded: Loaded;
  readonly #status: HTMLElement;
  readonly #actions: ListingActions;
  readonly #answer: AnswerCard;
  readonly #phrasesOf: ReturnType<typeof phraseFinder>;
  #cards: Engine | undefined;
  #cardsChanged = true;
  #updateStatus = () => {};

  /** It draws around `status`, which is already in the panel. */
  constructor(loaded: Loaded, status: HTMLElement, actions: ListingActions) {
    this.#loaded = loaded;
    this.#status = status;
    this.#actions = actions;
    this.#phrasesOf = phraseFinder(loaded.index.calculations);
    this.#answer = new AnswerCard(loaded.index.games, () => this.#updateStatus());
    status.before(this.#answer.element);
    status.after(this.#notice, this.#list, this.#otherGame, this.#help);
    store.changed.on(() => {
      this.#cardsChanged = true;
    });
  }

  /** Says whether the GM's cards had changed since they were last read. */
  async readCards(): Promise<boolean> {
    if (!this.#cardsChanged) return false;
    this.#cardsChanged = false;
    this.#cards = await this.#loaded.build(cardIndex());
    return true;
  }

  /** Says whether there were notes still to read. */
  async readNotes(): Promise<boolean> {
    const loaded = this.#loaded;
    if (!loaded.isPartial) return false;
    loaded.engine = await loaded.build(loaded.index);
    loaded.isPartial = false;
    return true;
  }

  hitFor(link: Element): Hit | undefined {
    return this.#hits.get(link.parentElement as Element);
  }

  /** What Enter presses. Only a query that may be a calculation waits for its card. */
  async first(): Promise<HTMLElement | null> {
    const control = this.#answer.element.hidden ? null : await this.#answer.mainControl();
    return control ?? this.#list.querySelector("a") ?? this.#otherGame.querySelector("a");
  }

  show(query: string, game: string): void {
    const phrases = this.#phrasesOf(query, game);
    const rules = phrases.map(({ rule }) => rule);
    const calculators = [...new Set(phrases.map(({ calculator }) => calculator))];
    if (phrases.length) this.#answer.show(query, game, calculators);
    else this.#answer.hide();

    const results = this.#loaded.engine.search(query, game, rules);
    const cards = this.#cards?.search(query);
    const ownHits = cards?.covered ? cards.hits : [];
    const hits = withCards(results.hits, results.covered, ownHits);
    const covered = results.covered || hits.length > results.hits.length;
    this.#list.replaceChildren(...this.#items(hits));
    this.#showOtherGame(results.otherGame);
    this.#updateStatus = () => this.#explain(query, game, { ...results, hits, covered });
    this.#updateStatus();
  }

  #items(hits: Hit[]): HTMLElement[] {
    return hits.map((hit) => {
      const item = resultItem(hit, this.#loaded.index.games);
      this.#hits.set(item, hit);
      return item;
    });
  }

  #showOtherGame({ hits, leads }: Results["otherGame"]): void {
    const name = this.#loaded.index.games[hits[0]?.section.game ?? ""];
    this.#otherGame.replaceChildren();
    if (!name) return;
    this.#otherGame.append(
      make(
        "p",
        {},
        `${hits.length} in ${name}`,
        button("Search both games", this.#actions.widen, "quiet"),
      ),
      make("ol", { ariaLabel: name }, ...this.#items(hits.slice(0, MOST_OF_OTHER_GAME))),
    );
    this.#list[leads ? "before" : "after"](this.#otherGame);
  }

  #offerManual(hits: Hit[]): HTMLElement {
    const show = () => {
      const items = this.#items(hits);
      this.#list.append(...items);
      this.#status.textContent = counted(this.#list.children.length, "result");
      this.#notice.replaceChildren();
      this.#help.replaceChildren();
      items[0]?.querySelector("a")?.focus();
    };
    return button(`${hits.length} in the developers’ manual`, show, "quiet");
  }

  #explain(query: string, game: string, results: Results): void {
    const { hits, covered, missing, otherGame, forDevelopers } = results;
    const { index, engine } = this.#loaded;
    const { searchFor } = this.#actions;
    const within = game ? ` in ${index.games[game]}` : "";
    const help: Node[] = [];
    let [status, isUncovered] = [counted(hits.length, "result") + within, false];
    if (!query) {
      status = "Type a rule, a term, a question or dice, such as:";
      help.push(...suggestions(EXAMPLES, searchFor));
    } else if (this.#loaded.isPartial) {
      status = "Still searching the notes…";
    } else if (!this.#answer.element.hidden) {
      status = hits.length ? status : "";
    } else if (hits.length) {
      isUncovered = !covered;
      const lacking = missing.join(" ") || query;
      if (isUncovered) status = `Nothing here covers “${lacking}”. The nearest${within}:`;
    } else if (otherGame.hits.length) {
      status = `No results for “${query}”${within}.`;
    } else {
      isUncovered = true;
      status = `No results for “${query}”. Nothing here covers it.`;
      help.push(...suggestions(engine.suggest(query, game), searchFor));
    }
    if (forDevelopers.length) help.unshift(this.#offerManual(forDevelopers));
    const text = "The author’s full Fantasy Crux rules";
    const fullRules = make("a", { href: index.fullRules, target: "_blank" }, text);
    this.#status.textContent = status;
    this.#notice.replaceChildren(...(isUncovered ? [fullRules] : []));
    this.#help.replaceChildren(...help);
  }
}

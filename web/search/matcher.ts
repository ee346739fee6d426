/** Finds a query's words in a piece of text, for snippets and highlights. */

import type { Section } from "./sections";
import { keywordsOf, type QueryWord } from "./vocabulary";
import { memoized, termsOf, WORD } from "./words";

/** Text cut into pieces, of which every second one matched. */
export type Marked = string[];

const SNIPPET_LENGTH = 130;
const LEAD_IN = 40;
// Each keystroke looks through much the same lines as the last.
const termsOfLine = memoized(termsOf);

export class Matcher {
  readonly #words: Set<string>[];

  constructor(query: QueryWord[]) {
    this.#words = keywordsOf(query).map(
      ({ readings }) => new Set(readings.flatMap(({ terms }) => terms)),
    );
  }

  mark(text: string): Marked {
    const pieces = [];
    let done = 0;
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const [term = ""] = termsOf(word);
      if (!this.#words.some((terms) => terms.has(term))) continue;
      pieces.push(text.slice(done, index), word);
      done = index + word.length;
    }
    return [...pieces, text.slice(done)];
  }

  /** The item with most of the query's words. Starting with one breaks a tie, and then order. */
  best<Item>(items: Item[], textOf: (item: Item) => string): Item | undefined {
    let [best, most]: [Item | undefined, number] = [undefined, 0];
    for (const item of items) {
      const terms = termsOfLine(textOf(item));
      const count = (some: string[]) =>
        this.#words.filter((word) => some.some((term) => word.has(term))).length;
      const score = count(terms) + Math.min(count(terms.slice(0, 1)), 1) / 2;
      if (score > most) [best, most] = [item, score];
    }
    return best;
  }

  /** The text from the line that matches best, or else from the start. */
  snippet({ lines, examples }: Section, fromStart: boolean): Marked {
    const all = [...lines, ...examples];
    const line = fromStart ? undefined : this.best(all, (text) => text);
    let text = all.slice(line ? all.indexOf(line) : 0).join(" ");
    const [before = ""] = line ? this.mark(line) : [];
    if (before.length > LEAD_IN * 2) {
      text = `…${text.slice(text.indexOf(" ", before.length - LEAD_IN) + 1)}`;
    }
    if (text.length > SNIPPET_LENGTH) {
      text = `${text.slice(0, text.lastIndexOf(" ", SNIPPET_LENGTH)).replace(/[ .,:;·]+$/, "")}…`;
    }
    return this.mark(text);
  }
}

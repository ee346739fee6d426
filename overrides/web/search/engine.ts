/** Search, with no DOM. This module and all that it imports load on first use. */

import { type Marked, Matcher } from "./matcher";
import { CLOSE_FIT } from "./names";
import { rank } from "./ranking";
import { type Match, Scorer } from "./scoring";
import type { Index, Section } from "./sections";
import { Vocabulary } from "./vocabulary";
import { letters } from "./words";

export interface Hit {
  section: Section;
  /** Its heading, or at the top of a page its title. */
  name: Marked;
  alias?: Marked;
  snippet: Marked;
  /** Whether the query names the section, rather than something in it. */
  foundByName: boolean;
  matcher: Matcher;
}

const SUGGESTIONS = 5;

const isIn = (game: string) => (section: Section) =>
  !game || section.game === game || section.game === "site";

export class Engine {
  readonly games: Index["games"];
  readonly #scorer: Scorer;
  readonly #vocabulary: Vocabulary;

  constructor(index: Index) {
    this.games = index.games;
    this.#scorer = new Scorer(index);
    this.#vocabulary = new Vocabulary(index);
  }

  /** Narrowing to a game keeps the pages that belong to neither. */
  search(query: string, game = ""): Hit[] {
    const words = this.#vocabulary.read(query);
    const matcher = new Matcher(words);
    const matches = words.length ? this.#scorer.score(query, words) : [];
    const wanted = matches.filter(({ section }) => isIn(game)(section));
    return rank(wanted, this.#scorer.sections).map((match) => hitOf(match, matcher));
  }

  /** The rules' titles and aliases that look most like a query. Titles win ties. */
  suggest(query: string, game = ""): string[] {
    const rules = this.#scorer.sections.filter(isIn(game)).filter(({ kind }) => kind === "rule");
    const names = [...rules.map(({ title }) => title), ...rules.flatMap(({ aliases }) => aliases)];
    const typed = triples(query);
    const likeness = (name: string) => {
      const own = [...triples(name)];
      return own.filter((triple) => typed.has(triple)).length / (own.length + typed.size);
    };
    return [...new Set(names)]
      .map((name) => ({ name, likeness: likeness(name) }))
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, SUGGESTIONS)
      .map(({ name }) => name);
  }
}

function triples(text: string): Set<string> {
  const padded = ` ${letters(text)} `;
  return new Set([...padded.slice(2)].map((_, at) => padded.slice(at, at + 3)));
}

function hitOf({ section, name, fit, begun }: Match, matcher: Matcher): Hit {
  const alias = name?.role === "alias" ? matcher.mark(name.text) : undefined;
  const foundByName = fit > CLOSE_FIT && ["title", "alias", "heading"].includes(name?.role ?? "");
  return {
    section,
    name: matcher.mark(section.heading || section.title),
    alias: begun || (alias?.length ?? 0) > 1 ? alias : undefined,
    snippet: matcher.snippet(section, foundByName && !alias),
    foundByName,
    matcher,
  };
}

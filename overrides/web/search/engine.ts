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
  /** How much of the query it has, from 0 to 1. */
  coverage: number;
  matcher: Matcher;
}

export interface Results {
  hits: Hit[];
  /** What the other game has, when the search is narrowed to one, and whether that is better. */
  otherGame: { hits: Hit[]; leads: boolean };
  /** How many more there would be with the developers' manual. */
  forDevelopers: number;
  /** Whether anything here is about the query. If not, any hits are only the nearest. */
  covered: boolean;
  /** The query's words that nothing here has. */
  missing: string[];
  /** The topic that the query names, if only the author's own rules have it. */
  elsewhere?: string;
}

const SUGGESTIONS = 5;
const SLICE_MS = 12;
/** A section with less of the query than this, and no name like it, is not about it. */
const COVERED = 0.46;
const WHOLE = 0.9;
const ASKS_FOR_DEVELOPERS = /\b(manual|developers?)\b/i;

const isIn = (game: string) => (section: Section) =>
  !game || section.game === game || section.game === "site";

export class Engine {
  readonly #scorer: Scorer;
  readonly #vocabulary: Vocabulary;

  private constructor(index: Index) {
    this.#scorer = new Scorer(index);
    this.#vocabulary = new Vocabulary(index.abbreviations);
  }

  /** It works in short slices, so that typing goes on while a large site is read. */
  static async build(index: Index): Promise<Engine> {
    const engine = new Engine(index);
    let due = performance.now() + SLICE_MS;
    for (const section of engine.#scorer.sections) {
      engine.#scorer.add(section);
      engine.#vocabulary.add(section);
      if (performance.now() < due) continue;
      await new Promise((resolve) => setTimeout(resolve));
      due = performance.now() + SLICE_MS;
    }
    return engine;
  }

  /** Narrowing to a game keeps the pages that belong to neither. */
  search(query: string, game = ""): Results {
    const words = this.#vocabulary.read(query);
    const matcher = new Matcher(words);
    const { matches, missing } = words.length
      ? this.#scorer.score(query, words)
      : { matches: [], missing: [] };
    const ranked = (some: Match[]) => rank(some, this.#scorer.sections);
    const hitsOf = (some: Match[]) => some.map((match) => hitOf(match, matcher));

    const isAsked = ASKS_FOR_DEVELOPERS.test(query);
    const isKeptOut = ({ section, exactness, fit }: Match) =>
      section.kind === "developer" && !(isAsked || exactness || (fit === 1 && words.length > 1));
    const here = matches.filter((each) => each.section.kind !== "elsewhere" && !isKeptOut(each));
    const elsewhere = leftToTheAuthor(matches, here);
    const offered = elsewhere ? [] : here;
    const all = ranked(offered);
    const isOther = ({ section }: Match) => !isIn(game)(section);
    const [best] = all;
    const needsName = words.every((word) => word.common || word.isNewActivity);
    const isAbout = ({ fit, coverage, begun }: Match) =>
      begun || (!missing.length && (needsName ? fit > 0 : fit > CLOSE_FIT || coverage > COVERED));
    return {
      hits: hitsOf(game ? ranked(offered.filter((each) => !isOther(each))) : all),
      otherGame: {
        hits: hitsOf(game ? ranked(offered.filter(isOther)).filter(isOther) : []),
        leads: best !== undefined && isOther(best),
      },
      forDevelopers: matches.filter((each) => isKeptOut(each) && each.coverage > WHOLE).length,
      covered: all.some(isAbout),
      missing,
      elsewhere,
    };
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

/** A rule of that name, or an owner's page on it, means that the site covers it after all. */
function leftToTheAuthor(matches: Match[], here: Match[]): string | undefined {
  const topic = matches.find(({ section, fit }) => section.kind === "elsewhere" && fit > CLOSE_FIT);
  const covers = ({ section, fit, coverage }: Match) =>
    fit > CLOSE_FIT || (section.owners && coverage > WHOLE);
  return here.some(covers) ? undefined : topic?.section.title;
}

function triples(text: string): Set<string> {
  const padded = ` ${letters(text)} `;
  return new Set([...padded.slice(2)].map((_, at) => padded.slice(at, at + 3)));
}

function hitOf({ section, name, fit, begun, coverage }: Match, matcher: Matcher): Hit {
  const alias = name?.role === "alias" ? matcher.mark(name.text) : undefined;
  const foundByName = fit > CLOSE_FIT && ["title", "alias", "heading"].includes(name?.role ?? "");
  return {
    section,
    name: matcher.mark(section.heading || section.title),
    alias: begun || (alias?.length ?? 0) > 1 ? alias : undefined,
    snippet: matcher.snippet(section, foundByName && !alias),
    foundByName,
    coverage,
    matcher,
  };
}

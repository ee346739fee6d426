/** Search, with no DOM. This module and all that it imports load on first use. */

import { type Marked, Matcher } from "./matcher";
import { CLOSE_FIT } from "./names";
import { rank } from "./ranking";
import { type Match, Scorer } from "./scoring";
import { type Index, isRule, type Section } from "./sections";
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
  /** What the other game has, when the search is narrowed to one, and whether only it answers. */
  otherGame: { hits: Hit[]; leads: boolean };
  /** Hits in the developers' manual, which are left out of `hits`. */
  forDevelopers: Hit[];
  /** Whether anything here is about the query. If not, any hits are only the nearest. */
  covered: boolean;
  /** The query's words that nothing here has. */
  missing: string[];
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

  /** Narrowing to a game keeps the pages that belong to neither. `leading` are put first. */
  search(query: string, game = "", leading: string[] = []): Results {
    const words = this.#vocabulary.parse(query);
    const { matches, missing } = this.#scorer.score(query, words);
    const matcher = new Matcher(words);
    const hitsOf = (some: Match[]) =>
      some.map((match) => hitOf(match, matcher, leading.includes(match.section.address)));

    const wantsManual = ASKS_FOR_DEVELOPERS.test(query);
    const isHidden = ({ section, exactness, fit }: Match) =>
      section.kind === "developer" &&
      !(wantsManual || exactness || (fit > CLOSE_FIT && words.length > 1));
    const here = matches.filter((each) => !isHidden(each));
    // The manual's examples quote the rules, so hide its text matches if a rule matches fully.
    const hasFullRule = here.some(({ section, coverage }) => isRule(section) && coverage > WHOLE);
    const isNoise = ({ section, fit }: Match) => hasFullRule && section.kind === "manual" && !fit;
    const offered = here.filter((each) => !isNoise(each));

    const ranked = (isWanted: (section: Section) => boolean) => {
      const sections = this.#scorer.sections.filter(isWanted);
      const wanted = offered.filter(({ section }) => isWanted(section));
      return rank(wanted, sections, leading);
    };
    const hidden = matches.filter((each) => isHidden(each) && each.coverage > WHOLE);
    const own = ranked(isIn(game));
    const others = ranked((section) => !isIn(game)(section));
    const ownRules = own.filter(({ section }) => section.game === game);
    const needsName = words.every((word) => word.common || word.isNewActivity);
    const isAbout = ({ fit, coverage, isPrefix }: Match) =>
      isPrefix ||
      (!missing.length && (needsName ? fit > 0 : fit > CLOSE_FIT || coverage > COVERED));
    return {
      hits: hitsOf(own),
      otherGame: { hits: hitsOf(others), leads: others.some(isAbout) && !ownRules.some(isAbout) },
      forDevelopers: hitsOf(rank(hidden, [], [])),
      covered: [...own, ...others].some(isAbout),
      missing,
    };
  }

  /** The rules' titles and aliases that look most like a query. Titles win ties. */
  suggest(query: string, game = ""): string[] {
    const rules = this.#scorer.sections.filter(isIn(game)).filter(isRule);
    const names = [...rules.map(({ title }) => title), ...rules.flatMap(({ aliases }) => aliases)];
    const typed = trigrams(query);
    const similarity = (name: string) => {
      const own = [...trigrams(name)];
      return own.filter((trigram) => typed.has(trigram)).length / (own.length + typed.size);
    };
    return [...new Set(names)]
      .map((name) => ({ name, similarity: similarity(name) }))
      .sort((a, b) => b.similarity - a.similarity)
      .slice(0, SUGGESTIONS)
      .map(({ name }) => name);
  }
}

function trigrams(text: string): Set<string> {
  const padded = ` ${letters(text)} `;
  return new Set([...padded.slice(2)].map((_, at) => padded.slice(at, at + 3)));
}

function hitOf(
  { section, name, fit, isPrefix, coverage }: Match,
  matcher: Matcher,
  leads: boolean,
): Hit {
  const alias = name?.role === "alias" ? matcher.mark(name.text) : undefined;
  const foundByName = fit > CLOSE_FIT && ["title", "alias", "heading"].includes(name?.role ?? "");
  return {
    section,
    name: matcher.mark(section.heading || section.title),
    alias: isPrefix || (alias?.length ?? 0) > 1 ? alias : undefined,
    snippet: matcher.snippet(section, leads || (foundByName && !alias)),
    foundByName,
    coverage,
    matcher,
  };
}

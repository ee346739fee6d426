/** Scores each section against a query, by its text and by its names. */

import { bestName, type Name, type NameMatch, namesOf, sum } from "./names";
import { type Index, type Kind, pageOf, type Section, withAliasesMoved } from "./sections";
import { TextIndex } from "./text-index";
import { confidenceIn, keywordsOf, type QueryWord, type Reading } from "./vocabulary";
import { keyOf, letters, termsOf, wordsOf } from "./words";

export interface Match extends NameMatch {
  section: Section;
  score: number;
  /** How much of the query the section has, from 0 to 1. */
  coverage: number;
  /** Whether the query is the start of its title or of an alias. */
  isPrefix: boolean;
}

// Creatures and Talents mention many rules, and an Orc is a race to play before it is a foe.
const CATALOGUES = /^(bestiary\/|basics\/talents\/#)/;
const CATALOGUE_WEIGHT = 0.75;
const FIELD_WEIGHT = { names: 2.5, terms: 1.5, lines: 1, page: 0.8, examples: 0.4 };
const KIND_WEIGHT: Record<Kind, number> = {
  rule: 1,
  calculator: 0.72,
  ruling: 0.62,
  page: 0.7,
  glossary: 0.55,
  manual: 0.5,
  sheet: 0.4,
  developer: 0.4,
  card: 1,
};
// Most of the site is about the other game, so that is the likelier one to be meant.
const GAME_WEIGHT: Record<string, number> = { "core-game": 0.92 };
// Only this many of the best sections get a proximity score, which is slow to work out.
const MOST_RESCORED = 40;
const PROXIMITY_WEIGHT = 0.7;
// In a proximity score: a word in the page's name, a line that opens otherwise, and word order.
const FROM_PAGE = 0.7;
const NOT_OPENING = 0.6;
const IN_ORDER = 0.8;
// A common word's share of a query, before the shares are scaled to add up to 1.
const COMMON_SHARE = 0.15;
const MOST_COMMON_SHARES = 2;
const GAME_TERM_SHARE = 1.4;

/** A worked example's numbers are not what its section is about. */
const isNotFigure = (word: string) => !/^\d+$/.test(word);

/** By section id: the confidence that it has a word, and its BM25 score for it, from 0 to 1. */
type Postings = Map<number, { confidence: number; strength: number }>;

type WeightedWord = QueryWord & { found: Postings; share: number };

interface IndexedSection {
  section: Section;
  names: Name[];
  pageTerms: string[];
  /** The terms of each line, once a query has needed them. */
  lines?: string[][];
}

export class Scorer {
  readonly sections: Section[];
  readonly #indexed: IndexedSection[] = [];
  readonly #text = new TextIndex(FIELD_WEIGHT);
  readonly #postings = new Map<string, Map<number, number>>();
  readonly #gameTerms: Set<string>;
  readonly #games: Index["games"];
  readonly #aliases: Map<string, string[]>;

  constructor({ sections, games }: Index) {
    this.#games = games;
    this.#aliases = new Map(sections.map((each) => [each.address, each.aliases]));
    this.#gameTerms = new Set(sections.flatMap(({ defines }) => defines.flatMap(termsOf)));
    this.sections = withAliasesMoved(sections);
  }

  /** Call this with each of `sections` in turn, before any scoring. */
  add(section: Section): void {
    const { game, title, heading } = section;
    const aliases = this.#aliases.get(pageOf(section)) ?? [];
    const page = [this.#games[game], title, ...aliases].join("\n");
    this.#text.add({
      id: this.#indexed.length,
      page,
      names: [heading || title, ...section.aliases].join("\n"),
      terms: [...section.defines, ...section.terms].join("\n"),
      lines: section.lines.join("\n"),
      examples: wordsOf(section.examples.join("\n")).filter(isNotFigure).join(" "),
    });
    this.#indexed.push({ section, names: namesOf(section), pageTerms: termsOf(page) });
  }

  /** `missing` are the query's keywords that no section has, in any form. */
  score(text: string, parsed: QueryWord[]): { matches: Match[]; missing: string[] } {
    if (parsed.length === 0) return { matches: [], missing: [] };
    const words = this.#weigh(parsed);
    const terms = new Set(parsed.flatMap(({ readings }) => readings.flatMap((each) => each.terms)));
    const query = { words, terms, letters: letters(text), key: keyOf(text) };
    const keywords = keywordsOf(words);
    const scored = this.#indexed.flatMap((indexed, id) => {
      const { section, names, pageTerms } = indexed;
      const isPrefix = names.some((name) => name.unique && name.letters.startsWith(query.letters));
      if (!isPrefix && !keywords.some(({ found }) => found.has(id))) return [];

      const coverage = sum(
        words.map(({ share, found }) => share * (found.get(id)?.confidence ?? 0)),
      );
      const strength = sum(words.map(({ share, found }) => share * (found.get(id)?.strength ?? 0)));
      const isRule = section.kind === "rule" || section.kind === "ruling";
      const nameMatch = bestName(query, names, pageTerms, isRule);
      const lean = CATALOGUES.test(section.address) ? CATALOGUE_WEIGHT : 1;
      const boost = KIND_WEIGHT[section.kind] * (GAME_WEIGHT[section.game] ?? 1) * lean;
      const weight = boost * Math.max(coverage, nameMatch.fit) ** 2;
      const score = weight * (strength + nameMatch.nameScore);
      return { indexed, weight, match: { section, score, coverage, isPrefix, ...nameMatch } };
    });
    scored.sort((a, b) => b.match.score - a.match.score);
    if (keywords.length > 1) {
      for (const { indexed, weight, match } of scored.slice(0, MOST_RESCORED)) {
        match.score += weight * PROXIMITY_WEIGHT * proximity(words, indexed);
      }
    }
    return {
      matches: scored.map(({ match }) => match),
      missing: keywords.filter(({ found }) => !found.size).map((word) => word.text),
    };
  }

  #weigh(query: QueryWord[]): WeightedWord[] {
    // Common words share a fixed weight, so that many of them cannot outweigh the keywords.
    const common = query.filter((word) => word.common).length;
    const commonShare = COMMON_SHARE * Math.min(1, MOST_COMMON_SHARES / common);
    const words = query.map((word) => {
      const found = this.#find(word.readings);
      const sections = sum([...found.values()].map(({ confidence }) => confidence ** 2));
      // Inverse document frequency, damped: a player's rarest word is often not the site's.
      const rarity = Math.sqrt(Math.log(1 + this.sections.length / (sections + 10)));
      const isGameTerm = word.readings[0]?.terms.every((term) => this.#gameTerms.has(term));
      const share = word.common ? commonShare : rarity * (isGameTerm ? GAME_TERM_SHARE : 1);
      return { ...word, found, share: found.size && share };
    });
    const whole = sum(words.map(({ share }) => share)) || 1;
    return words.map((word) => ({ ...word, share: word.share / whole }));
  }

  #find(readings: Reading[]): Postings {
    const found: Postings = new Map();
    for (const { terms, confidence } of readings) {
      const postings = terms.map((term) => this.#sectionsWith(term));
      for (const id of postings[0]?.keys() ?? []) {
        const strength = confidence * Math.min(...postings.map((each) => each.get(id) ?? 0));
        if (strength === 0) continue;
        const before = found.get(id) ?? { confidence, strength };
        found.set(id, {
          confidence: Math.max(confidence, before.confidence),
          strength: Math.max(strength, before.strength),
        });
      }
    }
    return found;
  }

  /** The BM25 scores for one term, scaled so that the best section has 1. */
  #sectionsWith(term: string): Map<number, number> {
    let postings = this.#postings.get(term);
    if (!postings) {
      const results = this.#text.search(term);
      const top = results[0]?.score ?? 1;
      postings = new Map(results.map(({ id, score }) => [id, Math.sqrt(score / top)]));
      this.#postings.set(term, postings);
    }
    return postings;
  }
}

/** How much of the query the best line holds, with its heading. Opening with a keyword helps. */
function proximity(words: WeightedWord[], indexed: IndexedSection): number {
  const { section, names, pageTerms } = indexed;
  indexed.lines ??= section.lines.map(termsOf);
  const headings = names.filter(({ role }) => role !== "term" && role !== "defines");
  const heading = headings.flatMap(({ terms }) => terms);
  const around = words.map((word) =>
    Math.max(confidenceIn(word, heading), FROM_PAGE * confidenceIn(word, pageTerms)),
  );
  // Neighbours in the query, such as "over 100", count for more as neighbours in the line.
  const typed = words.map(({ common, readings }) => (common ? "" : readings[0]?.terms[0]));
  const pairs = typed
    .slice(1)
    .flatMap((term, at) => (term && typed[at] ? [[typed[at], term]] : []));
  const scores = indexed.lines.map((line) => {
    const covered = sum(
      words.map((w, at) => w.share * Math.max(confidenceIn(w, line), around[at] ?? 0)),
    );
    const opens = words.some((word) => !word.common && confidenceIn(word, line.slice(0, 1)) > 0.5);
    const paired = pairs.filter(([a, b]) =>
      line.some((term, at) => term === a && line[at + 1] === b),
    );
    return (
      covered ** 3 * ((opens ? 1 : NOT_OPENING) + (IN_ORDER * paired.length) / (pairs.length || 1))
    );
  });
  return Math.max(0, ...scores);
}

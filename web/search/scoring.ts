/** Scores each section against a query, by its text and by its names. */

import { VAGUE_WORDS } from "./english";
import { bestName, type Name, type NameMatch, namesOf, sum } from "./names";
import {
  BLANK,
  type Index,
  isRule,
  type Kind,
  pageOf,
  type Section,
  withAliasesMoved,
} from "./sections";
import { TextIndex } from "./text-index";
import { keywordsOf, type QueryWord, type Reading } from "./vocabulary";
import { keyOf, letters, termsOf, wordsOf } from "./words";

export interface Match extends NameMatch {
  section: Section;
  score: number;
  /** How much of the query the section has, from 0 to 1. */
  coverage: number;
  /** Whether the query is the start of its title or of an alias. */
  isPrefix: boolean;
}

// Beside a creature's name, any of these asks for its stat block.
const IN_A_STAT_BLOCK =
  "stat block, HP, armour, attack, damage, Movement, speed, skills, abilities";
const FIELD_WEIGHT = { names: 2.5, asked: 2, terms: 1.5, lines: 1, page: 0.8, examples: 0.4 };
const KIND_WEIGHT: Record<Kind, number> = {
  rule: 1,
  // These mention many rules, and an Orc is a race to play before it is a foe.
  creature: 0.9,
  talent: 0.75,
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
const GAME_WEIGHT: Record<string, number> = { "core-game": 0.8 };
// Sections that have more of the query gain more than in proportion.
const COVERAGE_POWER = 1.3;
const PAGE_SUPPORT = 0.2;
// A common word's share of a query, before the shares are scaled to add up to 1.
const COMMON_SHARE = 0.1;
const MOST_COMMON_SHARES = 2;
const VAGUE_SHARE = 0.5;

/** A worked example's numbers are not what its section is about. */
const isNotFigure = (word: string) => !/^\d+$/.test(word);

/** By section id: the confidence that it has a word, and its BM25 score for it, from 0 to 1. */
type Postings = Map<number, { confidence: number; strength: number }>;

type WeightedWord = QueryWord & { found: Postings; share: number };

interface IndexedSection {
  section: Section;
  names: Name[];
  pageTerms: string[];
}

export class Scorer {
  readonly sections: Section[];
  readonly #indexed: IndexedSection[] = [];
  readonly #text = new TextIndex(FIELD_WEIGHT);
  readonly #postings = new Map<string, Map<number, number>>();
  readonly #games: Index["games"];
  readonly #aliases: Map<string, string[]>;

  constructor({ sections: written, games }: Index) {
    this.#games = games;
    const sections = written.map((each) => ({ ...BLANK, ...each }));
    this.#aliases = new Map(sections.map((each) => [each.address, each.aliases]));
    this.sections = withAliasesMoved(sections);
  }

  /** Call this with each of `sections` in turn, before any scoring. */
  add(section: Section): void {
    const { game, title, heading } = section;
    const aliases = this.#aliases.get(pageOf(section)) ?? [];
    const figures = section.kind === "creature" ? IN_A_STAT_BLOCK : "";
    const page = [this.#games[game], title, ...aliases, figures].join("\n");
    this.#text.add({
      id: this.#indexed.length,
      page,
      names: [heading || title, ...section.aliases].join("\n"),
      asked: section.asked.join("\n"),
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
    const matches = this.#indexed.flatMap((indexed, id) => {
      const { section, names, pageTerms } = indexed;
      const isPrefix = names.some((name) => name.unique && name.letters.startsWith(query.letters));
      if (!isPrefix && !keywords.some(({ found }) => found.has(id))) return [];

      const coverage = sum(
        words.map(({ share, found }) => share * (found.get(id)?.confidence ?? 0)),
      );
      const strength = sum(words.map(({ share, found }) => share * (found.get(id)?.strength ?? 0)));
      const nameMatch = bestName(
        query,
        names,
        pageTerms,
        isRule(section) || section.kind === "ruling",
      );
      const boost = KIND_WEIGHT[section.kind] * (GAME_WEIGHT[section.game] ?? 1);
      const weight = boost * Math.max(coverage, nameMatch.fit) ** COVERAGE_POWER;
      const score = weight * (strength + nameMatch.nameScore);
      return { section, score, coverage, isPrefix, ...nameMatch };
    });
    addPageSupport(matches);
    return {
      matches,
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
      const share = word.common
        ? commonShare
        : rarity * (VAGUE_WORDS.has(word.text) ? VAGUE_SHARE : 1);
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

/** A page that matches in several sections is likelier to be the topic than one stray line. */
function addPageSupport(matches: Match[]): void {
  const pages = new Map<string, Match[]>();
  for (const match of matches) {
    const page = pageOf(match.section);
    if (!pages.get(page)?.push(match)) pages.set(page, [match]);
  }
  for (const page of pages.values()) {
    const [best, second = 0, third = 0] = page.map(({ score }) => score).sort((a, b) => b - a);
    if (best) for (const match of page) match.score *= 1 + (PAGE_SUPPORT * (second + third)) / best;
  }
}

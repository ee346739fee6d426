/** Scores each section against a query, by its text and by its names. */

import MiniSearch from "minisearch";
import { bestName, type Name, type Naming, namesOf, sum } from "./names";
import { type Index, type Kind, pageOf, type Section, withAliasesInPlace } from "./sections";
import type { QueryWord, Reading } from "./vocabulary";
import { keyOf, letters, termsOf } from "./words";

export interface Match extends Naming {
  section: Section;
  score: number;
  /** How much of the query the section has, from 0 to 1. */
  coverage: number;
  /** Whether the query is the start of its title or of an alias. */
  begun: boolean;
}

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
  elsewhere: 1,
  card: 1,
};
// Most of the site is about the other game, so that is the likelier one to be meant.
const GAME_WEIGHT: Record<string, number> = { "core-game": 0.92 };
// Only the likeliest sections are read line by line.
const MOST_READ = 40;
const TOGETHER = 0.7;
const FROM_PAGE = 0.7;
const NOT_OPENING = 0.6;
const IN_ORDER = 0.8;
const COMMON_SHARE = 0.15;
const MOST_COMMON_SHARES = 2;
const GAME_TERM_SHARE = 1.4;

/** For each section that has a word: how surely, and how strongly beside the other sections. */
type Found = Map<number, { trust: number; strength: number }>;

type Weighed = QueryWord & { found: Found; share: number };

interface Entry {
  section: Section;
  names: Name[];
  pageTerms: string[];
  /** The terms of each line, once a query has needed them. */
  lines?: string[][];
}

export class Scorer {
  readonly sections: Section[];
  readonly #entries: Entry[] = [];
  readonly #text = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHT),
    tokenize: termsOf,
    processTerm: (term) => term,
    searchOptions: { boost: FIELD_WEIGHT, tokenize: (term) => [term] },
  });
  readonly #postings = new Map<string, Map<number, number>>();
  readonly #gameTerms: Set<string>;
  readonly #games: Index["games"];
  readonly #aliases: Map<string, string[]>;

  constructor({ sections, games }: Index) {
    this.#games = games;
    this.#aliases = new Map(sections.map((each) => [each.address, each.aliases]));
    this.#gameTerms = new Set(sections.flatMap(({ defines }) => defines.flatMap(termsOf)));
    this.sections = withAliasesInPlace(sections);
  }

  /** Call this with each of `sections` in turn, before any scoring. */
  add(section: Section): void {
    const { game, title, heading } = section;
    const aliases = this.#aliases.get(pageOf(section)) ?? [];
    const page = [this.#games[game], title, ...aliases].join("\n");
    this.#text.add({
      id: this.#entries.length,
      page,
      names: [heading || title, ...section.aliases].join("\n"),
      terms: [...section.defines, ...section.terms].join("\n"),
      lines: section.lines.join("\n"),
      examples: section.examples.join("\n"),
    });
    this.#entries.push({ section, names: namesOf(section), pageTerms: termsOf(page) });
  }

  /** `missing` are the query's telling words that no section has, in any form. */
  score(text: string, read: QueryWord[]): { matches: Match[]; missing: string[] } {
    if (read.length === 0) return { matches: [], missing: [] };
    const words = this.#weigh(read);
    const terms = new Set(read.flatMap(({ readings }) => readings.flatMap((each) => each.terms)));
    const query = { words, terms, letters: letters(text), key: keyOf(text) };
    const telling = words.some((word) => !word.common) ? words.filter((w) => !w.common) : words;
    const scored = this.#entries.flatMap((entry, id) => {
      const { section, names, pageTerms } = entry;
      const begun = names.some((name) => name.unique && name.letters.startsWith(query.letters));
      if (!begun && !telling.some(({ found }) => found.has(id))) return [];

      const coverage = sum(words.map(({ share, found }) => share * (found.get(id)?.trust ?? 0)));
      const strength = sum(words.map(({ share, found }) => share * (found.get(id)?.strength ?? 0)));
      const naming = bestName(query, names, pageTerms, ["rule", "ruling"].includes(section.kind));
      const standing = KIND_WEIGHT[section.kind] * (GAME_WEIGHT[section.game] ?? 1);
      const weight = standing * Math.max(coverage, naming.fit) ** 2;
      const score = weight * (strength + naming.worth);
      return { entry, weight, match: { section, score, coverage, begun, ...naming } };
    });
    scored.sort((a, b) => b.match.score - a.match.score);
    if (telling.length > 1) {
      for (const { entry, weight, match } of scored.slice(0, MOST_READ)) {
        match.score += weight * TOGETHER * together(words, entry);
      }
    }
    return {
      matches: scored.map(({ match }) => match),
      missing: telling.filter(({ found }) => !found.size).map((word) => word.text),
    };
  }

  #weigh(query: QueryWord[]): Weighed[] {
    // However wordy a question is, it is about its other words.
    const common = query.filter((word) => word.common).length;
    const commonShare = COMMON_SHARE * Math.min(1, MOST_COMMON_SHARES / common);
    const words = query.map((word) => {
      const found = this.#find(word.readings);
      const sections = sum([...found.values()].map(({ trust }) => trust ** 2));
      // Eased, because a player's rarest word is often not the site's word for the thing.
      const rarity = Math.sqrt(Math.log(1 + this.sections.length / (sections + 10)));
      const isGameTerm = word.readings[0]?.terms.every((term) => this.#gameTerms.has(term));
      const share = word.common ? commonShare : rarity * (isGameTerm ? GAME_TERM_SHARE : 1);
      return { ...word, found, share: found.size && share };
    });
    const whole = sum(words.map(({ share }) => share)) || 1;
    return words.map((word) => ({ ...word, share: word.share / whole }));
  }

  #find(readings: Reading[]): Found {
    const found: Found = new Map();
    for (const { terms, trust } of readings) {
      const postings = terms.map((term) => this.#sectionsWith(term));
      for (const id of postings[0]?.keys() ?? []) {
        const strength = trust * Math.min(...postings.map((each) => each.get(id) ?? 0));
        if (strength === 0) continue;
        const before = found.get(id) ?? { trust, strength };
        found.set(id, {
          trust: Math.max(trust, before.trust),
          strength: Math.max(strength, before.strength),
        });
      }
    }
    return found;
  }

  /** MiniSearch's BM25 scores for one term, scaled so that the best section has 1. */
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

/** How much of the query one line says, with its heading. It counts most if it opens with it. */
function together(words: Weighed[], entry: Entry): number {
  const { section, names, pageTerms } = entry;
  entry.lines ??= section.lines.map(termsOf);
  const trust = ({ readings }: Weighed, terms: string[]) =>
    Math.max(0, ...readings.map((r) => (r.terms.every((t) => terms.includes(t)) ? r.trust : 0)));
  const headings = names.filter(({ role }) => role !== "term" && role !== "defines");
  const heading = headings.flatMap(({ terms }) => terms);
  const around = words.map((word) =>
    Math.max(trust(word, heading), FROM_PAGE * trust(word, pageTerms)),
  );
  // Neighbours in the query, such as "over 100", count for more as neighbours in the line.
  const typed = words.map(({ common, readings }) => (common ? "" : readings[0]?.terms[0]));
  const pairs = typed
    .slice(1)
    .flatMap((term, at) => (term && typed[at] ? [[typed[at], term]] : []));
  const worths = entry.lines.map((line) => {
    const said = sum(words.map((w, at) => w.share * Math.max(trust(w, line), around[at] ?? 0)));
    const opens = words.some((word) => !word.common && trust(word, line.slice(0, 1)) > 0.5);
    const paired = pairs.filter(([a, b]) =>
      line.some((term, at) => term === a && line[at + 1] === b),
    );
    return (
      said ** 3 * ((opens ? 1 : NOT_OPENING) + (IN_ORDER * paired.length) / (pairs.length || 1))
    );
  });
  return Math.max(0, ...worths);
}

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
  ruling: 0.7,
  page: 0.7,
  glossary: 0.55,
  manual: 0.5,
  sheet: 0.4,
};
const COMMON_SHARE = 0.15;
const GAME_TERM_SHARE = 1.4;

/** For each section that has a word: how surely, and how strongly beside the other sections. */
type Found = Map<number, { trust: number; strength: number }>;

export class Scorer {
  readonly sections: Section[];
  readonly #entries: { section: Section; names: Name[]; pageTerms: string[] }[];
  readonly #text = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHT),
    tokenize: termsOf,
    searchOptions: { boost: FIELD_WEIGHT, tokenize: (term) => [term] },
  });
  readonly #postings = new Map<string, Map<number, number>>();
  readonly #gameTerms: Set<string>;

  constructor({ sections, games }: Index) {
    const aliases = new Map(sections.map((each) => [each.address, each.aliases]));
    this.#gameTerms = new Set(sections.flatMap(({ defines }) => defines.flatMap(termsOf)));
    this.sections = withAliasesInPlace(sections);
    this.#entries = this.sections.map((section, id) => {
      const { game, title, heading } = section;
      const page = [games[game], title, ...(aliases.get(pageOf(section)) ?? [])].join("\n");
      this.#text.add({
        id,
        page,
        names: [heading || title, ...section.aliases].join("\n"),
        terms: [...section.defines, ...section.terms].join("\n"),
        lines: section.lines.join("\n"),
        examples: section.examples.join("\n"),
      });
      return { section, names: namesOf(section), pageTerms: termsOf(page) };
    });
  }

  score(text: string, read: QueryWord[]): Match[] {
    const words = this.#weigh(read);
    const terms = new Set(read.flatMap(({ readings }) => readings.flatMap((each) => each.terms)));
    const query = { words, terms, letters: letters(text), key: keyOf(text) };
    const telling = words.some((word) => !word.common) ? words.filter((w) => !w.common) : words;
    return this.#entries.flatMap(({ section, names, pageTerms }, id) => {
      const begun = names.some((name) => name.unique && name.letters.startsWith(query.letters));
      if (!begun && !telling.some(({ found }) => found.has(id))) return [];

      const coverage = sum(words.map(({ share, found }) => share * (found.get(id)?.trust ?? 0)));
      const strength = sum(words.map(({ share, found }) => share * (found.get(id)?.strength ?? 0)));
      const naming = bestName(query, names, pageTerms, ["rule", "ruling"].includes(section.kind));
      const whole = Math.max(coverage, naming.fit) ** 2;
      const score = KIND_WEIGHT[section.kind] * (strength + naming.worth) * whole;
      return { section, score, coverage, begun, ...naming };
    });
  }

  #weigh(query: QueryWord[]): (QueryWord & { found: Found; share: number })[] {
    const words = query.map((word) => {
      const found = this.#find(word.readings);
      const sections = sum([...found.values()].map(({ trust }) => trust ** 2));
      // Eased, because a player's rarest word is often not the site's word for the thing.
      const rarity = Math.sqrt(Math.log(1 + this.sections.length / (sections + 10)));
      const isGameTerm = word.readings[0]?.terms.every((term) => this.#gameTerms.has(term));
      const share = word.common ? COMMON_SHARE : rarity * (isGameTerm ? GAME_TERM_SHARE : 1);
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

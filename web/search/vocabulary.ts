/** Works out what each word of a query could mean, from the words that the site uses. */

import SearchableMap from "minisearch/SearchableMap";
import { COMMON_PHRASES, COMMON_WORDS, SYNONYMS } from "./english";
import type { Index, Section } from "./sections";
import { TABLE_TALK } from "./table-talk";
import { termOf, termsOf, wordsOf } from "./words";

/** One thing that a typed word could mean. To match it, a section must have all its terms. */
export interface Reading {
  terms: string[];
  confidence: number;
}

export interface QueryWord {
  text: string;
  common: boolean;
  /** An -ing word of which the site has only other forms: "climbing", but only "a hard climb". */
  isNewActivity: boolean;
  /** The first is the word as it was typed. */
  readings: Reading[];
}

/** The words that say what a query is about: all but the common ones, unless it has no others. */
export const keywordsOf = <Word extends QueryWord>(words: Word[]): Word[] =>
  words.some((word) => !word.common) ? words.filter((word) => !word.common) : words;

/** The readings of a word that a text with these terms contains. */
export const readingsIn = ({ readings }: QueryWord, terms: string[]): Reading[] =>
  readings.filter((reading) => reading.terms.every((term) => terms.includes(term)));

/** How sure it is, from 0 to 1, that a text with these terms contains the word. */
export const confidenceIn = (word: QueryWord, terms: string[]): number =>
  Math.max(0, ...readingsIn(word, terms).map((reading) => reading.confidence));

const CONFIDENCE = {
  exact: 1,
  joined: 0.95,
  typo: 0.85,
  slang: 0.85,
  completion: 0.8,
  synonym: 0.78,
  longer: 0.45,
};
const SLANG = new Map<string, string[][]>();
for (const [said, meant] of TABLE_TALK) {
  const key = termsOf(said).join();
  SLANG.set(key, [...(SLANG.get(key) ?? []), termsOf(meant)]);
}
const COMMON_RUNS = new Set(COMMON_PHRASES.map((phrase) => termsOf(phrase).join()));
const PREFIXES = ["re", "non", "off"];
const MOST_COMPLETIONS = 12;
const MOST_WORDS = 16;
const LONGEST_WORD = 40;
const LONGEST_RUN = 3;

const phraseOf = (run: string[]) => run.map(termOf).join();

function runsOf(words: string[]): { from: number; to: number; run: string[] }[] {
  const runs = [];
  for (let from = 0; from < words.length; from++) {
    for (let to = from + 2; to <= Math.min(from + LONGEST_RUN, words.length); to++) {
      runs.push({ from, to, run: words.slice(from, to) });
    }
  }
  return runs;
}

export class Vocabulary {
  readonly #counts = new Map<string, number>();
  /** The same words, in a tree that finds completions and typos but is slower to fill. */
  readonly #tree = new SearchableMap<true>();
  readonly #terms = new Set<string>();
  /** For each term, those that have come straight after it. */
  readonly #next = new Map<string, Set<string>>();
  readonly #abbreviations: [string, string[]][];
  readonly #synonyms = SYNONYMS.map((group) => group.map(termOf));

  constructor(abbreviations: Index["abbreviations"]) {
    const talk = TABLE_TALK.map(([said]) => said).filter((said) => !said.includes(" "));
    for (const word of [...SYNONYMS.flat(), ...talk]) {
      this.#counts.set(word, 1);
      this.#tree.set(word, true);
      this.#terms.add(termOf(word));
    }
    this.#abbreviations = Object.entries(abbreviations).map(([short, long]) => [
      termsOf(short).join(),
      termsOf(long),
    ]);
  }

  add({ kind, title, heading, aliases, asked, lines, examples }: Section): void {
    const isManual = kind === "manual" || kind === "developer";
    let afterPrevious = new Set<string>();
    const text = [heading || title, ...aliases, ...asked, ...lines, ...examples].join(" ");
    for (const word of wordsOf(text)) {
      const term = termOf(word);
      const count = this.#counts.get(word) ?? 0;
      // A word that only the manual has, once, may be a quoted typo that still needs correcting.
      if (!isManual || count) this.#terms.add(term);
      if (!count) this.#tree.set(word, true);
      this.#counts.set(word, count + 1);
      afterPrevious.add(term);
      afterPrevious = this.#next.get(term) ?? new Set();
      if (!afterPrevious.size) this.#next.set(term, afterPrevious);
    }
  }

  parse(query: string): QueryWord[] {
    const words = wordsOf(query)
      .slice(0, MOST_WORDS)
      .map((word) => word.slice(0, LONGEST_WORD));
    const runs = runsOf(words);
    return words.map((word, at) => {
      const own = runs.filter(({ from, to }) => from <= at && at < to).map(({ run }) => run);
      const joined = own.flatMap((run) => this.#joined(run));
      const common = COMMON_WORDS.has(word) || own.some((run) => COMMON_RUNS.has(phraseOf(run)));
      const known = common || joined.length > 0 || this.#terms.has(termOf(word));
      const readings = [
        ...this.#meanings(word, CONFIDENCE.exact),
        ...joined,
        ...this.#splits(word, known),
      ];
      if (!known) readings.push(...this.#guesses(word));
      else if (at === words.length - 1)
        readings.push(...this.#completions(word, CONFIDENCE.longer));
      const isNewActivity = word.endsWith("ing") && known && !this.#counts.has(word);
      return { text: word, common, isNewActivity, readings };
    });
  }

  #meanings(word: string, confidence: number): Reading[] {
    const term = termOf(word);
    const spelledOut = this.#abbreviations.filter(([short]) => short === term);
    const synonyms = this.#synonyms.filter((group) => group.includes(term)).flat();
    // The stemmer does not see the verb in "tracker", "planner" or "movement".
    const nouns = ["er", `${word.at(-1)}er`, "ment"]
      .map((ending) => word + ending)
      .filter((noun) => word.length > 3 && this.#counts.has(noun));
    return [
      { terms: [term], confidence },
      ...spelledOut.map(([, terms]) => ({ terms, confidence: confidence * CONFIDENCE.joined })),
      ...(SLANG.get(term) ?? []).map((terms) => ({
        terms,
        confidence: confidence * CONFIDENCE.slang,
      })),
      ...[...synonyms, ...nouns.map(termOf)]
        .filter((other) => other !== term)
        .map((other) => ({ terms: [other], confidence: confidence * CONFIDENCE.synonym })),
    ];
  }

  /** Words that the site writes as one ("chain mail"), as initials, or in other words. */
  #joined(run: string[]): Reading[] {
    const phrase = phraseOf(run);
    const short = this.#abbreviations.find(([, long]) => long.join() === phrase)?.[0];
    const term = short ?? termOf(run.join(""));
    // Stemming would otherwise read "ship s" as a word.
    const isWord = this.#terms.has(term) && !run.some((word) => termOf(word) === term);
    const meanings = [...(isWord ? [[term]] : []), ...(SLANG.get(phrase) ?? [])];
    return meanings.map((terms) => ({ terms, confidence: CONFIDENCE.joined }));
  }

  /** Splits a word such as "hitpoints" into a pair that the site uses, or else any two words. */
  #splits(word: string, known: boolean): Reading[] {
    const readings = [];
    for (let cut = 2; cut <= word.length - 2; cut++) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      const terms = halves.map(termOf);
      const isPrefixed = PREFIXES.includes(halves[0] as string);
      if (known && !isPrefixed && halves.some((half) => half.length < 4)) continue;
      const isPair = this.#next.get(terms[0] as string)?.has(terms[1] as string);
      if (isPair) readings.push({ terms, confidence: CONFIDENCE.joined });
      else if (!known && halves.every((half) => half.length > 2 && this.#counts.has(half))) {
        readings.push({ terms, confidence: CONFIDENCE.synonym });
      }
    }
    return readings;
  }

  /** An unknown word is more likely unfinished than misspelt. */
  #guesses(word: string): Reading[] {
    const completions = this.#completions(word, CONFIDENCE.completion);
    return [
      ...completions,
      ...this.#typos(word, completions.length ? CONFIDENCE.longer : CONFIDENCE.typo),
    ];
  }

  #completions(word: string, confidence: number): Reading[] {
    const count = (whole: string) => this.#counts.get(whole) ?? 0;
    const likeliest = [...this.#tree.atPrefix(word).keys()].sort((a, b) => count(b) - count(a));
    const terms = [...new Set(likeliest.map(termOf))];
    const others = terms.filter((term) => term !== termOf(word));
    return others.slice(0, MOST_COMPLETIONS).map((term) => ({ terms: [term], confidence }));
  }

  /** The nearest words by edit distance, where a swap is one edit. Dice are never corrected. */
  #typos(word: string, confidence: number): Reading[] {
    if (word.length < 4 || /\d/.test(word)) return [];
    const swaps = [...word.slice(1)].map(
      (next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2),
    );
    const near = [
      ...swaps.filter((swap) => this.#counts.has(swap)),
      ...this.#tree.fuzzyGet(word, 1).keys(),
    ];
    if (near.length === 0 && word.length >= 6) {
      const further = [...this.#tree.fuzzyGet(word, 2).keys()];
      near.push(...further.filter((other) => other[0] === word[0]));
    }
    // A first letter is seldom the wrong one.
    return near.flatMap((other) =>
      this.#meanings(other, other[0] === word[0] ? confidence : confidence / 2),
    );
  }
}

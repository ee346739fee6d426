/** Works out what each word of a query could mean, from the words that the site uses. */

import SearchableMap from "minisearch/SearchableMap";
import { COMMON_WORDS, EMPTY_PHRASES, SAME_MEANING } from "./english";
import type { Index, Section } from "./sections";
import { TABLE_TALK } from "./table-talk";
import { termOf, termsOf, wordsOf } from "./words";

/** One thing that a word could mean. A section must have all the terms. */
export interface Reading {
  terms: string[];
  trust: number;
}

export interface QueryWord {
  text: string;
  common: boolean;
  /** Such as "climbing", where the site has only "a hard climb": likely a mention, not a rule. */
  isNewActivity: boolean;
  /** The first is the word as it was typed. */
  readings: Reading[];
}

const TRUST = {
  exact: 1,
  joined: 0.95,
  typo: 0.85,
  talk: 0.85,
  begun: 0.8,
  synonym: 0.78,
  longer: 0.45,
};
const TALK = new Map<string, string[][]>();
for (const [said, meant] of TABLE_TALK) {
  const key = termsOf(said).join();
  TALK.set(key, [...(TALK.get(key) ?? []), termsOf(meant)]);
}
const EMPTY = new Set(EMPTY_PHRASES.map((phrase) => termsOf(phrase).join()));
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
  readonly #counts = new SearchableMap<number>();
  readonly #terms = new Set<string>();
  readonly #pairs = new Set<string>();
  readonly #abbreviations: [string, string[]][];
  readonly #synonyms = SAME_MEANING.map((group) => group.map(termOf));

  constructor(abbreviations: Index["abbreviations"]) {
    const talk = TABLE_TALK.map(([said]) => said).filter((said) => !said.includes(" "));
    for (const word of [...SAME_MEANING.flat(), ...talk]) {
      this.#counts.set(word, 1);
      this.#terms.add(termOf(word));
    }
    this.#abbreviations = Object.entries(abbreviations).map(([short, long]) => [
      termsOf(short).join(),
      termsOf(long),
    ]);
  }

  add({ kind, title, heading, aliases, lines, examples }: Section): void {
    const isManual = kind === "manual" || kind === "developer";
    let previous = "";
    for (const word of wordsOf([heading || title, ...aliases, ...lines, ...examples].join(" "))) {
      const term = termOf(word);
      const count = this.#counts.get(word) ?? 0;
      // A word that only the manual has, once, may be a quoted typo that still needs correcting.
      if (!isManual || count) this.#terms.add(term);
      this.#counts.set(word, count + 1);
      this.#pairs.add(`${previous} ${term}`);
      previous = term;
    }
  }

  read(query: string): QueryWord[] {
    const words = wordsOf(query)
      .slice(0, MOST_WORDS)
      .map((word) => word.slice(0, LONGEST_WORD));
    const runs = runsOf(words);
    return words.map((word, at) => {
      const own = runs.filter(({ from, to }) => from <= at && at < to).map(({ run }) => run);
      const joined = own.flatMap((run) => this.#joined(run));
      const common = COMMON_WORDS.has(word) || own.some((run) => EMPTY.has(phraseOf(run)));
      const known = common || joined.length > 0 || this.#terms.has(termOf(word));
      const readings = [
        ...this.#meanings(word, TRUST.exact),
        ...joined,
        ...this.#splits(word, known),
      ];
      if (!known) readings.push(...this.#guesses(word));
      else if (at === words.length - 1) readings.push(...this.#completions(word, TRUST.longer));
      const isNewActivity = word.endsWith("ing") && known && !this.#counts.has(word);
      return { text: word, common, isNewActivity, readings };
    });
  }

  #meanings(word: string, trust: number): Reading[] {
    const term = termOf(word);
    const spelledOut = this.#abbreviations.filter(([short]) => short === term);
    const synonyms = this.#synonyms.filter((group) => group.includes(term)).flat();
    // The stemmer does not see the verb in "tracker", "planner" or "movement".
    const nouns = ["er", `${word.at(-1)}er`, "ment"]
      .map((ending) => word + ending)
      .filter((noun) => word.length > 3 && this.#counts.has(noun));
    return [
      { terms: [term], trust },
      ...spelledOut.map(([, terms]) => ({ terms, trust: trust * TRUST.joined })),
      ...(TALK.get(term) ?? []).map((terms) => ({ terms, trust: trust * TRUST.talk })),
      ...[...synonyms, ...nouns.map(termOf)]
        .filter((other) => other !== term)
        .map((other) => ({ terms: [other], trust: trust * TRUST.synonym })),
    ];
  }

  /** Words that the site writes as one ("chain mail"), as initials, or in other words. */
  #joined(run: string[]): Reading[] {
    const phrase = phraseOf(run);
    const short = this.#abbreviations.find(([, long]) => long.join() === phrase)?.[0];
    const term = short ?? termOf(run.join(""));
    // Stemming would otherwise read "ship s" as a word.
    const isWord = this.#terms.has(term) && !run.some((word) => termOf(word) === term);
    const meanings = [...(isWord ? [[term]] : []), ...(TALK.get(phrase) ?? [])];
    return meanings.map((terms) => ({ terms, trust: TRUST.joined }));
  }

  /** Two words that the site writes side by side ("hitpoints"), or else any two whole words. */
  #splits(word: string, known: boolean): Reading[] {
    const readings = [];
    for (let cut = 2; cut <= word.length - 2; cut++) {
      const halves = [word.slice(0, cut), word.slice(cut)];
      const terms = halves.map(termOf);
      const isPrefixed = PREFIXES.includes(halves[0] as string);
      if (known && !isPrefixed && halves.some((half) => half.length < 4)) continue;
      if (this.#pairs.has(terms.join(" "))) readings.push({ terms, trust: TRUST.joined });
      else if (!known && halves.every((half) => half.length > 2 && this.#counts.has(half))) {
        readings.push({ terms, trust: TRUST.synonym });
      }
    }
    return readings;
  }

  /** An unknown word is more likely unfinished than misspelt. */
  #guesses(word: string): Reading[] {
    const completions = this.#completions(word, TRUST.begun);
    return [...completions, ...this.#typos(word, completions.length ? TRUST.longer : TRUST.typo)];
  }

  #completions(word: string, trust: number): Reading[] {
    const likeliest = [...this.#counts.atPrefix(word)].sort(([, a], [, b]) => b - a);
    const terms = [...new Set(likeliest.map(([whole]) => termOf(whole)))];
    const others = terms.filter((term) => term !== termOf(word));
    return others.slice(0, MOST_COMPLETIONS).map((term) => ({ terms: [term], trust }));
  }

  /** The nearest words. Swapping two letters is one slip, and notation is never corrected. */
  #typos(word: string, trust: number): Reading[] {
    if (word.length < 4 || /\d/.test(word)) return [];
    const swaps = [...word.slice(1)].map(
      (next, at) => word.slice(0, at) + next + word[at] + word.slice(at + 2),
    );
    const near = [
      ...swaps.filter((swap) => this.#counts.has(swap)),
      ...this.#counts.fuzzyGet(word, 1).keys(),
    ];
    if (near.length === 0 && word.length >= 6) {
      const further = [...this.#counts.fuzzyGet(word, 2).keys()];
      near.push(...further.filter((other) => other[0] === word[0]));
    }
    // A first letter is seldom the wrong one.
    return near.flatMap((other) => this.#meanings(other, other[0] === word[0] ? trust : trust / 2));
  }
}

/** The names that a section goes by, and how well a query fits them. */

import { COMMON_WORDS } from "./english";
import type { Section } from "./sections";
import { confidenceIn, type QueryWord, readingsIn } from "./vocabulary";
import { keyOf, letters, termOf, termsOf } from "./words";

// An exact name of a higher `exactness` always wins. `weight` is for names that only nearly fit.
const ROLES = {
  title: { exactness: 3, weight: 2 },
  alias: { exactness: 2, weight: 1.8 },
  heading: { exactness: 1, weight: 1.6 },
  defines: { exactness: 1, weight: 1.5 },
  term: { exactness: 0.8, weight: 1 },
  asked: { exactness: 0.6, weight: 1.8 },
};
const COMMON_TERMS = new Set([...COMMON_WORDS].map(termOf));
const PREFIX_FIT = 0.6;
/** Above this fit, the query is taken to be asking for the name. */
export const CLOSE_FIT = 0.5;

export interface Name {
  text: string;
  role: keyof typeof ROLES;
  /** A title or alias, which the build lets no other page share. */
  unique: boolean;
  letters: string;
  key: string;
  terms: string[];
}

export interface Query {
  letters: string;
  key: string;
  /** The terms of every reading of every word. */
  terms: Set<string>;
  /** `share` is how much of the query a word is. Rare words count for more. */
  words: (QueryWord & { share: number })[];
}

export interface NameMatch {
  name?: Name;
  /** How like the query the name is, from 0 to 1. */
  fit: number;
  /** `fit`, weighted by the name's role. */
  nameScore: number;
  /** Above 0 if the query is the name itself. */
  exactness: number;
}

export const NO_NAME_MATCH: NameMatch = { fit: 0, nameScore: 0, exactness: 0 };

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

export function namesOf(section: Section): Name[] {
  const { kind, title, heading, aliases, asked, defines, terms } = section;
  const named = (role: Name["role"], texts: string[], unique = false) =>
    texts.map((text) => {
      return { text, role, unique, letters: letters(text), key: keyOf(text), terms: termsOf(text) };
    });
  return [
    ...(heading ? named("heading", [heading]) : named("title", [title], true)),
    // A glossary entry's aliases are only other forms of its term.
    ...named("alias", aliases, !(kind === "glossary" && heading)),
    ...named("defines", defines),
    ...named("asked", kind === "creature" ? [...asked, `${heading} stats`] : asked),
    ...named("term", terms),
  ];
}

/** `pageTerms` are those of the page's title and aliases, which its sections need not repeat. */
export function bestName(
  query: Query,
  names: Name[],
  pageTerms: string[],
  isRule: boolean,
): NameMatch {
  let best = NO_NAME_MATCH;
  for (const name of names) {
    const exact = name.key === query.key || name.letters === query.letters;
    const isPrefix = name.letters.startsWith(query.letters);
    const typed = isPrefix ? (PREFIX_FIT * query.letters.length) / name.letters.length : 0;
    const fit = exact ? 1 : Math.max(typed, fitOf(query, name.terms, pageTerms));
    const role = ROLES[name.role];
    const exactness =
      exact && (name.unique || isRule || name.role === "asked") ? role.exactness : 0;
    const nameScore = fit * role.weight;
    if ((exactness - best.exactness || nameScore - best.nameScore) > 0) {
      best = { name, fit, nameScore, exactness };
    }
  }
  return best;
}

/** High when the name has all of the query, and little else. */
function fitOf(query: Query, terms: string[], pageTerms: string[]): number {
  if (!terms.some((term) => query.terms.has(term))) return 0;
  const { words } = query;
  const used = words.flatMap((word) => readingsIn(word, terms).flatMap((reading) => reading.terms));

  const size = (some: string[]) => sum(some.map((term) => (COMMON_TERMS.has(term) ? 0.4 : 1)));
  const ofName = size(terms.filter((term) => used.includes(term))) / size(terms);
  // The page's title and aliases count too, but only if the name matches a word that they lack.
  const adds = used.some((term) => !pageTerms.includes(term) && !COMMON_TERMS.has(term));
  const ofQuery = sum(
    words.map(
      (w) =>
        w.share * Math.max(confidenceIn(w, terms), adds ? confidenceIn(w, pageTerms) * 0.9 : 0),
    ),
  );
  // A whole name inside a longer question is most likely what that is about.
  return ofQuery ** (ofName === 1 ? 1.7 : 3.5) * ofName ** 1.5;
}

/** Turns text into words, and words into the terms that are indexed. */

import { stemmer } from "stemmer";
import { IRREGULAR, SPELLINGS, UNSTEMMED } from "./english";

const DICE = /\d*d\d+(?:[-+−–]\d+(?![\p{L}\d]))?/u;
const BONUS_OR_PENALTY = /[-+−–]\d[bp]/u;
const PLAIN = /\d+(?:,\d{3})+|\d+\.\d+|[\p{L}\p{M}\d]+(?:['’]\p{L}+)?/u;
/** Search has no operators. A + or − is part of dice or a bonus, or else separates words. */
export const WORD = new RegExp(
  `(?:${DICE.source}|${BONUS_OR_PENALTY.source})(?![\\p{L}\\d])|${PLAIN.source}`,
  "giu",
);

/** Only lower-case letters and digits, so that "+1B" is "1b" and "Low-Light" is "lowlight". */
export const letters = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");

/** The site repeats its words, so each is worked out once. */
export function memoized<Result>(convert: (word: string) => Result): (word: string) => Result {
  const known = new Map<string, Result>();
  return (word) => known.get(word) ?? (known.set(word, convert(word)).get(word) as Result);
}

const plain = memoized((word) => letters(word.replace(/['’]s$/i, "")));

const respell = memoized((word) =>
  SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), word),
);

export const wordsOf = (text: string): string[] =>
  (text.match(WORD) ?? []).map(plain).filter(Boolean);

export const termOf = memoized((word) => {
  if (/\d/.test(word)) return word.replace(/^1d(?=\d)/, "d");
  return UNSTEMMED.has(word) ? word : stemmer(respell(IRREGULAR.get(word) ?? word));
});

export const termsOf = (text: string): string[] => wordsOf(text).map(termOf);

/** The same for two texts that differ only in case, spacing, signs, and British or US spelling. */
export const keyOf = (text: string): string => wordsOf(text).map(respell).join("");

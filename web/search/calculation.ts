/** Tells whether a query might be a calculation, from the patterns that Python exports. */

import type { Trigger, Triggers } from "../python/protocol";

/** Gives each phrase that a query might be. With none, it needs no Python. */
export function phraseFinder(triggers: Triggers): (query: string, game: string) => Trigger[] {
  const kinds = Object.keys(triggers.kinds);
  const patterns = [...Object.values(triggers.kinds), triggers.word];
  const token = new RegExp(patterns.map((each) => `(${each})`).join("|"), "g");
  const folds = Object.entries(triggers.folds).map(
    ([from, to]) => [RegExp(from, "g"), to] as const,
  );
  const phrases = triggers.phrases.map((phrase) => ({
    phrase,
    pattern: new RegExp(phrase.pattern),
  }));

  return (query, game) => {
    if (query.length > triggers.longest) return [];
    const text = query.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
    const keys = [...text.matchAll(token)].map(
      ([word, ...groups]) =>
        kinds[groups.indexOf(word)] ?? folds.reduce((key, [a, b]) => key.replace(a, b), word),
    );
    const line = [...keys, ...(game ? [`#${game}`] : [])].map((key) => ` ${key}`).join("");
    return phrases.filter(({ pattern }) => pattern.test(line)).map(({ phrase }) => phrase);
  };
}

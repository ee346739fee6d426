/** Tells whether a query might be a calculation, from the patterns that Python exports. */

/** `triggers` in calculators/questions/card.py writes this. */
export interface Triggers {
  longest: number;
  kinds: Record<string, string>;
  word: string;
  folds: Record<string, string>;
  /** Each one's pattern, and the address of its rule. */
  phrases: [string, string][];
}

/** Gives the rule of each phrase that a query might be. With none, it needs no Python. */
export function phraseFinder(triggers: Triggers): (query: string, game: string) => string[] {
  const kinds = Object.keys(triggers.kinds);
  const patterns = [...Object.values(triggers.kinds), triggers.word];
  const token = new RegExp(patterns.map((each) => `(${each})`).join("|"), "g");
  const folds = Object.entries(triggers.folds).map(
    ([from, to]) => [RegExp(from, "g"), to] as const,
  );
  const phrases = triggers.phrases.map(([pattern, rule]) => ({
    pattern: new RegExp(pattern),
    rule,
  }));

  return (query, game) => {
    if (query.length > triggers.longest) return [];
    const text = query.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
    const keys = [...text.matchAll(token)].map(
      ([word, ...groups]) =>
        kinds[groups.indexOf(word)] ?? folds.reduce((key, [a, b]) => key.replace(a, b), word),
    );
    const line = [...keys, ...(game ? [`#${game}`] : [])].map((key) => ` ${key}`).join("");
    return phrases.filter(({ pattern }) => pattern.test(line)).map(({ rule }) => rule);
  };
}

/** Tells whether a query might be a calculation, from the patterns that Python exports. */

/** `triggers` in calculators/questions/card.py writes this. */
export interface Triggers {
  longest: number;
  kinds: Record<string, string>;
  word: string;
  folds: Record<string, string>;
  phrases: string[];
}

export function calculationTest(triggers: Triggers): (query: string, game: string) => boolean {
  const kinds = Object.keys(triggers.kinds);
  const patterns = [...Object.values(triggers.kinds), triggers.word];
  const token = new RegExp(patterns.map((each) => `(${each})`).join("|"), "g");
  const folds = Object.entries(triggers.folds).map(
    ([from, to]) => [RegExp(from, "g"), to] as const,
  );
  const phrases = triggers.phrases.map((each) => new RegExp(each));

  return (query, game) => {
    if (query.length > triggers.longest) return false;
    const text = query.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
    const keys = [...text.matchAll(token)].map(
      ([word, ...groups]) =>
        kinds[groups.indexOf(word)] ?? folds.reduce((key, [a, b]) => key.replace(a, b), word),
    );
    const line = [...keys, ...(game ? [`#${game}`] : [])].map((key) => ` ${key}`).join("");
    return phrases.some((phrase) => phrase.test(line));
  };
}

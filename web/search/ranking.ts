/** Puts scored sections in order. */

import { CLOSE_FIT, NO_NAME_MATCH } from "./names";
import type { Match } from "./scoring";
import { isRule, pageOf, type Section } from "./sections";

const MOST_RESULTS = 12;
// What scores less than this share of the best is noise.
const NOISE_FLOOR = 0.04;
const SAME_PAGE = 0.65;
const JUST_UNDER = 0.999;

export function rank(matches: Match[], sections: Section[], leading: string[]): Match[] {
  const best = matches.reduce((most, { score }) => Math.max(most, score), 0);
  const strong = spreadOverPages(matches).filter(
    ({ score, isPrefix }) => isPrefix || score >= best * NOISE_FLOOR,
  );
  const rules = strong.filter(({ section }) => isRule(section));
  const ordered = strong
    .map((match) => ({ ...match, score: Math.min(match.score, ceiling(match, rules)) }))
    .sort(byMerit);
  const named = withCalculators(ordered, sections);
  const first = named[0]?.exactness ? [] : matchesAt(leading, named, sections);
  // A title or alias that is still being typed never drops off the list.
  return [...new Set([...first, ...named])].filter(
    ({ isPrefix }, n) => isPrefix || n < MOST_RESULTS,
  );
}

/** If the first result is on the wrong page, the second had better be on another. */
function spreadOverPages(matches: Match[]): Match[] {
  const seen = new Set<string>();
  return [...matches].sort(byMerit).map((match) => {
    const isRepeat = seen.has(pageOf(match.section));
    seen.add(pageOf(match.section));
    return isRepeat ? { ...match, score: match.score * SAME_PAGE } : match;
  });
}

/** The sections at these addresses, whether or not they matched. */
function matchesAt(addresses: string[], matches: Match[], sections: Section[]): Match[] {
  return [...new Set(addresses)].flatMap((address) => {
    const section = sections.find((each) => address && each.address === address);
    if (!section) return [];
    const match = matches.find((each) => each.section === section);
    return match ?? { section, score: 0, coverage: 0, isPrefix: false, ...NO_NAME_MATCH };
  });
}

/** An exact name in the developers' manual ranks below any other: Performance is also a skill. */
const precedence = ({ section, exactness }: Match) =>
  section.kind === "developer" ? Math.min(exactness, 0.5) : exactness;

const byMerit = (a: Match, b: Match) => precedence(b) - precedence(a) || b.score - a.score;

/**
 * The highest score that keeps a match below the rules. A quick reference goes below the best
 * rule. Of the rules that match as fully, a glossary goes below the best, and the manual below all.
 */
function ceiling({ section, coverage, fit, name }: Match, rules: Match[]): number {
  if (!["glossary", "sheet", "manual"].includes(section.kind)) return Infinity;
  // The manual is not held down when it is asked for by a phrase, such as "Command line".
  const isPhrase = section.kind === "manual" && fit > CLOSE_FIT && name?.text.includes(" ");
  const rivals = rules
    .filter((rule) => section.kind === "sheet" || (rule.coverage >= coverage * 0.9 && !isPhrase))
    .map(({ score }) => score);
  if (rivals.length === 0) return Infinity;
  return JUST_UNDER * (section.kind === "manual" ? Math.min(...rivals) : Math.max(...rivals));
}

/** A rule that is asked for by name brings its calculators. */
function withCalculators(ordered: Match[], sections: Section[]): Match[] {
  const [first] = ordered;
  if (!first || !(first.isPrefix || (first.name?.unique && first.fit > CLOSE_FIT))) return ordered;
  const wanted = sections.find(({ address }) => address === pageOf(first.section))?.calculators;
  const calculators = matchesAt(wanted ?? [], ordered, sections).sort((a, b) => b.score - a.score);
  // The other game's rule of the same name still comes first.
  const leading = ordered.filter(
    (match) => match === first || (match.exactness && match.section.game !== first.section.game),
  );
  return [...new Set([...leading, ...calculators, ...ordered])];
}

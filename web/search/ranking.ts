/** Puts scored sections in order. */

import { CLOSE_FIT, UNNAMED } from "./names";
import type { Match } from "./scoring";
import { pageOf, type Section } from "./sections";

const MOST_RESULTS = 12;
// What scores less than this share of the best is noise.
const FAINTEST = 0.04;
const JUST_UNDER = 0.999;

export function rank(matches: Match[], sections: Section[], leading: string[]): Match[] {
  const best = matches.reduce((most, { score }) => Math.max(most, score), 0);
  const strong = matches.filter(({ score, begun }) => begun || score >= best * FAINTEST);
  const rules = strong.filter(({ section }) => section.kind === "rule");
  const ordered = strong
    .map((match) => ({ ...match, score: Math.min(match.score, ceiling(match, rules)) }))
    .sort((a, b) => precedence(b) - precedence(a) || b.score - a.score);
  const named = withCalculators(ordered, sections);
  const first = named[0]?.exactness ? [] : at(leading, named, sections);
  // A title or alias that is still being typed never drops off the list.
  return [...new Set([...first, ...named])].filter(({ begun }, n) => begun || n < MOST_RESULTS);
}

/** The sections at these addresses, whether or not they matched. */
function at(addresses: string[], matches: Match[], sections: Section[]): Match[] {
  return [...new Set(addresses)].flatMap((address) => {
    const section = sections.find((each) => address && each.address === address);
    if (!section) return [];
    const match = matches.find((each) => each.section === section);
    return match ?? { section, score: 0, coverage: 0, begun: false, ...UNNAMED };
  });
}

/** Performance is a skill before it is a page for developers. */
const precedence = ({ section, exactness }: Match) =>
  section.kind === "developer" ? Math.min(exactness, 0.5) : exactness;

/** A sheet follows the best rule, a glossary the best that matches as fully, the manual the last. */
function ceiling({ section, coverage, fit }: Match, rules: Match[]): number {
  if (!["glossary", "sheet", "manual"].includes(section.kind)) return Infinity;
  // A rule that merely has the words of "command line" somewhere is no rival to that heading.
  const isPhrase = section.kind === "manual" && fit > CLOSE_FIT && section.heading.includes(" ");
  const rivals = rules
    .filter((rule) => section.kind === "sheet" || (rule.coverage >= coverage * 0.9 && !isPhrase))
    .map(({ score }) => score);
  if (rivals.length === 0) return Infinity;
  return JUST_UNDER * (section.kind === "manual" ? Math.min(...rivals) : Math.max(...rivals));
}

/** A rule that is asked for by name brings its calculators. */
function withCalculators(ordered: Match[], sections: Section[]): Match[] {
  const [first] = ordered;
  if (!first || !(first.begun || (first.name?.unique && first.fit > CLOSE_FIT))) return ordered;
  const wanted = sections.find(({ address }) => address === pageOf(first.section))?.calculators;
  const calculators = at(wanted ?? [], ordered, sections).sort((a, b) => b.score - a.score);
  // The other game's rule of the same name still comes first.
  const leading = ordered.filter(
    (match) => match === first || (match.exactness && match.section.game !== first.section.game),
  );
  return [...new Set([...leading, ...calculators, ...ordered])];
}

/** The GM's own cards and notes, as sections to search. */

import { type Card, isSample, titleOf } from "../campaign/card";
import * as store from "../campaign/store/store";
import type { Hit } from "./engine";
import { BLANK, type Index, type Section } from "./sections";

const MOST_CARDS = 6;
/** Behind a rule that fits better, cards come after this many results. */
const RULES_FIRST = 2;
const MIN_COVERAGE = 0.7;

export function cardIndex(): Index {
  return { games: {}, abbreviations: {}, sections: store.cards().flatMap(sectionOf) };
}

function sectionOf(card: Card): Section[] {
  if (card.kind === "fight") return [];
  // A pinned rule's text is left out, since the site's index has it.
  const figures = "figures" in card && !isSample(card) ? card.figures : undefined;
  const worked = figures ? [figures.headline, ...figures.lines.map((l) => l.join(": "))] : [];
  const lines = [...card.note.split("\n"), ...worked, card.group].map((line) => line.trim());
  const address = `screen/#card-${card.id}`;
  const title = titleOf(card);
  return [
    {
      ...BLANK,
      address,
      kind: "card",
      game: "site",
      title,
      sample: isSample(card),
      lines: lines.filter(Boolean),
    },
  ];
}

/** A card leads if it has more of the query than any rule, or if only it has that name. Samples go last. */
export function withCards(rules: Hit[], covered: boolean, found: Hit[]): Hit[] {
  const good = found.filter(({ coverage, foundByName }) => foundByName || coverage > MIN_COVERAGE);
  const isLast = ({ section }: Hit) => covered && section.sample;
  const cards = good.filter((hit) => !isLast(hit)).slice(0, MOST_CARDS);
  const [card, rule] = [cards[0], rules[0]];
  const hasMore = card && rule && card.coverage > rule.coverage;
  const leads = !covered || hasMore || (card?.foundByName && !rule?.foundByName);
  const at = leads ? 0 : RULES_FIRST;
  return [...rules.slice(0, at), ...cards, ...rules.slice(at), ...good.filter(isLast)];
}

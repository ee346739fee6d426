/** The screen as Markdown, for a GM's notes. */

import { byGroup, type Card, captionOf, type ListedCard, titleOf, type WorkedCard } from "../card";
import { addressOf } from "../link/card-address";
import { conditionsIn, creaturesOf, gaugesOf, stateText } from "../state";
import { ownGauges } from "../things";

/** Users' text must not turn into headings, links, HTML or comments wherever this is pasted. */
function plain(text: string): string {
  return text
    .replace(/[\\`*_[\]<>#|~&$^{}]/g, "\\$&")
    .replace(/%{2,}|={2,}/g, (marks) => marks.replace(/./g, "\\$&"))
    .replace(/^[ \t]+/gm, "")
    .replace(/^(?:[-+=:]|!(?=!!)|\?(?=\?\?))/gm, "\\$&")
    .replace(/^(\d+)([.)])/gm, "$1\\$2");
}

const oneLine = (text: string) => plain(text.replace(/\s+/g, " "));

function stateLines(card: WorkedCard): string[][] {
  const creatures = creaturesOf(card).map(({ name, prefix }) => ({
    whose: `${name}: `,
    gauges: gaugesOf(card, prefix),
  }));
  return [{ whose: "", gauges: ownGauges(card) }, ...creatures].flatMap(({ whose, gauges }) => {
    const numbers = gauges
      .filter(({ tracker }) => !tracker.condition)
      .map((gauge) => {
        const state = stateText(gauge);
        return [`${whose}${gauge.tracker.label} now`, `${gauge.value}${state && ` (${state})`}`];
      });
    const conditions = conditionsIn(gauges).join(", ");
    return conditions ? [...numbers, [`${whose}Conditions`, conditions]] : numbers;
  });
}

function cardParagraphs(card: ListedCard): string[] {
  const paragraphs = [`### ${oneLine(titleOf(card))}`];
  if (card.kind === "rule") {
    paragraphs.push(oneLine(card.excerpt));
  } else if (card.kind !== "note" && card.figures) {
    const lines = [...card.figures.lines, ...stateLines(card), ...(card.ledger?.lines ?? [])].map(
      (line) => `- ${oneLine(line.join(": "))}`,
    );
    paragraphs.push(oneLine(captionOf(card)), lines.join("\n"));
  }
  paragraphs.push(plain(card.note).replace(/\r\n?|\n/g, "  \n"));
  if (card.kind === "calculator" || card.kind === "rule")
    paragraphs.push(`[Open](<${addressOf(card)}>)`);
  return paragraphs.filter(Boolean);
}

export function writeMarkdown(cards: Card[]): string {
  const groups = byGroup(cards).flatMap(({ title, cards }) => [
    `## ${oneLine(title)}`,
    ...cards.flatMap(cardParagraphs),
  ]);
  return `${["# GM screen", ...groups].join("\n\n")}\n`;
}

/** The screen as Markdown, for a GM's notes. */

import {
  byGroup,
  type Card,
  captionOf,
  type ListedCard,
  ownTrackers,
  titleOf,
  trackedState,
  trackedValue,
} from "../card";
import { addressOf } from "../links";
import * as store from "../store/store";

/** Users' text must not turn into headings, links or HTML wherever this is pasted. */
function plain(text: string): string {
  return text
    .replace(/[\\`*_[\]<>#|~&$]/g, "\\$&")
    .replace(/^[ \t]+/gm, "")
    .replace(/^[-+=]/gm, "\\$&")
    .replace(/^(\d+)([.)])/gm, "$1\\$2");
}

const oneLine = (text: string) => plain(text.replace(/\s+/g, " "));

function cardParagraphs(card: ListedCard): string[] {
  const paragraphs = [`### ${oneLine(titleOf(card))}`];
  if (card.kind === "rule") {
    paragraphs.push(oneLine(card.excerpt));
  } else if (card.kind !== "note" && card.figures) {
    const tracked = ownTrackers(card, store.find).map((tracker) => {
      const value = trackedValue(card, tracker);
      const state = trackedState(tracker, value);
      return [`${tracker.label} now`, state ? `${value} (${state})` : String(value)];
    });
    const lines = [...card.figures.lines, ...tracked, ...(card.ledger?.lines ?? [])].map(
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

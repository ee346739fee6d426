/** Lists what the steps of an import, or of its undoing, will do. */

import { cardCount, type Stored } from "../campaign/card";
import { differences, nameOf } from "../campaign/merge/differences";
import type { Campaign, Question, Step } from "../campaign/merge/plan";

const MOST_NAMES_LISTED = 30;

export interface Outline {
  changed: string[];
  added: string[];
  removed: string[];
  binned: number;
}

export const cardsIn = ({ changed, added, removed, binned }: Outline) =>
  changed.length + added.length + removed.length + binned;

/** It leaves out what is being asked about. `others` are cards that these may name. */
export function outlineOf(steps: Step[], others: Campaign, questions: Question[] = []): Outline {
  const outline: Outline = { changed: [], added: [], removed: [], binned: 0 };
  const isCard = (copy: Stored) => copy.kind !== "gone";
  for (const { id, before: stored, after, shownFrom } of steps) {
    if (shownFrom === null) continue;
    const before = shownFrom ?? stored;
    if (before && after) {
      const asked = questions.filter(({ mine }) => mine.id === id).map(({ field }) => field);
      const parts = differences(before, after, others, asked);
      if (parts.length) outline.changed.push(`${nameOf(before, after)}: ${parts.join("; ")}`);
    } else if (before && isCard(before)) outline.removed.push(nameOf(before));
    else if (after && !after.deleted) outline.added.push(nameOf(after));
    else if (after && isCard(after)) outline.binned++;
  }
  return outline;
}

function Listing({ verb, lines, most }: { verb: string; lines: string[]; most?: number }) {
  const listed = lines.slice(0, most);
  if (!lines.length) return null;
  return (
    <div>
      <p>
        This will {verb} {cardCount(lines.length)}:
      </p>
      <ul>
        {listed.map((line, place) => (
          <li key={place}>{line}</li>
        ))}
        {lines.length > listed.length && <li>and {lines.length - listed.length} more</li>}
      </ul>
    </div>
  );
}

export const OutlineView = ({ changed, added, removed, binned }: Outline) => (
  <>
    <Listing verb="change" lines={changed} />
    <Listing verb="add" lines={added} most={MOST_NAMES_LISTED} />
    <Listing verb="remove" lines={removed} most={MOST_NAMES_LISTED} />
    {binned > 0 && <p>This will add {cardCount(binned)} to the bin.</p>}
  </>
);

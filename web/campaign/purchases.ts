/** What was bought may have been used since, or be a prerequisite of something bought since. */

import { runtime } from "../python/runtime";
import { CHANGED_SINCE, undoingLater, undone } from "./build-edits";
import type { Entry, WorkedCard } from "./card";
import { NO_PYTHON } from "./makers";
import { withAwards } from "./things";

export const isPurchase = (entry?: Entry) => entry?.asked?.[0] === "spend";

/** Why an entry cannot be undone now, or "" if it can. */
export async function whyNotUndone(card: WorkedCard, entry: Entry): Promise<string> {
  const without = undone(card, entry.id);
  const later = undoingLater(card, entry);
  if (later) return `“${later.source}” came after this, and rests on it. Remove that first.`;
  if (!without) return CHANGED_SINCE;
  if (!isPurchase(entry)) return "";
  const builds = { now: withAwards(card), without: withAwards(card, without.inputs) };
  return runtime.ask("dependents", builds).catch(() => NO_PYTHON);
}

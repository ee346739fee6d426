/** Works out what importing a file would do to a campaign. It knows nothing of storage. */

import type { RuleCard, Stored } from "../card";
import type { Choice, Choose, Conflict } from "./histories";
import { isSameCopy, isUnedited, merge, restored, unmerge } from "./merge";
import { erased } from "./versions";

export type Campaign = ReadonlyMap<string, Stored>;

export interface Step {
  id: string;
  before?: Stored;
  after?: Stored;
  /** What the preview compares `after` with, if that is not `before`. `null` leaves it out. */
  shownFrom?: Stored | null;
}

export interface Question extends Conflict {
  key: string;
  mine: Stored;
  theirs: Stored;
}

export interface Decisions {
  /** By each question's key. One with no answer yet is planned as if mine were kept. */
  choices: Readonly<Record<string, Choice>>;
  /** The ids of the cards to put back as the file has them. */
  restoring: ReadonlySet<string>;
}

export interface Plan {
  steps: Step[];
  questions: Question[];
  /** Each card that has edits which the file lacks, as merged and as the file has it. */
  shared: { merged: Stored; theirs: Stored }[];
}

const sortOf = (card: Stored) => (card.kind === "calculator" ? card.calculator : card.kind);

/** Only an edited file has another sort of card under an id that is in use. Both are kept. */
function withOwnId(theirs: Stored, campaign: Campaign): Stored {
  const mine = campaign.get(theirs.id);
  const clashes =
    mine && ![mine.kind, theirs.kind].includes("gone") && sortOf(mine) !== sortOf(theirs);
  return clashes ? { ...theirs, id: `${theirs.id}-${sortOf(theirs)}` } : theirs;
}

const isPin = (card: Stored): card is RuleCard => card.kind === "rule" && !card.deleted;

/** The same rule, pinned on each device: the card here for each such card in the file, by its id. */
function twinPins(campaign: Campaign, file: Campaign): Map<string, RuleCard> {
  const unshared = [...campaign.values()]
    .filter(isPin)
    .filter(({ id }) => (file.get(id)?.kind ?? "gone") === "gone");
  const twins = new Map<string, RuleCard>();
  for (const theirs of [...file.values()].filter(isPin)) {
    const place = unshared.findIndex(({ address }) => address === theirs.address);
    if (place >= 0 && !campaign.has(theirs.id))
      twins.set(theirs.id, unshared.splice(place, 1)[0] as RuleCard);
  }
  return twins;
}

export function planImport(
  campaign: Campaign,
  incoming: Stored[],
  device: string,
  { choices, restoring }: Decisions,
): Plan {
  const plan: Plan = { steps: [], questions: [], shared: [] };
  const file = new Map(incoming.map((each) => withOwnId(each, campaign)).map((it) => [it.id, it]));
  const twins = twinPins(campaign, file);
  const twinIds = new Set([...twins.values()].map(({ id }) => id));

  const hasRivalFights = () => plan.questions.some(({ field }) => field === "log");

  function mergeCopies(mine: Stored, theirs: Stored): Stored {
    const choose: Choose = (conflict) => {
      const key = `${theirs.id} ${conflict.field} ${conflict.about}`;
      plan.questions.push({ ...conflict, key, mine, theirs });
      return choices[key] ?? "mine";
    };
    return merge(mine, theirs, device, choose, hasRivalFights());
  }
  function put(after: Stored, shownFrom?: Stored | null): void {
    const before = campaign.get(after.id);
    if (!isSameCopy(before, after)) plan.steps.push({ id: after.id, before, after, shownFrom });
  }

  // The fight goes first, since a dispute over it bears on its fighters' cards.
  const isFight = ({ kind }: Stored) => Number(kind === "fight");
  for (const theirs of [...file.values()].sort((a, b) => isFight(b) - isFight(a))) {
    const [mine, twin] = [campaign.get(theirs.id), twins.get(theirs.id)];
    if (twin) {
      // Every device keeps the same one of the two ids, and erases the other.
      const keepsMine = twin.id < theirs.id && !file.has(twin.id);
      const [{ id }, other] = keepsMine ? [twin, theirs] : [theirs, twin];
      put(mergeCopies({ ...twin, id }, { ...theirs, id }), twin);
      put(erased(other, device), null);
    } else if (!mine) put(theirs);
    else if (!twinIds.has(mine.id)) {
      const merged = mergeCopies(mine, theirs);
      if (!theirs.deleted && !isUnedited(theirs, merged)) plan.shared.push({ merged, theirs });
      put(restoring.has(theirs.id) ? restored(merged, theirs, device) : merged);
    }
  }
  return plan;
}

/** The steps that take these back, but no edit that has been made since. */
export function planUndo(campaign: Campaign, steps: Step[]): Step[] {
  return steps.flatMap(({ id, before, after }) => {
    const now = campaign.get(id);
    const undone = unmerge(before, after, now);
    return isSameCopy(now, undone) ? [] : { id, before: now, after: undone };
  });
}

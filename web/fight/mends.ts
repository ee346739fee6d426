/** The latest mends. A mend rewrites the log, so Undo needs what was there, even after a reload. */

import { shortHash } from "../campaign/card";
import * as storage from "../campaign/store/storage";
import type { Edit } from "../python/protocol";

const MENDS = "fight-mends";
/** Each holds every step since the one that it mended. */
const MOST_KEPT = 5;

export interface Mend {
  edit: Edit;
  /** What came of it. */
  told: string;
}

/** `edit` takes it back from the log that has this length and hash. */
type Kept = Mend & { steps: number; hash: string };

const kept = () => (storage.readJson(MENDS) as Kept[] | undefined) ?? [];

export function keepMend(log: string[], mend: Mend): void {
  const latest = [...kept(), { ...mend, steps: log.length, hash: shortHash(log) }];
  storage.write(MENDS, JSON.stringify(latest.slice(-MOST_KEPT)));
}

export const dropMend = () => storage.write(MENDS, JSON.stringify(kept().slice(0, -1)));

/** The mend that gave this log, if no step has been taken since that still stands. */
export function lastMend(log: string[]): Mend | undefined {
  const last = kept().at(-1);
  return last?.steps === log.length && last.hash === shortHash(log) ? last : undefined;
}

/** With the edit that leads back to `log`, from where this one takes it. */
export function reversed({ edit, told }: Mend, log: string[]): Mend {
  const entries = edit.entries.map((entry) => ({
    ...entry,
    by: Object.fromEntries(Object.entries(entry.by).map(([name, amount]) => [name, -amount])),
    reverses: !entry.reverses,
  }));
  return { told, edit: { ...edit, add: log.slice(edit.keep), entries } };
}

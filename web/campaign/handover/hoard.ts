/** A hoard's shares. Each is one entry in a character's history, and all have the hoard's id. */

import type { FoundItem } from "../../python/protocol";
import type { Entry, WorkedCard } from "../card";
import { withEntry, withoutEntry } from "../history";

export interface Hoard {
  id: string;
  name: string;
  /** In the smallest coin. */
  worth: number;
  /** Goods have yet to be sold. */
  isGoods: boolean;
  items: FoundItem[];
}

export const shareOn = ({ history }: WorkedCard, { id }: Pick<Hoard, "id">) =>
  history.findLast((entry) => entry.id === id);

/** Equal shares, with the odd coins going to the first. Nothing, for someone not in the party. */
export function shareFor(card: WorkedCard, party: WorkedCard[], hoard: Hoard) {
  const place = party.findIndex(({ id }) => id === card.id);
  if (place < 0 || !hoard.worth) return undefined;
  const coins = Math.floor(hoard.worth / party.length) + Number(place < hoard.worth % party.length);
  return { [hoard.isGoods ? "goods" : "coins"]: coins };
}

export const historyWith = ({ history }: WorkedCard, hoard: Hoard, share?: Entry["by"]) =>
  share ? withEntry(history, hoard.id, hoard.name, share) : withoutEntry(history, hoard.id);

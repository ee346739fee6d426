/** A hoard's shares. Each is one entry in a character's history, and all have the hoard's id. */

import type { FoundItem } from "../../python/protocol";
import type { Entry, WorkedCard } from "../card";
import { withEntry, withoutEntry } from "../history";
import { amountText, keysIn, moved, trackerOf } from "../state";

export interface Hoard {
  id: string;
  name: string;
  /** In the smallest coin. */
  worth: number;
  /** Goods go among the gear, to be sold. */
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
  const goods = `gear:Goods worth ${amountText(coins, trackerOf(card, "coins"))}`;
  return (hoard.isGoods ? { [goods]: 1 } : { coins }) as Entry["by"];
}

/** Goods that have been sold cannot be changed for others, or they would be had twice. */
export const hasSold = (card: WorkedCard, hoard: Hoard) =>
  keysIn(shareOn(card, hoard)).some((key) => key !== "coins" && !moved(card).get(key)?.value);

export const historyWith = ({ history }: WorkedCard, hoard: Hoard, share?: Entry["by"]) =>
  share ? withEntry(history, hoard.id, hoard.name, share) : withoutEntry(history, hoard.id);

/** Moves, copies and names cards. */

import { blankCard, byGroup, type Card, groupKey, isEnchantment, type ListedCard } from "./card";
import * as store from "./store/store";

function groupOf(card: Card): ListedCard[] {
  return byGroup(store.cards()).find(({ key }) => key === groupKey(card.group))?.cards ?? [];
}

/** Gives a card an order that falls just before `others[place]`. */
function insert(card: Card, others: Card[], place: number): void {
  const [before, after] = [others[place - 1]?.order, others[place]?.order];
  const order = after === undefined ? store.lastOrder() : ((before ?? after - 2000) + after) / 2;
  if (order !== before && order !== after) {
    store.put({ ...card, order });
    return;
  }
  // No number is left between the two, so the rest of the group moves up behind it.
  for (const each of [card, ...others.slice(place)]) store.add(each);
}

export function move(card: ListedCard, by: 1 | -1): void {
  const members = groupOf(card);
  const place = members.findIndex(({ id }) => id === card.id) + by;
  const others = members.filter(({ id }) => id !== card.id);
  if (place >= 0 && place <= others.length) insert(card, others, place);
}

const stemOf = (name: string) => name.replace(/ \d+$/, "");

/** The name itself, or the first of "Guard 2", "Guard 3"… that no card has. */
export function freeName(name: string): string {
  const taken = new Set(store.cards().map((card) => card.name));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stemOf(name)} ${number}`;
  return free;
}

/** The copy goes after the copies that already follow the card. */
export function duplicate(card: ListedCard): ListedCard {
  const members = groupOf(card);
  let place = members.findIndex(({ id }) => id === card.id) + 1;
  while (members[place] && stemOf(members[place]?.name ?? "") === stemOf(card.name)) place++;
  const { id, name } = blankCard(freeName(card.name));
  // An item's copy has yet to be checked against the maker's limits.
  const copy = {
    ...card,
    id,
    name,
    edits: undefined,
    ...(isEnchantment(card) && { maker: undefined }),
  };
  insert(copy, members, place);
  return copy;
}

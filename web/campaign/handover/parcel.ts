/** What travels between a player and the GM, and what stays on each device. It knows no storage. */

import {
  type CalculatorCard,
  type Clock,
  type Entry,
  isCharacter,
  isEnchantment,
  isWorked,
  own,
  type Stored,
  shortHash,
  splitAnswer,
  titleOf,
} from "../card";
import { BadFile } from "../files/json";
import type { Campaign } from "../merge/plan";
import {
  clockOf,
  fieldIn,
  fieldsOf,
  HISTORY,
  isAfter,
  ticked,
  withFields,
} from "../merge/versions";

export type Side = "player" | "GM";

export interface Parcel {
  from: Side;
  /** The character, and then the enchanted items that they hold or made, or as a player have used. */
  cards: CalculatorCard[];
  /** For any other item that has changed hands or makers, only that field's clock: see `TIES`. */
  moved: Record<string, Clock>;
  /** Stands for the character's entries up to this `at`, when a QR code has no room for them. */
  earlier?: { until: number; hash: string };
}

/** A code leaves out entries that are not here either. */
export class Incomplete extends BadFile {}

/** The fields that each device keeps to itself, as they are sent. Only an item's deletion travels. */
const privateOn = (card: CalculatorCard) => ({
  ...{ note: "", group: "", order: 0 },
  ...(isCharacter(card) && { deleted: undefined }),
});

function withoutPrivate(card: CalculatorCard): CalculatorCard {
  const fields = fieldsOf(card);
  for (const [name, value] of Object.entries(privateOn(card))) fields.set(name, { value });
  return withFields(splitAnswer(card)[0], fields);
}

/** The fields that tie an item to a character, each with what follows its id in `moved`. */
const TIES = [
  ["holder", ""],
  ["maker", ".maker"],
] as const;

const clockIn = (card: Stored, name: string) => clockOf(name, fieldIn(fieldsOf(card), name));

const isTied = ({ holder, maker }: CalculatorCard, id?: string) => holder === id || maker === id;

/** An item may have left a player before the GM heard of its use. It goes with no word of whose it is. */
function usedBy(character: CalculatorCard, items: CalculatorCard[]): CalculatorCard[] {
  const done = fieldsOf(character);
  return items.flatMap((item) => {
    const fields = fieldsOf(item);
    for (const [tie] of TIES) fields.delete(tie);
    const isUsed = [...fields.keys()].some((name) => name.startsWith(HISTORY) && done.has(name));
    return isUsed ? withFields(item, fields) : [];
  });
}

export function parcelOf(id: string, campaign: Campaign, from: Side): Parcel {
  const items = [...campaign.values()].filter(isEnchantment);
  const [character, others] = [
    campaign.get(id) as CalculatorCard,
    items.filter((it) => !isTied(it, id)),
  ];
  // The first edit gave it to someone. Only a second can have taken it from them.
  const moved = others
    .flatMap((item) => TIES.map(([tie, end]) => [item.id + end, clockIn(item, tie)] as const))
    .filter(([, clock]) => Object.values(clock).reduce((sum, count) => sum + count, 0) > 1);
  const used = from === "player" ? usedBy(character, others) : [];
  const cards = [character, ...items.filter((it) => isTied(it, id)), ...used];
  return { from, cards: cards.map(withoutPrivate), moved: Object.fromEntries(moved) };
}

const hashOf = (entries: Entry[]) =>
  shortHash(entries.map(({ id, by }) => [id, Object.entries(by).sort()]));

/** With at most this many of the character's entries. Whoever opens it must have the rest. */
export function withLatest(parcel: Parcel, count: number): Parcel {
  const [character, ...items] = parcel.cards as [CalculatorCard];
  const until = character.history.at(-count - 1)?.at;
  if (until === undefined) return parcel;
  const hash = hashOf(character.history.filter(({ at }) => at <= until));
  const history = character.history.filter(({ at }) => at > until);
  return { ...parcel, cards: [{ ...character, history }, ...items], earlier: { until, hash } };
}

/** The entries that were left out are taken from the copy here, if they are the same ones. */
function completed(card: CalculatorCard, mine: Stored | undefined, { earlier }: Parcel) {
  if (!earlier) return card;
  const sent = new Set(card.history.map(({ id }) => id));
  const known = (isWorked(mine) ? mine.history : []).filter(
    ({ id, at }) => at <= earlier.until && !sent.has(id) && !own(card.edits, HISTORY + id),
  );
  if (hashOf(known) === earlier.hash) return { ...card, history: [...known, ...card.history] };
  throw new Incomplete(
    `This code has only the latest changes to ${titleOf(card)}, and some earlier ones are not in this browser. Ask for the link or the file, which have them all.`,
  );
}

/** The items that the character holds or made here, and that have since become another's. */
function partedWith(cards: CalculatorCard[], moved: Parcel["moved"], campaign: Campaign) {
  return [...campaign.values()].filter(isEnchantment).flatMap((item) => {
    let parted = cards.find(({ id }) => id === item.id) ?? item;
    for (const [tie, end] of TIES) {
      const clock = own(moved, item.id + end);
      if (clock && item[tie] === cards[0]?.id && isAfter(clock, clockIn(item, tie)))
        parted = { ...parted, [tie]: undefined, edits: { ...parted.edits, [tie]: clock } };
    }
    return parted === item || cards.includes(parted) ? [] : parted;
  });
}

/**
 * The parcel's cards as Import would meet them: each with this device's own note, group and place,
 * so that a merge leaves those alone. `order` is the place for a new card.
 */
export function arriving(parcel: Parcel, campaign: Campaign, device: string, order: number) {
  const isWanted = (card: CalculatorCard, place: number) =>
    !place || isTied(card, parcel.cards[0]?.id) || isWorked(campaign.get(card.id));
  const cards = parcel.cards.filter(isWanted).map((sent, place): CalculatorCard => {
    const mine = campaign.get(sent.id);
    const card = withoutPrivate(place ? sent : completed(sent, mine, parcel));
    const fields = fieldsOf({ ...card, order: order + place });
    if (isWorked(mine)) {
      const here = fieldsOf(mine);
      for (const name of Object.keys(privateOn(card))) fields.set(name, fieldIn(here, name));
    }
    // A character who is handed over again comes out of the bin.
    if (mine?.deleted && !place) {
      fields.set("deleted", { value: undefined, clock: ticked(clockIn(mine, "deleted"), device) });
    }
    return withFields(card, fields);
  });
  return [...cards, ...partedWith(cards, parcel.moved, campaign)];
}

/** A card, as it is stored and exported. docs/manual/screen.md describes the format. */

import type { Figures, HistoryEntry, Inputs } from "../python/protocol";
import { counted, randomId } from "../ui/dom";

export const FORMAT_VERSION = 3;
export const UNGROUPED = "Cards";
export const SAMPLE = { group: "Sample", id: "sample-" };

export type ThingKind = Figures["offers"][number];

/** A version vector: how many edits of one field each device has made, as far as this copy knows. */
export type Clock = Record<string, number>;

export type Entry = HistoryEntry & { clock?: Clock };

interface Versioned {
  id: string;
  /** It is in the bin. */
  deleted?: true;
  edits?: Record<string, Clock>;
}

interface Common extends Versioned {
  name: string;
  note: string;
  group: string;
  order: number;
}

/** What Python last said about a card. */
export interface Answer {
  figures?: Figures;
  /** For a Shaper who has made items. */
  ledger?: Figures;
  /** A hash of the release that answered, and of the question that it was asked. */
  stamp?: string;
  /** The inputs had errors, so any figures are from an earlier answer. */
  refused?: boolean;
  problem?: string;
}

interface Worked extends Common, Answer {
  /** The build. */
  inputs: Inputs;
  /** Oldest first. */
  history: Entry[];
}

export interface CalculatorCard extends Worked {
  kind: "calculator";
  calculator: string;
  /** The id of an enchantment's maker. */
  maker?: string;
  /** The id of the character who carries an enchanted item. */
  holder?: string;
  /** The id of the saved thing in each of the calculator's other slots. */
  uses?: Record<string, string>;
}

export interface MakerCard extends Worked {
  kind: "maker";
}

export interface RuleCard extends Common {
  kind: "rule";
  /** Under the site's root, such as "gm-tools/plunder/#groups". */
  address: string;
  game: string;
  excerpt: string;
}

export interface NoteCard extends Common {
  kind: "note";
}

/** The fight tracker's steps, which Python replays. It has no row on the screen. */
export interface FightCard extends Common {
  kind: "fight";
  log: string[];
}

/** What is left of a card once the bin is emptied, so that its deletion still travels. */
export interface Tombstone extends Versioned {
  kind: "gone";
  deleted: true;
}

export type WorkedCard = CalculatorCard | MakerCard;
export type ListedCard = WorkedCard | RuleCard | NoteCard;
export type Card = ListedCard | FightCard;
/** Anything that the store or a file holds. */
export type Stored = Card | Tombstone;

export const isWorked = (card?: Stored): card is WorkedCard =>
  card?.kind === "calculator" || card?.kind === "maker";
export const isListed = (card?: Card): card is ListedCard => Boolean(card && card.kind !== "fight");
/** One that is moved out of the sample's group has become the GM's own. */
export const isSample = (card: Card) =>
  card.id.startsWith(SAMPLE.id) && card.group === SAMPLE.group;
export const isCharacter = (card?: Stored): card is CalculatorCard & { calculator: "character" } =>
  card?.kind === "calculator" && card.calculator === "character";
export const isEnchantment = (
  card?: Stored,
): card is CalculatorCard & { calculator: "enchantment" } =>
  card?.kind === "calculator" && card.calculator === "enchantment";

/** Whether a card can stand for one of these kinds of thing in a calculator. */
export const offers = (card: Card | undefined, ...kinds: ThingKind[]): boolean =>
  isWorked(card) && kinds.some((kind) => kind === card.kind || card.figures?.offers.includes(kind));

/** A card without what Python said of it, and that answer. */
export function splitAnswer<Kind extends Stored>(whole: Kind): [Kind, Answer] {
  const { figures, ledger, stamp, refused, problem, ...card } = whole as Kind & Answer;
  return [card as unknown as Kind, { figures, ledger, stamp, refused, problem }];
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Ignores inherited properties, since a key from a file may be "constructor". */
export const own = <Value>(record: Record<string, Value> | undefined, key: string) =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

const LONGEST_QUOTATION = 40;

export const titleOf = (card: Card) => card.name.trim() || "Untitled";
export const cardCount = (count: number) => counted(count, "card");

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/ \S*$/, "")}…` : text;
}

export const quoted = (card: Card) => `“${shortened(titleOf(card), LONGEST_QUOTATION)}”`;

/** A headline would contradict a number that has moved, so such cards just say what they are. */
export function captionOf({ kind, name, figures }: WorkedCard): string {
  const isTracked = figures && figures.trackers.length + figures.creatures.length > 0;
  if (kind === "maker" || !isTracked) return figures?.headline ?? "";
  return figures.name === name ? "" : figures.name;
}

/** What every new card starts with. `store.add` puts it last. */
export function blankCard(name: string, group = ""): Common {
  return { id: randomId(), name, note: "", group, order: 0 };
}

export function inOrder<Kind extends Card>(cards: Kind[]): Kind[] {
  return cards.toSorted((a, b) => a.order - b.order || a.id.localeCompare(b.id));
}

/** The same for every spelling of a group's name. */
export function groupKey(group: string): string {
  const key = group.normalize().toLowerCase().trim().replace(/\s+/g, " ");
  return key === UNGROUPED.toLowerCase() ? "" : key;
}

export interface Group {
  key: string;
  /** As its first card spells it. */
  title: string;
  cards: ListedCard[];
}

/** Cards in order under their groups, those with no group first. */
export function byGroup(cards: Card[], groupOf = (card: Card) => card.group): Group[] {
  const groups = new Map<string, Group>();
  for (const card of inOrder(cards.filter(isListed))) {
    const key = groupKey(groupOf(card));
    const group = groups.get(key) ?? { key, title: key ? groupOf(card) : UNGROUPED, cards: [] };
    groups.set(key, group);
    group.cards.push(card);
  }
  return [...groups.values()].sort((a, b) =>
    a.key.localeCompare(b.key, undefined, { numeric: true }),
  );
}

/** With the dot, even a page called "notes:old" is under the root. */
export const pageUrl = (address: string, root: string | URL) => new URL(`./${address}`, root).href;

/** A short hash of any JSON. */
export function shortHash(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(value)) {
    hash = Math.imul(hash ^ (character.codePointAt(0) as number), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** A card, as it is stored and exported. docs/manual/screen.md describes the format. */

import type { Figures, Inputs, Tracker } from "../../../calculators/browser/protocol";

export const FORMAT_VERSION = 1;
export const UNGROUPED = "Cards";

interface Common {
  id: string;
  name: string;
  note: string;
  group: string;
  order: number;
}

/** What Python last said about a card. */
export interface Answer {
  figures?: Figures;
  /** Stands for the release that answered, and the question that it was asked. */
  stamp?: string;
  /** The inputs had errors, so any figures are from an earlier answer. */
  refused?: boolean;
}

interface Worked extends Common, Answer {
  inputs: Inputs;
  /** Where each stepper stands, if it has been moved. */
  tracked: Record<string, number>;
}

export interface CalculatorCard extends Worked {
  kind: "calculator";
  calculator: string;
  /** The id of an enchantment's maker. */
  maker?: string;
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

export type WorkedCard = CalculatorCard | MakerCard;
export type Card = WorkedCard | RuleCard;

export const isEnchantment = (card: Card): card is CalculatorCard & { calculator: "enchantment" } =>
  card.kind === "calculator" && card.calculator === "enchantment";

const LONGEST_QUOTATION = 40;

export const titleOf = (card: Card) => card.name.trim() || "Untitled";
export const cardCount = (count: number) => `${count} ${count === 1 ? "card" : "cards"}`;

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/ \S*$/, "")}…` : text;
}

export const quoted = (card: Card) => `“${shortened(titleOf(card), LONGEST_QUOTATION)}”`;

/** A headline would contradict a stepper that has moved, so such cards just say what they are. */
export function captionOf({ kind, name, figures }: WorkedCard): string {
  if (kind === "maker" || !figures?.trackers.length) return figures?.headline ?? "";
  return figures.name === name ? "" : figures.name;
}

let lastOrder = 0;

/** What every new card starts with. It sorts after those made before it. */
export function blankCard(name: string, group = ""): Common {
  const random = crypto.getRandomValues(new Uint32Array(2));
  lastOrder = Math.max(Date.now(), lastOrder + 1);
  const id = [...random].map((part) => part.toString(36)).join("");
  return { id, name, note: "", group, order: lastOrder };
}

/** A change to the rules or the inputs can narrow the range after a stepper has been moved. */
export function trackedValue(card: WorkedCard, { name, start, low, high }: Tracker): number {
  const value = Object.hasOwn(card.tracked, name) ? (card.tracked[name] as number) : start;
  return Math.min(high, Math.max(low, value));
}

/** What the lowest threshold that has been reached says. */
export function trackedState({ states }: Tracker, value: number): string {
  const reached = states.filter(([threshold]) => value <= threshold);
  return reached.sort(([a], [b]) => a - b)[0]?.[1] ?? "";
}

export function inOrder<Kind extends Card>(cards: Kind[]): Kind[] {
  return cards.toSorted((a, b) => a.order - b.order || a.id.localeCompare(b.id));
}

/** Cards in order under their group's name, those with no group first. */
export function byGroup(cards: Card[], groupOf = (card: Card) => card.group): [string, Card[]][] {
  const groups = new Map<string, Card[]>();
  for (const card of inOrder(cards)) {
    if (!groups.get(groupOf(card))?.push(card)) groups.set(groupOf(card), [card]);
  }
  return [...groups].sort(([a], [b]) => a.localeCompare(b, undefined, { numeric: true }));
}

/** A short fingerprint of any JSON. */
export function fingerprint(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const character of JSON.stringify(value)) {
    hash = Math.imul(hash ^ (character.codePointAt(0) as number), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

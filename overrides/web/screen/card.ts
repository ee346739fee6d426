/** A card, as it is stored and exported. docs/manual/screen.md describes the format. */

import type { Figures, Inputs, Tracker } from "../../../calculators/web/protocol";

export const FORMAT_VERSION = 1;

interface Common {
  id: string;
  name: string;
  note: string;
  group: string;
  order: number;
}

interface Worked extends Common {
  inputs: Inputs;
  /** Where each stepper stands, if it has been moved. */
  tracked: Record<string, number>;
  /** Python's last answer, and a stamp of the release and question that it was for. */
  figures?: Figures;
  stamp?: string;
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

type Check = (value: unknown) => boolean;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const text: Check = (value) => typeof value === "string";
const whole: Check = Number.isSafeInteger;
const matching = (pattern: RegExp) => (value: unknown) => text(value) && pattern.test(`${value}`);
const optional = (check: Check) => (value: unknown) => value === undefined || check(value);
const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);
const recordOf = (check: Check) => (value: unknown) =>
  isRecord(value) && Object.values(value).every(check);
const pair = (first: Check, second: Check) => (value: unknown) =>
  Array.isArray(value) && first(value[0]) && second(value[1]);
const shaped = (checks: Record<string, Check>) => (value: unknown) =>
  isRecord(value) && Object.entries(checks).every(([key, check]) => check(value[key]));

const states = listOf(pair(whole, text));
const tracker = shaped({ name: text, label: text, start: whole, low: whole, high: whole, states });
const figures = shaped({
  headline: text,
  lines: listOf(pair(text, text)),
  trackers: listOf(tracker),
});

const COMMON = { id: matching(/./), name: text, note: text, group: text, order: Number.isFinite };
const WORKED = {
  inputs: recordOf(text),
  tracked: recordOf(whole),
  figures: optional(figures),
  stamp: optional(text),
};
const KINDS = new Map<unknown, Record<string, Check>>([
  ["calculator", { ...WORKED, calculator: matching(/^[a-z-]+$/), maker: optional(text) }],
  ["maker", WORKED],
  ["rule", { address: matching(/^([\w-]+\/)+(#[\w-]+)?$/), game: text, excerpt: text }],
]);

/** The name of the first part that is missing or wrong, if any is. */
export function faultIn(card: unknown): string | undefined {
  if (!isRecord(card) || !KINDS.has(card.kind)) return "kind";
  const checks = Object.entries({ ...COMMON, ...KINDS.get(card.kind) });
  return checks.find(([key, check]) => !check(card[key]))?.[0];
}

let lastOrder = 0;

/** What every new card starts with. It sorts after those made before it. */
export function blankCard(name: string, group = ""): Common {
  const random = crypto.getRandomValues(new Uint32Array(2));
  lastOrder = Math.max(Date.now(), lastOrder + 1);
  const id = [...random].map((part) => part.toString(36)).join("");
  return { id, name, note: "", group, order: lastOrder };
}

export function trackedValue(card: WorkedCard, { name, start }: Tracker): number {
  return Object.hasOwn(card.tracked, name) ? (card.tracked[name] as number) : start;
}

/** What the lowest threshold that has been reached says. */
export function trackedState({ states }: Tracker, value: number): string {
  const reached = states.filter(([threshold]) => value <= threshold);
  return reached.sort(([a], [b]) => a - b)[0]?.[1] ?? "";
}

/** Cards in order under their group's name, those with no group first. */
export function byGroup(cards: Card[]): [string, Card[]][] {
  const groups = new Map<string, Card[]>();
  for (const card of cards.toSorted((a, b) => a.order - b.order)) {
    if (!groups.get(card.group)?.push(card)) groups.set(card.group, [card]);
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

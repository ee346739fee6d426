/** Checks what comes out of a file or storage, before anything relies on its shape. */

import { pageUrl } from "../card";

type Check = (value: unknown) => boolean;

// Far beyond any real card, and short of what overflows a browser's stack.
const LONGEST_NAME = 500;
const LONGEST_LIST = 10_000;
const LONGEST_ADDRESS = 10_000;
const DEEPEST = 10;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const text = (value: unknown) => typeof value === "string";
const whole: Check = Number.isSafeInteger;
const matching = (pattern: RegExp) => (value: unknown) =>
  text(value) && value.length <= LONGEST_NAME && pattern.test(value);
const optional = (check: Check) => (value: unknown) => value === undefined || check(value);
const listOf = (check: Check) => (value: unknown) =>
  Array.isArray(value) && value.length <= LONGEST_LIST && value.every(check);
const recordOf = (check: Check) => (value: unknown) =>
  isRecord(value) && Object.values(value).every(check);
const pair = (first: Check, second: Check) => (value: unknown) =>
  Array.isArray(value) && first(value[0]) && second(value[1]);
const shaped = (checks: Record<string, Check>) => (value: unknown) =>
  isRecord(value) && Object.entries(checks).every(([key, check]) => check(value[key]));
const shallow = (value: unknown, depth = DEEPEST): boolean =>
  typeof value !== "object" ||
  (depth > 0 && Object.values(value ?? {}).every((part) => shallow(part, depth - 1)));

const states = listOf(pair(whole, text));
const tracker = shaped({ name: text, label: text, start: whole, low: whole, high: whole, states });
const lines = listOf(pair(text, text));
const offers = optional(recordOf(recordOf(text)));
const figures = shaped({ name: text, headline: text, lines, trackers: listOf(tracker), offers });

/** Any path under the site's root: an owner's pages and headings have any names. */
function address(value: unknown): boolean {
  const root = "http://site/root/";
  return text(value) && value.length <= LONGEST_ADDRESS && pageUrl(value, root).startsWith(root);
}

const ANSWER = {
  figures: optional(figures),
  ledger: optional(figures),
  stamp: optional(text),
  problem: optional(text),
};
const deleted: Check = (value) => value === true;
const VERSIONED = { id: matching(/^[\w-]+$/), edits: optional(recordOf(recordOf(whole))) };
const COMMON = {
  ...VERSIONED,
  name: text,
  note: text,
  group: text,
  order: Number.isFinite,
  deleted: optional(deleted),
};
const WORKED = { ...COMMON, inputs: recordOf(text), tracked: recordOf(whole), ...ANSWER };
const CALCULATOR = {
  calculator: matching(/^[a-z-]+$/),
  maker: optional(text),
  uses: optional(recordOf(text)),
};
const KINDS = new Map<unknown, Record<string, Check>>([
  ["calculator", { ...WORKED, ...CALCULATOR }],
  ["maker", WORKED],
  ["rule", { ...COMMON, address, game: text, excerpt: text }],
  ["note", COMMON],
  ["fight", { ...COMMON, log: (log) => Array.isArray(log) && log.every(text) }],
  ["gone", { ...VERSIONED, deleted }],
]);

export const isAnswer = shaped(ANSWER);

/** The name of a card's first part that is missing or wrong, if any is. */
export function faultIn(card: unknown): string | undefined {
  if (!isRecord(card) || !KINDS.has(card.kind)) return "kind";
  const checks = Object.entries(KINDS.get(card.kind) ?? {});
  const fault = checks.find(([key, check]) => !check(card[key]))?.[0];
  return fault ?? Object.keys(card).find((key) => !shallow(card[key]));
}

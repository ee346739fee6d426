/** Checks the shape of what comes out of a file or storage, and brings it to today's format. */

import { FORMAT_VERSION, isRecord, isWorked, pageUrl, type Stored } from "../card";
import { oldestFirst } from "../history";
import { upgradeAnswer, upgradeCard } from "./upgrade";

type Check = (value: unknown) => boolean;

// Far beyond any real card, and short of what overflows a browser's stack.
const LONGEST_NAME = 500;
const LONGEST_LIST = 10_000;
const LONGEST_ADDRESS = 10_000;
const DEEPEST = 10;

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
const lines = listOf(pair(text, text));
const limits = { name: text, label: text, start: whole, low: whole, high: whole, states };
const trackers = listOf(shaped({ ...limits, ends: listOf(text), starts: listOf(text) }));
const count: Check = (value) => whole(value) && (value as number) <= LONGEST_LIST;
const creatures = listOf(shaped({ line: whole, name: text, count, trackers }));
const words = { name: text, headline: text, lines };
const figures = shaped({
  ...words,
  trackers,
  creatures,
  offers: listOf(text),
  most_pp: optional(whole),
});
const olderFigures = shaped({
  ...words,
  trackers: listOf(shaped(limits)),
  offers: optional(isRecord),
});
const clock = recordOf(whole);
const changes = recordOf(whole);
const historyEntry = shaped({
  id: text,
  at: whole,
  source: text,
  by: changes,
  was: optional(changes),
  inputs: optional(recordOf(pair(text, text))),
  others: optional(recordOf(changes)),
  asked: optional(pair(text, recordOf(text))),
  clock: optional(clock),
});
const history: Check = (value) =>
  Array.isArray(value) &&
  value.every(historyEntry) &&
  new Set(value.map(({ id }) => id)).size === value.length;

/** Any path under the site's root: an owner's pages and headings have any names. */
function address(value: unknown): boolean {
  const root = "http://site/root/";
  return text(value) && value.length <= LONGEST_ADDRESS && pageUrl(value, root).startsWith(root);
}

const answer = (shape: Check) => ({
  figures: optional(shape),
  ledger: optional(shape),
  stamp: optional(text),
  problem: optional(text),
});
const ANSWER = answer((value) => figures(value) || olderFigures(value));
const deleted: Check = (value) => value === true;
const VERSIONED = { id: matching(/^[\w-]+$/), edits: optional(recordOf(clock)) };
const COMMON = {
  ...VERSIONED,
  name: text,
  note: text,
  group: text,
  order: Number.isFinite,
  deleted: optional(deleted),
};
const CALCULATOR = {
  calculator: matching(/^[a-z-]+$/),
  maker: optional(text),
  holder: optional(text),
  uses: optional(recordOf(text)),
};

function kindsWith(state: Record<string, Check>) {
  const worked = { ...COMMON, inputs: recordOf(text), ...state };
  return new Map<unknown, Record<string, Check>>([
    ["calculator", { ...worked, ...CALCULATOR }],
    ["maker", worked],
    ["rule", { ...COMMON, address, game: text, excerpt: text }],
    ["note", COMMON],
    ["fight", { ...COMMON, log: (log) => Array.isArray(log) && log.every(text) }],
    ["gone", { ...VERSIONED, deleted }],
  ]);
}

const OLDER_KINDS = kindsWith({ tracked: changes, ...ANSWER });
const KINDS_BY_VERSION = new Map<unknown, typeof OLDER_KINDS>([
  [1, OLDER_KINDS],
  [2, OLDER_KINDS],
  [FORMAT_VERSION, kindsWith({ history, ...answer(figures) })],
]);

export const isKnownVersion = (version: unknown) => KINDS_BY_VERSION.has(version);
export const isAnswer = shaped(ANSWER);
/** All of a link but its cards. */
export const isParcel = shaped({
  from: matching(/^(player|GM)$/),
  moved: recordOf(clock),
  earlier: optional(shaped({ until: whole, hash: text })),
});

/** The name of a card's first part that is missing or wrong, if any is. */
export function faultIn(card: unknown, version: unknown): string | undefined {
  const checks = isRecord(card) && KINDS_BY_VERSION.get(version)?.get(card.kind);
  if (!checks) return "kind";
  const fault = Object.entries(checks).find(([key, check]) => !check(card[key]))?.[0];
  return fault ?? Object.keys(card).find((key) => !shallow(card[key]));
}

/** For a card that has no fault. */
export function inTodaysFormat(card: Stored, version: unknown): Stored {
  if (version !== FORMAT_VERSION) return upgradeCard(card);
  return isWorked(card) ? { ...upgradeAnswer(card), history: oldestFirst(card.history) } : card;
}

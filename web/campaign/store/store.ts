/**
 * Keeps the cards. Each has its own key, so two tabs, or one bad record, cannot harm the rest.
 * Python's answer has another, so a refresh in one tab cannot undo an edit in the next.
 * They are read once, so that the cost of an edit does not grow with the campaign.
 */

import { randomText } from "../../ui/dom";
import { Emitter } from "../../ui/emitter";
import { sessionValue } from "../../ui/session";
import {
  type Answer,
  type Card,
  FORMAT_VERSION,
  isRecord,
  isWorked,
  type Stored,
  splitAnswer,
} from "../card";
import { edited, erased } from "../merge/versions";
import * as storage from "./storage";
import { faultIn, inTodaysFormat, isAnswer } from "./validation";

const CARD = "card:";
const ANSWER = "answer:";
const DEVICE = "device";
const UNEXPORTED = "unexported";
/** Added to a key whose place is taken by an unreadable record. No id contains it. */
const ASIDE = "+";
const DEVICE_LETTERS = 7;

/** The id of each card that has changed, with the card that it was before, if any. */
export type Changes = ReadonlyMap<string, Card | undefined>;

const known = new Map<string, { key: string; text: string; copy: Stored; isOld: boolean }>();
const unreadableKeys = new Set<string>();
let isRead = false;

export const changed = new Emitter<Changes>();
const watchers = new Map<string, Set<() => void>>();
let unannounced: Map<string, Card | undefined> | undefined;
let exportedSinceChange = false;
let hasAskedToPersist = false;

const idIn = (key: string) => key.slice(CARD.length).split(ASIDE)[0] as string;
const asCard = (copy?: Stored) => (copy?.deleted ? undefined : (copy as Card | undefined));

/** Once for a run of writes, such as an import. Call it before the card changes. */
function announce(id?: string): void {
  if (!unannounced) {
    const changes = new Map<string, Card | undefined>();
    unannounced = changes;
    queueMicrotask(() => {
      unannounced = undefined;
      storage.retryHeld();
      changed.emit(changes);
      for (const id of changes.keys()) for (const watcher of watchers.get(id) ?? []) watcher();
    });
  }
  if (id !== undefined && !unannounced.has(id)) unannounced.set(id, asCard(known.get(id)?.copy));
}

function parse(key: string): { copy: Stored; isOld: boolean } | undefined {
  const record = storage.readJson(key);
  if (!isRecord(record) || faultIn(record.card, record.version)) return;
  const card = record.card as Stored;
  if (card.id !== idIn(key)) return;
  const answer = storage.readJson(ANSWER + card.id);
  const whole = isWorked(card) && isAnswer(answer) ? { ...(answer as Answer), ...card } : card;
  return { copy: inTodaysFormat(whole, record.version), isOld: record.version !== FORMAT_VERSION };
}

/** Catches up with what is stored under a key, which another tab may have written. */
function read(key: string): void {
  const [id, text] = [idIn(key), storage.read(key)];
  const held = known.get(id);
  if (held?.key === key && held.text === text) return;
  const parsed = parse(key);
  if (isRead) announce(id);
  if (text !== null && !parsed) unreadableKeys.add(key);
  else unreadableKeys.delete(key);
  if (text !== null && parsed) known.set(id, { key, text, ...parsed });
  else if (held?.key === key) known.delete(id);
}

function readAll(): void {
  const keys = [...storage.keys(), ...[...known.values()].map(({ key }) => key), ...unreadableKeys];
  for (const key of keys.sort()) if (key.startsWith(CARD)) read(key);
  isRead = true;
}

function loaded() {
  if (!isRead) readAll();
  return known;
}

function keyFor(id: string): string {
  let key = loaded().get(id)?.key ?? CARD + id;
  while (unreadableKeys.has(key)) key += ASIDE;
  return key;
}

/** All that an export holds: the cards, the bin, and the traces of erased cards. */
export const everything = () => Array.from(loaded().values(), ({ copy }) => copy);
export const cards = () => everything().filter((copy): copy is Card => !copy.deleted);
export const binned = () =>
  everything().filter((copy): copy is Card => Boolean(copy.deleted) && copy.kind !== "gone");
export const find = (id: string | undefined) => asCard(loaded().get(id ?? "")?.copy);

/** As it is stored this moment, whether or not it has been deleted. */
export function stored(id: string): Stored | undefined {
  read(keyFor(id));
  return known.get(id)?.copy;
}

/** Every record that is not a card, under its key. */
export function unreadable(): string[] {
  loaded();
  return [...unreadableKeys].map((key) => `${key}\n${storage.read(key)}`);
}

/** This browser's name in the clocks of the fields that it edits. */
export const device = () => storage.read(DEVICE) ?? renameDevice();

/** For when edits are taken back, whose counts another device may already hold under this name. */
export function renameDevice(): string {
  const name = randomText().slice(-DEVICE_LETTERS).padEnd(DEVICE_LETTERS, "0");
  storage.write(DEVICE, name);
  return name;
}

/** An answer can be worked out again, so this does not count as an edit. */
export function keepAnswer(id: string, answer: Answer): void {
  const held = loaded().get(id);
  if (!held || !isWorked(held.copy)) return;
  announce(id);
  held.copy = { ...splitAnswer(held.copy)[0], ...answer };
  // An older card's damage was read against its old figures, so it is stored before those go.
  if (held.isOld && held.copy.history.length) write(id, held.copy);
  else storage.write(ANSWER + id, JSON.stringify(answer));
}

/** Stores a card as it is, or drops it, with no edit counted: for imports and the sample. */
export function write(id: string, whole: Stored | undefined): void {
  const key = keyFor(id);
  announce(id);
  if (whole) {
    const [card, answer] = splitAnswer(whole);
    const text = JSON.stringify({ version: FORMAT_VERSION, card });
    storage.write(key, text);
    storage.write(ANSWER + id, isWorked(card) ? JSON.stringify(answer) : null);
    known.set(id, { key, text, copy: whole, isOld: false });
  } else {
    storage.write(key, null);
    storage.write(ANSWER + id, null);
    known.delete(id);
  }
}

/** How many merges this tab has stored, each of which outdates a sheet's last result. */
export const merges = sessionValue<number>("merges");

/** Stores every one of these, or if they do not all fit, none. Says which. */
export function writeAll(steps: { id: string; after?: Stored }[]): boolean {
  const fits = storage.atomically(() => {
    for (const { id, after } of steps) write(id, after);
  });
  if (!fits) readAll();
  else if (steps.length) merges.set((merges.get() ?? 0) + 1);
  return fits;
}

export function noteChange(): void {
  exportedSinceChange = false;
  storage.write(UNEXPORTED, "1");
}

/** Firefox prompts for this, so only someone with a card to lose is asked, and once a visit. */
export function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** Adds a card, or edits the one that has its id so that it is the same. */
export function put(card: Card, editor?: string): void {
  const before = stored(card.id);
  write(
    card.id,
    before ? { ...edited(before, card, editor ?? device()), ...splitAnswer(card)[1] } : card,
  );
  noteChange();
  if (!before) askToPersist();
}

/** An order after every card's. The gap is random, so that two devices seldom give the same. */
export function lastOrder(): number {
  const last = cards().reduce((most, { order }) => Math.max(most, order), 0);
  return Math.floor(last) + 1000 + Math.floor(Math.random() * 1000);
}

export const add = (card: Card) => put({ ...card, order: lastOrder() });

/** Applies a change to the card as it is stored now, which another tab may have edited. */
export function change<Kind extends Card>({ id }: Kind, edit: (card: Kind) => Partial<Kind>): void {
  const card = asCard(stored(id)) as Kind | undefined;
  if (card) put({ ...card, ...edit(card) });
}

/** Deletes for good those of these cards that are still in the bin. */
export function erase(cards: Card[]): void {
  for (const { id } of cards) {
    const card = stored(id);
    if (card?.deleted) write(id, erased(card, device()));
  }
  noteChange();
}

export function noteExport(): void {
  exportedSinceChange = true;
  // The file has edits that this browser may yet lose.
  if (hasUnsaved()) renameDevice();
  storage.write(UNEXPORTED, null);
  announce();
}

export const hasUnexported = () => storage.read(UNEXPORTED) !== null;
export const hasUnsaved = () => storage.heldKeys().some((key) => key.startsWith(CARD));

/** Calls back when this one card changes, until the function that it returns is called. */
export function watch(id: string, watcher: () => void): () => void {
  watchers.set(id, (watchers.get(id) ?? new Set()).add(watcher));
  return () => void watchers.get(id)?.delete(watcher);
}

// Heeding answers would let tabs of two releases correct each other for ever.
storage.onOutsideChange((key) => {
  if (!isRead || key.startsWith(ANSWER)) return;
  if (key.startsWith(CARD)) read(key);
  else if (!key) readAll();
  announce();
});
addEventListener("beforeunload", (event) => {
  if (hasUnsaved() && !exportedSinceChange) event.preventDefault();
});

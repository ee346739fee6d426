/**
 * Keeps the cards. Each has its own key, so two tabs, or one bad record, cannot harm the rest.
 * Python's answer has another, so a refresh in one tab cannot undo an edit in the next.
 */

import { type Answer, type Card, FORMAT_VERSION } from "./card";
import * as storage from "./storage";
import { faultIn, isAnswer, isRecord } from "./validation";

const CARD = "card:";
const ANSWER = "answer:";
const UNEXPORTED = "unexported";
/** Added to a key whose place is taken by an unreadable record. No id contains it. */
const ASIDE = "+";

const changes = new EventTarget();
let announced = false;
let exportedSinceChange = false;

/** Once for a run of writes, such as an import. */
function announce(): void {
  if (announced) return;
  announced = true;
  queueMicrotask(() => {
    announced = false;
    storage.retryHeld();
    changes.dispatchEvent(new Event("change"));
  });
}

function cardAt(key: string): Card | undefined {
  const record = storage.readJson(key);
  if (!isRecord(record) || record.version !== FORMAT_VERSION || faultIn(record.card)) return;
  const card = record.card as Card;
  if (key.split(ASIDE)[0] !== CARD + card.id) return;
  const answer = storage.readJson(ANSWER + card.id);
  return isAnswer(answer) ? { ...(answer as Answer), ...card } : card;
}

const isUnreadable = (key: string) => storage.read(key) !== null && !cardAt(key);

function keyFor(id: string): string {
  let key = CARD + id;
  while (isUnreadable(key)) key += ASIDE;
  return key;
}

const cardKeys = () => storage.keys().filter((key) => key.startsWith(CARD));

export const cards = () => cardKeys().flatMap((key) => cardAt(key) ?? []);
export const find = (id: string) => cardAt(keyFor(id));

/** Every record that is not a card, under its key. */
export function unreadable(): string[] {
  return cardKeys()
    .filter(isUnreadable)
    .map((key) => `${key}\n${storage.read(key)}`);
}

/** An answer can be worked out again, so this does not count as a change. */
export function keepAnswer(id: string, { figures, stamp, refused }: Answer): void {
  storage.write(ANSWER + id, JSON.stringify({ figures, stamp, refused }));
}

/** For cards that need no export, because they came from a file or the sample. */
export function load(loaded: Card[]): void {
  for (const whole of loaded) {
    const { figures, stamp, refused, ...card } = whole as Card & Answer;
    storage.write(keyFor(card.id), JSON.stringify({ version: FORMAT_VERSION, card }));
    if (card.kind !== "rule") keepAnswer(card.id, { figures, stamp, refused });
  }
  announce();
}

function noteChange(): void {
  exportedSinceChange = false;
  storage.write(UNEXPORTED, "1");
  announce();
}

export function put(card: Card): void {
  load([card]);
  noteChange();
}

/** Applies a change to the card as it is stored now, which another tab may have edited. */
export function change<Kind extends Card>({ id }: Kind, edit: (card: Kind) => Partial<Kind>): void {
  const card = find(id) as Kind | undefined;
  if (card) put({ ...card, ...edit(card) });
}

export function remove(id: string): void {
  storage.write(keyFor(id), null);
  storage.write(ANSWER + id, null);
  noteChange();
}

export function noteExport(): void {
  exportedSinceChange = true;
  storage.write(UNEXPORTED, null);
  announce();
}

export const hasUnexported = () => storage.read(UNEXPORTED) !== null;
export const hasUnsaved = () => storage.heldKeys().some((key) => key.startsWith(CARD));

export function onChange(listener: () => void, signal: AbortSignal): void {
  changes.addEventListener("change", listener, { signal });
}

// Heeding answers would let tabs of two releases correct each other for ever.
storage.onOutsideChange((key) => key.startsWith(ANSWER) || announce());
addEventListener("beforeunload", (event) => {
  if (hasUnsaved() && !exportedSinceChange) event.preventDefault();
});

/** Keeps the cards. Each has its own key, so two tabs, or one bad record, cannot harm the rest. */

import { ROOT } from "../dom";
import { type Card, FORMAT_VERSION, faultIn } from "./card";

// Other sites can share this origin, so keys carry our own path.
const PREFIX = `crux-screen:${ROOT.pathname}:`;
const CARD = `${PREFIX}card:`;
const UNEXPORTED = `${PREFIX}unexported`;

/** Writes that storage refused, which stay here until it takes them. `null` is a deletion. */
const unsaved = new Map<string, string | null>();
const changes = new EventTarget();
let announced = false;
let exportedUnsaved = false;

function read(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function tryToStore(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

function write(key: string, value: string | null): void {
  unsaved.delete(key);
  if (!tryToStore(key, value)) unsaved.set(key, value);
  announce();
}

/** Once for a run of writes, such as an import. */
function announce(): void {
  if (announced) return;
  announced = true;
  queueMicrotask(() => {
    announced = false;
    // Room may have been made since they were refused.
    for (const [key, value] of unsaved) if (tryToStore(key, value)) unsaved.delete(key);
    changes.dispatchEvent(new Event("change"));
  });
}

function parse(key: string, record: string | null): Card | undefined {
  try {
    const { version, card } = JSON.parse(record as string);
    return version === FORMAT_VERSION && !faultIn(card) && key === CARD + card.id
      ? card
      : undefined;
  } catch {
    return undefined;
  }
}

/** Every card, and by its key, every record that is not one. */
export function readAll(): { cards: Card[]; unreadable: Record<string, string> } {
  const cards: Card[] = [];
  const unreadable: Record<string, string> = {};
  for (const key of new Set([...storedKeys(), ...unsaved.keys()])) {
    const record = key.startsWith(CARD) ? read(key) : null;
    const card = record === null ? undefined : parse(key, record);
    if (card) cards.push(card);
    else if (record !== null) unreadable[key] = record;
  }
  return { cards, unreadable };
}

export function find(id: string): Card | undefined {
  return parse(CARD + id, read(CARD + id));
}

function writeCard(card: Card): void {
  const key = CARD + card.id;
  const record = read(key);
  // An import can bring back a card whose stored record has gone bad. That record is kept too.
  if (record !== null && !parse(key, record)) write(`${key}:${Date.now()}`, record);
  write(key, JSON.stringify({ version: FORMAT_VERSION, card }));
}

function noteUserChange(): void {
  exportedUnsaved = false;
  write(UNEXPORTED, "1");
}

export function put(card: Card): void {
  writeCard(card);
  noteUserChange();
}

/** Applies a change to the card as it is stored now, which another tab may have edited. */
export function change<Kind extends Card>({ id }: Kind, edit: (card: Kind) => Partial<Kind>): void {
  const card = find(id) as Kind | undefined;
  if (card) put({ ...card, ...edit(card) });
}

/** Stores what can be worked out again, which is no reason to export. */
export const cache = writeCard;

export function remove(id: string): void {
  write(CARD + id, null);
  noteUserChange();
}

export function noteExport(): void {
  exportedUnsaved = true;
  write(UNEXPORTED, null);
}

export const hasUnexported = () => read(UNEXPORTED) !== null;
export const hasUnsaved = () => [...unsaved.keys()].some((key) => key.startsWith(CARD));

export function onChange(listener: () => void, signal: AbortSignal): void {
  changes.addEventListener("change", listener, { signal });
}

addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && announce());
addEventListener("pageshow", ({ persisted }) => persisted && announce());
addEventListener("beforeunload", (event) => {
  if (hasUnsaved() && !exportedUnsaved) event.preventDefault();
});

/** localStorage that never throws. What it refuses is held in memory until it has room. */

import { ROOT } from "../../ui/dom";
import { attempt } from "../../ui/session";

// Other sites can share this origin, so keys carry our own path.
const PREFIX = `crux-screen:${ROOT.pathname}:`;

/** `null` is a deletion. */
const held = new Map<string, string | null>();

/** What was stored, and what was held, under each key that has been written since it began. */
type Journal = Map<string, [string | null, string | null | undefined]>;
let journal: Journal | undefined;

const stored = (key: string) => attempt(() => localStorage.getItem(PREFIX + key)) ?? null;
const ownKey = (key: string) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []);

export const isBlocked = () => attempt(() => localStorage.length) === undefined;
export const heldKeys = () => [...held.keys()];

export function keys(): string[] {
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  return [...new Set([...stored.flatMap(ownKey), ...held.keys()])];
}

export function read(key: string): string | null {
  return held.has(key) ? (held.get(key) ?? null) : stored(key);
}

export const readJson = (key: string): unknown => attempt(() => JSON.parse(read(key) ?? ""));

export function write(key: string, value: string | null): void {
  if (journal && !journal.has(key)) journal.set(key, [stored(key), held.get(key)]);
  held.set(key, value);
  attempt(() => {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    held.delete(key);
  });
}

/** Makes all of these writes, or if storage has no room for one of them, none. Says which. */
export function atomically(writeAll: () => void): boolean {
  const before: Journal = new Map();
  journal = before;
  writeAll();
  journal = undefined;
  // Blocked storage takes none of them, and all are held alike.
  if (isBlocked() || ![...before.keys()].some((key) => held.has(key))) return true;
  // Everything goes first, so that there is room for what was there.
  for (const key of before.keys()) write(key, null);
  for (const [key, [value, waiting]] of before) {
    write(key, value);
    if (waiting !== undefined) held.set(key, waiting);
  }
  return false;
}

export function retryHeld(): void {
  for (const [key, value] of [...held]) write(key, value);
}

/** The key is empty when anything may have changed. */
export function onOutsideChange(listener: (key: string) => void): void {
  addEventListener("storage", ({ key }) => ownKey(key ?? PREFIX).forEach(listener));
  addEventListener("pageshow", ({ persisted }) => persisted && listener(""));
}

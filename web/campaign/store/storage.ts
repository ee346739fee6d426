/** localStorage that never throws. What it refuses is held in memory until it has room. */

import { ROOT } from "../../ui/dom";
import { attempt } from "../../ui/session";

// Other sites can share this origin, so keys carry our own path.
const PREFIX = `crux-screen:${ROOT.pathname}:`;

/** `null` is a deletion. */
const held = new Map<string, string | null>();

const ownKey = (key: string) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []);

export const isBlocked = () => attempt(() => localStorage.length) === undefined;
export const heldKeys = () => [...held.keys()];

export function keys(): string[] {
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  return [...new Set([...stored.flatMap(ownKey), ...held.keys()])];
}

export function read(key: string): string | null {
  return (
    (held.has(key) ? held.get(key) : attempt(() => localStorage.getItem(PREFIX + key))) ?? null
  );
}

export const readJson = (key: string): unknown => attempt(() => JSON.parse(read(key) ?? ""));

export function write(key: string, value: string | null): void {
  held.set(key, value);
  attempt(() => {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    held.delete(key);
  });
}

export function retryHeld(): void {
  for (const [key, value] of [...held]) write(key, value);
}

/** The key is empty when anything may have changed. */
export function onOutsideChange(listener: (key: string) => void): void {
  addEventListener("storage", ({ key }) => ownKey(key ?? PREFIX).forEach(listener));
  addEventListener("pageshow", ({ persisted }) => persisted && listener(""));
}

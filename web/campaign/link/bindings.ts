/**
 * Which cards a calculator's page is working with. They are named in the address's hash, which
 * outlasts edits, a reload and Back, but is no part of a preset or a copied link.
 */

/** The card that a save would update. */
export const EDITED = "card";
/** A card that has yet to be put in the first slot that takes it. */
export const TO_USE = "use";
export const slotKey = (slot: string) => `slot-${slot}`;

const bindings = () =>
  location.hash.includes("=")
    ? Object.fromEntries(new URLSearchParams(location.hash.slice(1)))
    : {};

export function writeHash(ids: Record<string, string | undefined>): string {
  const given = Object.entries(ids).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return given.length ? `#${new URLSearchParams(given)}` : "";
}

export const bound = (role: string): string | undefined => bindings()[role];

export function bind(role: string, id: string | undefined): void {
  if (bound(role) === id) return;
  const hash = writeHash({ ...bindings(), [role]: id });
  history.replaceState(history.state, "", location.pathname + location.search + hash);
  document.dispatchEvent(new Event("bound"));
}

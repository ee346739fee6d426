/** Values that last as long as the tab, or only until a reload if storage is blocked or full. */

import { ROOT } from "./dom";

/** Gives `undefined` instead of throwing. Merely touching blocked storage throws. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const cache = new Map<string, unknown>();

export function sessionValue<Value>(name: string) {
  // Other sites can share this origin, so keys carry our own path.
  const key = `crux-${name}:${ROOT.pathname}`;
  return {
    get(): Value | undefined {
      if (!cache.has(key))
        cache.set(
          key,
          attempt(() => JSON.parse(sessionStorage[key])),
        );
      return cache.get(key) as Value | undefined;
    },
    set(value: Value | undefined): void {
      cache.set(key, value);
      attempt(() => {
        // If the new value does not fit, the old one must not come back after a reload.
        sessionStorage.removeItem(key);
        if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
      });
    },
  };
}

/** Keeps an edited example for as long as its tab is open, since it has no address of its own. */

import type { Excerpt, Inputs } from "../python/protocol";
import { PYTHON_BUILD } from "../python/runtime";

interface Kept {
  inputs: Inputs;
  /** With this, the page is as it was left before Python has started. */
  excerpt?: Excerpt;
}

/** Storage can be blocked or full. An example then only lasts until its page is left. */
function attempt<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

export function keptExample(root: string, example: string) {
  const key = `crux-try:${new URL(root).pathname} ${example}`;
  return {
    read: () =>
      attempt((): Kept => {
        const { inputs, excerpt, build } = JSON.parse(sessionStorage.getItem(key) ?? "");
        return build === PYTHON_BUILD ? { inputs, excerpt } : { inputs };
      }),
    write(inputs: Inputs, excerpt?: Excerpt): void {
      const json = JSON.stringify({ inputs, excerpt, build: PYTHON_BUILD });
      attempt(() => sessionStorage.setItem(key, json));
    },
    forget: () => attempt(() => sessionStorage.removeItem(key)),
  };
}

/** Decides when an example in a rule should start Python, so that reading never waits for it. */

import { runtime } from "../python/runtime";

const NEAR = "100% 0px";
const LONGEST_WAIT_FOR_IDLE_MS = 200;

/** Python is a large download until the site has been saved. */
function isTooCostly(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  const isSaved = document.documentElement.dataset.offline === "ready";
  return Boolean(connection?.saveData) && !isSaved && runtime.status.phase === "idle";
}

function whenIdle(act: () => void): void {
  if (document.readyState !== "complete") {
    addEventListener("load", () => whenIdle(act), { once: true });
  } else if (typeof requestIdleCallback === "function") {
    requestIdleCallback(act, { timeout: LONGEST_WAIT_FOR_IDLE_MS });
  } else {
    // Safari has no idle callbacks.
    setTimeout(act);
  }
}

export function whenWorthWaking(example: Element, wake: () => void, signal: AbortSignal): void {
  let isNear = false;
  const consider = () => {
    if (!isNear || isTooCostly()) return;
    stop();
    whenIdle(() => signal.aborted || wake());
  };
  const nearness = new IntersectionObserver(
    (changes) => {
      isNear = changes.at(-1)?.isIntersecting ?? false;
      consider();
    },
    { rootMargin: NEAR },
  );
  const saving = new MutationObserver(consider);
  const stop = () => {
    nearness.disconnect();
    saving.disconnect();
  };
  nearness.observe(example);
  saving.observe(document.documentElement, { attributeFilter: ["data-offline"] });
  signal.addEventListener("abort", stop);
}

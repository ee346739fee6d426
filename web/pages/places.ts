/** Where the reader was in each entry of the history: how far down, and with which folds open. */

import { sessionValue } from "../ui/session";

interface Place {
  scroll: number;
  folds: Record<string, boolean>;
}

const MOST_KEPT = 100;

const saved = sessionValue<[number, Place][]>("places");
const places = new Map(saved.get());

/** By name, since a calculator's folds come and go with its answer. */
function folds(): Map<string, HTMLDetailsElement> {
  const named = new Map<string, HTMLDetailsElement>();
  for (const fold of document.querySelectorAll<HTMLDetailsElement>(".page details")) {
    let name = fold.firstElementChild?.textContent ?? "";
    while (named.has(name)) name += "+";
    named.set(name, fold);
  }
  return named;
}

export function keepPlace(entry: number, scroll = scrollY): void {
  const open = [...folds()].map(([name, fold]) => [name, fold.open]);
  places.delete(entry);
  places.set(entry, { scroll, folds: Object.fromEntries(open) });
  saved.set([...places].slice(-MOST_KEPT));
}

export const hasPlace = (entry: number) => places.has(entry);

/** Answers and cards arrive late, so the place is held as the page grows, until the reader acts. */
export function returnToPlace(entry: number): void {
  const place = places.get(entry);
  if (!place) return;
  const page = document.querySelector(".page") as HTMLElement;
  let reached = { scroll: 0, height: 0 };
  const restore = () => {
    for (const [name, fold] of folds()) fold.open = place.folds[name] ?? fold.open;
    scrollTo(0, place.scroll);
    reached = { scroll: scrollY, height: page.offsetHeight };
  };
  restore();

  const holding = new AbortController();
  const { signal } = holding;
  const hasGrown = () => page.offsetHeight !== reached.height;
  // Opening a fold inside the observer's own call would be reported as an endless loop.
  const growth = new ResizeObserver(() =>
    requestAnimationFrame(() => !signal.aborted && hasGrown() && restore()),
  );
  growth.observe(page);
  const release = () => {
    holding.abort();
    growth.disconnect();
  };
  for (const act of ["page", "input", "pointerdown", "click", "wheel", "keydown"]) {
    document.addEventListener(act, release, { signal, passive: true, capture: true });
  }
  // Dragging a scroll bar sends none of those.
  addEventListener("scroll", () => hasGrown() || scrollY === reached.scroll || release(), {
    signal,
  });
}

/** The ways into search, which are a button, a key and `?q=`, and the way out to a result. */

import { navigate, onPage, replaceQuery } from "../pages/router";
import { onClick } from "../ui/dom";
import type { Hit } from "./engine";
import { clearHighlights, highlight } from "./highlight";
import { Panel, type Place } from "./panel";

let panel: Panel | undefined;

const linkedQuery = () => new URLSearchParams(location.search).get("q") ?? undefined;

/** Sets or removes `q`, and leaves a calculator's inputs as they are written. */
function linkQuery(query?: string): void {
  const parts = location.search.split(/^\?|&/).filter((part) => part && !/^q(=|$)/.test(part));
  if (query !== undefined) parts.push(`${new URLSearchParams({ q: query })}`);
  replaceQuery(parts.length ? `?${parts.join("&")}` : "");
}

async function leave(url: URL, place: Place, hit?: Hit): Promise<void> {
  // Back then opens search as it was.
  linkQuery(place.query);
  history.replaceState({ ...history.state, search: place }, "");
  await navigate(url);
  if (hit && location.href === url.href) highlight(hit);
}

function thePanel(): Panel {
  panel ??= new Panel({
    leave,
    dismiss: () => linkedQuery() !== undefined && linkQuery(),
    reload(query) {
      linkQuery(query);
      location.reload();
    },
  });
  return panel;
}

function isShortcut({ key, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return (key === "k" || key === "K") && !altKey && !shiftKey;
  return key === "/" && !(target as Element).closest("input, textarea, select");
}

export function startSearch(): void {
  onClick("[data-search-open]", () => thePanel().open());
  addEventListener("keydown", (event) => {
    if (!isShortcut(event)) return;
    event.preventDefault();
    thePanel().open();
  });
  addEventListener("popstate", () => linkedQuery() === undefined && panel?.close());
  onPage(() => {
    clearHighlights();
    panel?.arriveIn(document.querySelector<HTMLElement>(".page")?.dataset.game ?? "site");
    const query = linkedQuery();
    const place: Place | undefined = history.state?.search;
    if (place && place.query === query) void thePanel().reopen(place);
    else if (query !== undefined) thePanel().open(query);
  });
}

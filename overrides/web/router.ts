/** Moves between pages without a reload, so that Python keeps running. */

import { anchorLinks, fetchPage, isModified, onClick, ROOT } from "./dom";

const CONTAINER = "[data-md-component=container]";
// Safari throws past 100 changes of address in 30 seconds.
const BURST = 40;
const REFILL_MS = 500;

let shown = "";
let latestVisit = 0;
let pendingQuery: string | undefined;
let changesLeft = BURST;

const place = (url: URL | Location) => url.pathname + url.search;
const scriptName = (page: Document) =>
  page.querySelector("script[type=module]")?.getAttribute("src")?.split("/").pop();

/** Calls back now, and after each move to another page or anchor. */
export function onPage(callback: () => void): void {
  document.addEventListener("page", callback);
  callback();
}

/** Changes the address's query, without making an entry in the history. */
export function replaceQuery(query: string): void {
  pendingQuery = query;
  if (changesLeft === 0) return;
  changesLeft--;
  flushQuery();
  setTimeout(
    () => {
      changesLeft++;
      if (pendingQuery !== undefined) replaceQuery(pendingQuery);
    },
    (BURST - changesLeft) * REFILL_MS,
  );
}

function flushQuery(): void {
  if (pendingQuery === undefined) return;
  history.replaceState(history.state, "", location.pathname + pendingQuery + location.hash);
  pendingQuery = undefined;
  shown = place(location);
}

function rememberPlace(): void {
  flushQuery();
  history.replaceState({ scroll: scrollY }, "");
}

export async function navigate(url: URL): Promise<void> {
  rememberPlace();
  const stays = url.hash && place(url) === shown;
  await visit(url, stays, () => {
    if (url.href !== location.href) history.pushState(null, "", url);
  });
}

async function visit(url: URL, stays: unknown, commit: () => void, scroll?: number): Promise<void> {
  const thisVisit = ++latestVisit;
  const page = stays ? document : await fetchPage(url).catch(() => undefined);
  if (thisVisit !== latestVisit) return;
  // A page from another release needs its own script and its own Python.
  if (!page || scriptName(page) !== scriptName(document)) {
    if (url.href === location.href) location.reload();
    else location.assign(url);
    return;
  }
  commit();
  pendingQuery = undefined;
  shown = place(url);
  if (page !== document) {
    document.title = page.title;
    const container = document.adoptNode(page.querySelector(CONTAINER) as Element);
    document.querySelector(CONTAINER)?.replaceWith(container);
  }
  arrive(url, scroll);
  document.dispatchEvent(new Event("page"));
}

function arrive(url: URL, scroll: number | undefined): void {
  const anchor = document.getElementById(decodeURIComponent(url.hash.slice(1)));
  const start = anchor ?? document.querySelector("h1");
  start?.setAttribute("tabindex", "-1");
  start?.focus({ preventScroll: true });
  if (anchor && scroll === undefined) anchor.scrollIntoView();
  else scrollTo(0, scroll ?? 0);
}

export function startRouter(): void {
  shown = place(location);
  anchorLinks(document, location.href, 'head > link, .masthead a:not([href^="#"])');

  onClick("a[href]:not([download], [target])", (link, event) => {
    const url = new URL((link as HTMLAnchorElement).href);
    if (isModified(event) || !url.href.startsWith(ROOT.href) || !url.pathname.endsWith("/")) return;
    event.preventDefault();
    // Typing may have changed the query since this link to an anchor was resolved.
    flushQuery();
    document.querySelector<HTMLElement>(".menu:popover-open")?.hidePopover();
    void navigate(new URL((link as HTMLAnchorElement).href));
  });

  addEventListener("popstate", ({ state }) => {
    const url = new URL(location.href);
    pendingQuery = undefined;
    void visit(url, place(url) === shown, () => {}, state?.scroll);
  });
  addEventListener("pagehide", flushQuery);
  document.addEventListener("query", (event) => replaceQuery((event as CustomEvent).detail));
}

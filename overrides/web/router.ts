/** Moves between pages without a reload, so that Python keeps running. */

import { anchorLinks, fetchPage, isModified, onClick, ROOT } from "./dom";

const CONTAINER = "[data-md-component=container]";
// Safari throws past 100 changes of address in 30 seconds, so after a burst they are spaced out.
const BURST = 30;
const SPACING_MS = 600;

let shown = "";
let latestVisit = 0;
let pendingQuery: string | undefined;
let queryTimer = 0;
let lastDue = -Infinity;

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
  flushQuerySoon();
}

function flushQuerySoon(): void {
  if (pendingQuery === undefined) return;
  const now = performance.now();
  const due = Math.max(lastDue, now - BURST * SPACING_MS) + SPACING_MS;
  clearTimeout(queryTimer);
  if (due > now) {
    queryTimer = window.setTimeout(flushQuerySoon, due - now);
  } else {
    lastDue = due;
    flushQuery();
  }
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
  const stays = Boolean(url.hash) && place(url) === shown;
  await visit(url, stays, () => {
    if (url.href !== location.href) history.pushState(null, "", url);
  });
}

async function visit(url: URL, stays: boolean, commit: () => void, scroll?: number): Promise<void> {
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
  if (scroll !== undefined) scrollOnceSettled(scroll);
}

/** A calculator arrives holding its example, so the old place may exist only once it has answered. */
function scrollOnceSettled(scroll: number): void {
  const waiting = new AbortController();
  const { signal } = waiting;
  document.addEventListener("settled", () => scrollTo(0, scroll), { signal });
  for (const end of ["settled", "page", "query", "pointerdown", "wheel", "keydown"]) {
    document.addEventListener(end, () => waiting.abort(), { signal, passive: true });
  }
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
  // Not the style sheets: they are loaded already, and the whole page would be styled again.
  const lasting = 'link[rel$="icon"], link[rel="manifest"], .masthead a:not([href^="#"])';
  anchorLinks(document, location.href, lasting);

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
  document.addEventListener("query", (event) => {
    pendingQuery = (event as CustomEvent).detail;
  });
  document.addEventListener("settled", flushQuerySoon);
}

/** Moves between pages without a reload, so that Python keeps running. */

import { houseRulesOf } from "../python/runtime";
import {
  anchorIn,
  anchorLinks,
  fetchPage,
  isModified,
  isSitePage,
  NoSuchPage,
  onClick,
} from "../ui/dom";
import { toast, whileLoading } from "../ui/toast";
import { hasPlace, keepPlace, returnToPlace } from "./places";

/** What differs from page to page. A phone's share sheet reads the last two. */
const SWAPPED = [
  "[data-md-component=container]",
  ".brand small",
  "link[rel=canonical]",
  "meta[name=description]",
];
// Safari throws past 100 changes of address in 30 seconds, so after a burst they are spaced out.
const BURST = 30;
const SPACING_MS = 600;

let shown = "";
/** The entry of the history that is on show. Later entries have larger numbers. */
let entry = 0;
/** Whether that is a spare entry for the same page, which `catchBack` made. */
let isSpare = false;
let scrolledTo = 0;
let visit = new AbortController();
let pendingAddress: string | undefined;
let addressTimer = 0;
let lastDue = -Infinity;

const place = (url: URL | Location) => url.pathname + url.search;
const scriptName = (page: Document) =>
  page.querySelector("script[type=module]")?.getAttribute("src")?.split("/").pop();
const isThisRelease = (page: Document) =>
  scriptName(page) === scriptName(document) && houseRulesOf(page) === houseRulesOf(document);

/** Calls back now, and after each move to another page or anchor. */
export function onPage(callback: () => void): void {
  document.addEventListener("page", callback);
  callback();
}

/** Changes the address's query, without making an entry in the history. */
export function replaceQuery(query: string): void {
  holdAddress(query);
  flushAddressSoon();
}

/** The same, but not until `flushAddressSoon`: the browser's work on it would compete with Python's. */
export function holdAddress(query: string, hash = location.hash): void {
  // After Back, the address is already the next page's, while this one may still be answering.
  if (place(location) === shown) pendingAddress = query + hash;
}

export function flushAddressSoon(): void {
  if (pendingAddress === undefined) return;
  const now = performance.now();
  const due = Math.max(lastDue, now - BURST * SPACING_MS) + SPACING_MS;
  clearTimeout(addressTimer);
  if (due > now) {
    addressTimer = window.setTimeout(flushAddressSoon, due - now);
  } else {
    lastDue = due;
    flushAddress();
  }
}

function flushAddress(): void {
  if (pendingAddress === undefined) return;
  history.replaceState(history.state, "", location.pathname + pendingAddress);
  pendingAddress = undefined;
  shown = place(location);
}

/** The number of the entry that the browser is at, which it gets when it is first seen. */
function currentEntry(): number {
  if (!history.state?.entry) {
    history.replaceState({ ...history.state, entry: Math.max(Date.now(), entry + 1) }, "");
  }
  return history.state.entry;
}

export async function navigate(url: URL): Promise<void> {
  flushAddress();
  const page = await load(url, Boolean(url.hash) && place(url) === shown);
  if (page === null) sayUnreachable(() => navigate(url));
  if (!page) return;
  flushAddress();
  keepPlace(entry);
  if (url.href !== location.href) history.pushState(null, "", url);
  show(page, url);
}

/** Back then closes a dialog, and stays on the page. With none open, it passes through. */
export function catchBack(): void {
  if (isSpare) return;
  flushAddress();
  history.pushState({ ...history.state, spare: true }, "");
  isSpare = true;
}

async function traverse(): Promise<void> {
  const url = new URL(location.href);
  if (history.state?.entry === entry && Boolean(history.state.spare) !== isSpare) {
    isSpare = !isSpare;
    if (!document.querySelector("dialog[open]")) history.go(isSpare ? 1 : -1);
    return;
  }
  // For an anchor typed into the address bar, the browser has jumped already.
  const leftAt = history.state?.entry ? undefined : scrolledTo;
  const target = currentEntry();
  pendingAddress = undefined;
  // As in a browser's own Back, any copy that it still has will do.
  const page = await load(url, place(url) === shown, "force-cache");
  if (page === null) {
    // The address goes back to the page on show.
    const step = Math.sign(target - entry);
    document.addEventListener("page", () => sayUnreachable(() => history.go(step)), { once: true });
    history.go(-step);
  }
  if (!page) return;
  keepPlace(entry, leftAt);
  show(page, url, hasPlace(target));
}

function sayUnreachable(act: () => void): void {
  toast("That page could not be loaded. Check your connection.", { label: "Retry", act });
}

/** The page to show. `null` if there is no connection, and nothing if this visit is over. */
async function load(
  url: URL,
  stays: boolean,
  cache: RequestCache = "default",
): Promise<Document | null | undefined> {
  visit.abort();
  if (stays) return document;
  visit = new AbortController();
  const { signal } = visit;
  try {
    const page = await whileLoading(fetchPage(url, { signal, cache }));
    if (signal.aborted) return;
    // A page from another release needs its own script and its own Python.
    if (isThisRelease(page)) return page;
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof NoSuchPage)) return null;
  }
  if (url.href === location.href) location.reload();
  else location.assign(url);
}

function show(page: Document, url: URL, returning = false): void {
  entry = currentEntry();
  isSpare = Boolean(history.state.spare);
  shown = place(url);
  const isNew = page !== document;
  if (isNew) {
    document.title = page.title;
    for (const part of SWAPPED) {
      const fresh = page.querySelector(part);
      if (fresh) document.querySelector(part)?.replaceWith(document.adoptNode(fresh));
    }
  }
  const anchor = anchorIn(document, url);
  const start = anchor ?? document.querySelector("h1");
  start?.setAttribute("tabindex", "-1");
  start?.focus({ preventScroll: true });
  if (anchor && !returning) reveal(anchor);
  else if (!returning) scrollTo(0, 0);
  document.dispatchEvent(new Event("page"));
  if (isNew) tellOwnersScripts();
  if (returning) returnToPlace(entry);
}

function reveal(anchor: Element): void {
  const foldAround = (inner: Element) => inner.parentElement?.closest("details");
  for (let fold = foldAround(anchor); fold; fold = foldAround(fold)) fold.open = true;
  anchor.scrollIntoView();
}

/** The manual promises this event to `extra_javascript`. */
function tellOwnersScripts(): void {
  document.dispatchEvent(new Event("crux:page"));
}

export function startRouter(): void {
  shown = place(location);
  entry = currentEntry();
  isSpare = Boolean(history.state.spare);
  // The browser would scroll before the page that it remembers had been swapped in.
  history.scrollRestoration = "manual";
  // Not the style sheets: they are loaded already, and the whole page would be styled again.
  const lasting = 'link[rel$="icon"], link[rel="manifest"], .masthead a:not([href^="#"])';
  anchorLinks(document, location.href, lasting);

  onClick("a[href]:not([download], [target])", (link, event) => {
    const target = () => new URL(link.getAttribute("href") as string, location.href);
    if (isModified(event) || !isSitePage(target())) return;
    event.preventDefault();
    // Typing may have changed the query, which a link to an anchor takes along.
    flushAddress();
    void navigate(target());
  });

  addEventListener("popstate", traverse);
  addEventListener("scroll", () => {
    scrolledTo = scrollY;
  });
  const leave = () => {
    flushAddress();
    keepPlace(entry);
  };
  addEventListener("pagehide", leave);
  // A phone may discard a hidden tab without another word.
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  // By then every script has run, ours and the owner's.
  document.addEventListener("DOMContentLoaded", () => {
    tellOwnersScripts();
    returnToPlace(entry);
  });
}

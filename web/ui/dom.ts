/** Small helpers for building and listening to the page. */

/** The site's root. Every script is in assets/app/. */
export const ROOT = new URL("../../", import.meta.url);

type Child = Node | string | false | undefined;
type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<
  Omit<HTMLElementTagNameMap[Tag], "dataset">
> & { dataset?: Record<string, string> };

/** Strings become text nodes, so nothing that a user wrote is ever read as HTML. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  { dataset, ...properties }: Properties<Tag> = {} as Properties<Tag>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  Object.assign(element.dataset, dataset);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(label: string, onclick: () => void, style = ""): HTMLButtonElement {
  return make("button", { type: "button", className: `button ${style}`, onclick }, label);
}

/** Handles clicks on whatever matches, on this page or any that is swapped in later. */
export function onClick(
  selector: string,
  handle: (target: HTMLElement, event: MouseEvent) => void,
): void {
  document.addEventListener("click", (event) => {
    const target = (event.target as Element).closest?.<HTMLElement>(selector);
    if (target && !event.defaultPrevented) handle(target, event);
  });
}

/** Whether a click on a link asks for a new tab, a download or the like. */
export function isModified(event: MouseEvent): boolean {
  return event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
}

/** The server answered, and has no such page. Any other failure is the connection's. */
export class NoSuchPage extends Error {}

/** One of the site's pages. Its links are relative to `url`. */
export async function fetchPage(url: URL, options?: RequestInit): Promise<Document> {
  const response = await fetch(new URL(url.pathname, url), options);
  if (response.status === 404) throw new NoSuchPage(url.pathname);
  if (!response.ok) throw new Error(`${url.pathname} gave status ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

export function isSitePage(url: URL): boolean {
  return url.href.startsWith(ROOT.href) && url.pathname.endsWith("/");
}

/** What an address's fragment names in a page. */
export function anchorIn(page: Document, { hash }: URL): HTMLElement | null {
  const id = hash.slice(1);
  try {
    return page.getElementById(id) ?? page.getElementById(decodeURIComponent(id));
  } catch {
    // A stray percent sign.
    return null;
  }
}

/** Makes links work wherever their element goes, and whatever the address becomes. */
export function anchorLinks(within: ParentNode, base: URL | string, selector = "a[href]"): void {
  for (const link of within.querySelectorAll(selector)) {
    link.setAttribute("href", new URL(link.getAttribute("href") as string, base).href);
  }
}

/** Python's own random state would repeat after a snapshot, so seeds come from the browser. */
export function freshSeed(): number {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return random % 1_000_000_000;
}

export const randomText = () => [freshSeed(), freshSeed()].map((it) => it.toString(36)).join("");

const ID_START = randomText();
let idsMade = 0;

/** The ids of one visit start alike, so that a history takes little room in a QR code. */
export const randomId = () => ID_START + (idsMade++).toString(36).padStart(2, "0");

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A task queued from an animation frame runs once that frame has been painted. */
export const painted = () =>
  new Promise<void>((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

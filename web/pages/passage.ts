/** Cuts one section out of a page, to be read somewhere else. */

import { anchorIn, anchorLinks } from "../ui/dom";

const HEADING = "h1, h2, h3, h4, h5, h6";
const BELONGS_TO_ITS_PAGE = ".pin, .share, .aliases, .letters, crux-calculator";

/** A heading may be wrapped, along with its buttons. */
const blockOf = (heading: Element) =>
  heading.closest(".page-head") ?? heading.closest(".pinnable") ?? heading;

function levelOf(block: Element): number {
  const heading = block.matches(".pinnable") ? block.querySelector(HEADING) : block;
  return heading?.matches(HEADING) ? Number(heading.tagName[1]) : Infinity;
}

/** The blocks under a heading. Under the page's title, that is all of them. */
export function blocksUnder(heading: Element): Element[] {
  const level = levelOf(heading);
  const blocks: Element[] = [];
  let block = blockOf(heading).nextElementSibling;
  for (; block && (level === 1 || levelOf(block) > level); block = block.nextElementSibling) {
    if (!block.matches(".aliases")) blocks.push(block);
  }
  return blocks;
}

export interface Passage {
  title: string;
  /** Such as "Fantasy Crux · Mass Combat". */
  origin: string;
  game: string | undefined;
  text: DocumentFragment;
}

/** The section of `page` that `url` names, unless it has gone. */
export function passageOf(page: Document, url: URL): Passage | undefined {
  const title = page.querySelector("h1");
  const heading = url.hash ? anchorIn(page, url) : title;
  if (!heading?.matches(HEADING)) return undefined;

  const text = new DocumentFragment();
  text.append(...blocksUnder(heading).map((block) => block.cloneNode(true)));
  for (const part of text.querySelectorAll(BELONGS_TO_ITS_PAGE)) part.remove();
  for (const named of text.querySelectorAll("[id]")) named.removeAttribute("id");
  anchorLinks(text, url);
  for (const media of text.querySelectorAll("[src]")) {
    media.setAttribute("src", new URL(media.getAttribute("src") as string, url).href);
  }

  const gameName = heading.dataset.gameName ?? page.querySelector(".page-head .game")?.textContent;
  const pageName = heading === title ? "" : (title?.textContent ?? "");
  const origin = gameName && !pageName.includes(gameName) ? [gameName, pageName] : [pageName];
  return {
    title: heading.textContent ?? "",
    origin: origin.filter(Boolean).join(" · "),
    game: heading.closest<HTMLElement>("[data-game]")?.dataset.game,
    text,
  };
}

/** A pinned rule's text, taken from its page so that it is never out of date. */

import { anchorLinks, fetchPage } from "../dom";

const levelOf = (block: Element) => Number(block.querySelector("h2, h3")?.tagName[1] ?? 9);

/** The blocks under one heading, or those of the whole page. */
export function sectionOf(page: Document, anchor: string): Element[] {
  const start = anchor
    ? page.getElementById(anchor)?.parentElement
    : page.querySelector(".page-head");
  const level = anchor && start ? levelOf(start) : 0;
  const blocks: Element[] = [];
  let block = start?.nextElementSibling;
  for (; block && levelOf(block) > level; block = block.nextElementSibling) {
    if (!block.matches(".aliases")) blocks.push(block);
  }
  return blocks;
}

export async function ruleText(address: string): Promise<DocumentFragment | string> {
  const url = new URL(address);
  const page = await fetchPage(url).catch(() => undefined);
  if (!page) return "The page could not be loaded.";
  const text = new DocumentFragment();
  text.append(...sectionOf(page, url.hash.slice(1)));
  if (!text.hasChildNodes()) return "This section has moved. Tap its name to open the page.";
  for (const pin of text.querySelectorAll(".pin")) pin.remove();
  for (const named of text.querySelectorAll("[id]")) named.removeAttribute("id");
  anchorLinks(text, url);
  return text;
}

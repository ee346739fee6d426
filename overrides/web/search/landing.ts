/** Highlights the matched words in the section that a result led to. */

import type { Hit } from "./engine";
import { withMarks } from "./results";

const HEADING = "h2[id], h3[id], h4[id]";
const NOT_SEARCHED = "crux-calculator, crux-screen, nav, .actions, .try, .page-links, .a-to-z";
const ARTICLE = ".page > article";

export function clearHighlights(): void {
  for (const mark of document.querySelectorAll(`${ARTICLE} mark`)) {
    const parent = mark.parentNode;
    mark.replaceWith(...mark.childNodes);
    parent?.normalize();
  }
}

/** The text from a heading, or from the top of the page, up to the next heading. */
function textFrom(start: Element): Text[] {
  const walker = document.createTreeWalker(document.querySelector(ARTICLE) as Element);
  walker.currentNode = start;
  const texts = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Element && node.matches(HEADING)) break;
    if (node instanceof Text && !node.parentElement?.closest(NOT_SEARCHED)) texts.push(node);
  }
  return texts;
}

export function highlight({ section, foundByName, matcher }: Hit): void {
  const start = document.getElementById(section.address.split("#")[1] ?? "top-of-page");
  if (!start) return;
  const blocks = new Set<HTMLElement>();
  for (const text of textFrom(start)) {
    const pieces = matcher.mark(text.data);
    if (pieces.length === 1) continue;
    const block = text.parentElement?.closest<HTMLElement>("tr, li, p, pre");
    if (block) blocks.add(block);
    text.replaceWith(...withMarks(pieces));
  }
  if (foundByName) return;

  const mark = matcher.best([...blocks], (block) => block.textContent)?.querySelector("mark");
  if (!mark) return;
  // The heading stays in view when there is room for both.
  const low = mark.getBoundingClientRect().bottom > innerHeight * 0.7;
  mark.scrollIntoView({ block: low ? "center" : "nearest", inline: "nearest" });
}

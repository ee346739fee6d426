/** Highlights the matched words in the section that a result led to. */

import type { Hit } from "./engine";
import { withMarks } from "./results";

const HEADING = ":is(h1, h2, h3, h4, h5, h6)[id]";
const NOT_SEARCHED = `crux-calculator, crux-screen, crux-sheet, nav, .actions, .page-links, .a-to-z, style, script,
  crux-try :is(select, textarea, .fields, [data-result], [data-part=reset], [data-part=foot], [data-part=shown])`;
const ARTICLE = ".page > article";

export function clearHighlights(): void {
  for (const mark of document.querySelectorAll(`${ARTICLE} mark.found`)) {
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

/** Opens the folds and content tabs that hold an element. Says whether there were any. */
function reveal(element: Element): boolean {
  for (let box = element.parentElement; box; box = box.parentElement) {
    if (box instanceof HTMLDetailsElement) box.open = true;
    if (!box.matches(".tabbed-block")) continue;
    const place = [...(box.parentElement as Element).children].indexOf(box);
    const tabs = box.closest(".tabbed-set")?.querySelectorAll<HTMLInputElement>(":scope > input");
    if (tabs?.[place]) tabs[place].checked = true;
  }
  return element.closest("details, .tabbed-block") !== null;
}

export function highlight({ section, foundByName, matcher }: Hit): void {
  const start = document.getElementById(section.address.split("#")[1] ?? "top-of-page");
  if (!start || section.kind === "card") return;
  if (reveal(start)) start.scrollIntoView();
  const blocks = new Set<HTMLElement>();
  for (const text of textFrom(start)) {
    const pieces = matcher.mark(text.data);
    if (pieces.length === 1) continue;
    const block = text.parentElement?.closest<HTMLElement>("tr, li, p, pre, dd, dt, div");
    if (block) blocks.add(block);
    text.replaceWith(...withMarks(pieces));
  }
  if (foundByName) return;

  const mark = matcher.best([...blocks], (block) => block.textContent)?.querySelector("mark.found");
  if (!mark) return;
  reveal(mark);
  // The heading stays in view when there is room for both.
  const low = mark.getBoundingClientRect().bottom > innerHeight * 0.7;
  mark.scrollIntoView({ block: low ? "center" : "nearest", inline: "nearest" });
}

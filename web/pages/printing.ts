/** Prints the page, or where a browser will not, hands it over as a file that another app can. */

import { anchorLinks, make } from "../ui/dom";
import { save } from "../ui/files";
import { toast } from "../ui/toast";

const PATIENCE_MS = 1500;

/** The page as it stands, with its folds open and its styles inside it. */
function pageAsFile(): File {
  const page = document.querySelector(".page")?.cloneNode(true) as HTMLElement;
  for (const fold of page.querySelectorAll("details")) fold.open = true;
  for (const part of page.querySelectorAll("dialog, script, form, .needs-script:is(button, p)")) {
    part.remove();
  }
  for (const box of page.querySelectorAll("input")) box.defaultValue = box.value;
  anchorLinks(page, location.href);
  const ours = [...document.styleSheets].filter(({ href }) => href?.startsWith(location.origin));
  const styles = ours.flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText));
  const head = [make("title", {}, document.title), make("style", {}, styles.join("\n"))];
  const html = [
    '<!doctype html><html lang="en" data-script="on" data-theme="light"><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width">',
    ...[...head, page].map(({ outerHTML }) => outerHTML),
  ];
  const name = document
    .querySelector("h1")
    ?.textContent?.replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
  return new File(html, `${name}.html`, { type: "text/html" });
}

/** In a Home Screen app or a chat app's browser, print() may be missing or do nothing. */
export function printPage(): void {
  const offerFile = setTimeout(() => {
    const act = () => void save(pageAsFile());
    toast("If nothing opened, save the page and print it from there.", { label: "Save page", act });
  }, PATIENCE_MS);
  addEventListener("beforeprint", () => clearTimeout(offerFile), { once: true });
  window.print?.();
}

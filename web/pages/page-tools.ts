/** The small buttons that any page may have: the menu, copy, share, print, and light or dark. */

import { anchorIn, make, onClick, ROOT } from "../ui/dom";
import { attempt } from "../ui/session";
import { toast } from "../ui/toast";
import { startMenu } from "./menu";
import { printPage } from "./printing";

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A laptop serving the table over plain HTTP has no Clipboard API.
    const focused = document.activeElement as HTMLElement | null;
    const box = make("textarea", { value: text, readOnly: true });
    box.style.cssText = "position:fixed;top:0;opacity:0";
    // Everything outside an open dialog is inert.
    (focused?.closest("dialog") ?? document.body).append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    focused?.focus();
    return copied;
  }
}

async function copyAndSay(text: string, done: string): Promise<void> {
  toast((await copy(text)) ? done : "This browser would not copy it.");
}

/** A phone has its share sheet. With a mouse, a copied link is quicker. */
async function shareSection({ dataset }: HTMLElement): Promise<void> {
  const url = new URL(location.pathname, location.href);
  url.hash = dataset.share as string;
  const heading = anchorIn(document, url)?.textContent;
  const title = heading ? `${heading} · ${document.title}` : document.title;
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share({ title, url: url.href });
    } catch (error) {
      // The reader closed the sheet, or tapped again while it was opening.
      if (["AbortError", "InvalidStateError"].includes((error as Error).name)) return;
    }
  }
  await copyAndSay(url.href, "Link copied");
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (dataset.theme || device) === "dark" ? "light" : "dark";
  // Choosing what the device already asks for goes back to following the device.
  dataset.theme = next === device ? "" : next;
  // With storage blocked, the choice lasts until the next reload.
  attempt(() => localStorage.setItem(`crux-theme:${ROOT.pathname}`, dataset.theme ?? ""));
}

/** Paper has nothing to tap. A chart prints as itself, without the table under it. */
function unfoldForPrint(): void {
  const folds = document.querySelectorAll("article details:not([open], .chart + *)");
  const setOpen = (open: boolean) => {
    for (const fold of folds) fold.toggleAttribute("open", open);
  };
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
}

export function startPageTools(): void {
  addEventListener("beforeprint", unfoldForPrint);
  onClick("[data-copy]", ({ dataset }) => copyAndSay(dataset.copy as string, "Copied"));
  onClick("[data-share]", shareSection);
  onClick("[data-print]", printPage);
  startMenu();
  onClick("[data-theme-switch]", switchTheme);
}

/** The small buttons that any page may have: copy, print, and light or dark. */

import { make, onClick } from "./dom";
import { toast } from "./toast";

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A laptop serving the table over plain HTTP has no Clipboard API.
    const focused = document.activeElement as HTMLElement | null;
    const box = make("textarea", { value: text, readOnly: true });
    box.style.cssText = "position:fixed;top:0;opacity:0";
    document.body.append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    focused?.focus();
    return copied;
  }
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (dataset.theme || device) === "dark" ? "light" : "dark";
  // Choosing what the device already asks for goes back to following the device.
  dataset.theme = next === device ? "" : next;
  try {
    localStorage.setItem("crux-theme", dataset.theme);
  } catch {
    // The choice then lasts until the next reload.
  }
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
  onClick("[data-copy]", async ({ dataset }) => {
    toast((await copy(dataset.copy as string)) ? "Copied" : "This browser would not copy it.");
  });
  onClick("[data-print]", () => print());
  onClick("[data-theme-switch]", switchTheme);
}

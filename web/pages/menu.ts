/** The menu is a popover, so that it works without JavaScript. Older browsers have none. */

import { onClick } from "../ui/dom";

const HAS_POPOVERS = "popover" in HTMLElement.prototype;

const menu = () => document.querySelector(".menu") as HTMLElement;

function closeMenu(): void {
  if (HAS_POPOVERS) menu().togglePopover(false);
  else menu().classList.remove("open");
}

export function startMenu(): void {
  document.addEventListener("click", ({ target }) => {
    if ((target as Element).closest?.(".menu a, .masthead > :not([popovertarget])")) closeMenu();
  });
  addEventListener("popstate", closeMenu);
  if (HAS_POPOVERS) return;
  onClick(".masthead-menu, .scrim", () => menu().classList.toggle("open"));
  addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
}

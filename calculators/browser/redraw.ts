/** Puts a new answer in place of the last, without losing the reader's place. */

import { patch } from "./patch";

const titleOf = (fold: Element) => fold.getAttribute("data-title");
const nameOf = (button: Element) => button.ariaLabel ?? button.textContent;

/** Open folds stay open, and the focus stays with its button. */
export function redraw(region: HTMLElement, html: string): void {
  const open = [...region.querySelectorAll("details[open]")].map(titleOf);
  const focused = region.querySelector("button:focus");
  const name = focused && nameOf(focused);
  patch(region, html);
  for (const fold of region.querySelectorAll("details")) {
    fold.toggleAttribute("open", open.includes(titleOf(fold)));
  }

  if (!focused || (focused.isConnected && nameOf(focused) === name)) return;
  const buttons = [...region.querySelectorAll("button")];
  const successor = buttons.find((button) => nameOf(button) === name);
  (successor ?? buttons.find((button) => button === focused) ?? buttons[0])?.focus({
    preventScroll: true,
  });
}

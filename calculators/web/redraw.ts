/** Puts a new answer in place of the last, changing only what differs. */

import morphdom from "morphdom";

const titleOf = (fold: Element) => fold.getAttribute("data-title");
const nameOf = (button: Element) => button.ariaLabel ?? button.textContent;

/** Open folds stay open, and the focus stays with its button. */
export function redraw(region: HTMLElement, html: string): void {
  const open = [...region.querySelectorAll("details[open]")].map(titleOf);
  const fresh = region.cloneNode() as HTMLElement;
  fresh.innerHTML = html;
  for (const fold of fresh.querySelectorAll("details")) fold.open = open.includes(titleOf(fold));

  const focused = region.querySelector("button:focus");
  const name = focused && nameOf(focused);
  morphdom(region, fresh, { onBeforeElUpdated: (from, to) => !from.isEqualNode(to) });
  if (!focused || (focused.isConnected && nameOf(focused) === name)) return;
  const buttons = [...region.querySelectorAll("button")];
  const successor = buttons.find((button) => nameOf(button) === name);
  (successor ?? buttons.find((button) => button === focused) ?? buttons[0])?.focus({
    preventScroll: true,
  });
}

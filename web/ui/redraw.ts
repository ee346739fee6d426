/** Puts a new answer in place of the last, without losing the reader's place. */

import { Idiomorph } from "idiomorph";

const titleOf = (fold: Element) => fold.getAttribute("data-title");
const nameOf = (button: Element) => button.ariaLabel ?? button.textContent;

/** Open folds stay open, and the focus stays with its button. */
export function redraw(region: HTMLElement, html: string): void {
  const open = [...region.querySelectorAll("details[open]")].map(titleOf);
  const focused = region.querySelector("button:focus");
  const name = focused && nameOf(focused);
  Idiomorph.morph(region, html, {
    morphStyle: "innerHTML",
    // This also spares the focused element's children, which would leave a button its old label.
    ignoreActiveValue: !focused,
    callbacks: {
      // Most of a long answer is as it was, and comparing it is far quicker than morphing it.
      beforeNodeMorphed: (old, now) => !old.isEqualNode(now),
      // A fold that shut for a moment would lose the focus inside it, and the pad a half-typed die.
      beforeAttributeUpdated: (attribute) => attribute !== "open" && attribute !== "value",
    },
  });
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

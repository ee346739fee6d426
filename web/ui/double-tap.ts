/** Briefly covers the spot that was tapped, so that a second tap cannot press what comes there. */

import { make } from "./dom";

const DOUBLE_TAP_MS = 450;

export function shield(
  tap: MouseEvent,
  within: Element = (tap.target as Element).closest("dialog") ?? document.body,
): void {
  // A press by keyboard has no spot.
  if (!tap.detail) return;
  const patch = make("div", {
    className: "tap-shield",
    onmousedown: (event) => event.preventDefault(),
    onclick: (event) => event.stopPropagation(),
  });
  patch.style.translate = `${tap.clientX}px ${tap.clientY}px`;
  within.append(patch);
  setTimeout(() => patch.remove(), DOUBLE_TAP_MS);
}

/** A click handler for a button that moves or vanishes when it is pressed. */
export const shielded = (act: () => unknown) => (tap: MouseEvent) => {
  shield(tap);
  act();
};

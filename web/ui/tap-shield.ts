/** Briefly covers the spot that was tapped, so that a second tap cannot press what comes there. */

const DOUBLE_TAP_MS = 450;

function cover(tap: MouseEvent, within: Element): void {
  // A press by keyboard has no spot.
  if (!tap.detail) return;
  const patch = document.createElement("div");
  patch.className = "tap-shield";
  patch.style.translate = `${tap.clientX}px ${tap.clientY}px`;
  patch.onmousedown = (event) => event.preventDefault();
  patch.onclick = (event) => event.stopPropagation();
  within.append(patch);
  setTimeout(() => patch.remove(), DOUBLE_TAP_MS);
}

export const shield = (tap: MouseEvent) =>
  cover(tap, (tap.target as Element).closest("dialog") ?? document.body);

/** A dialog may close under the thumb. Until it does, a cover on the page beneath is inert. */
export function shieldBeneathDialogs(): void {
  const onClick = (tap: MouseEvent) =>
    (tap.target as Element).closest("dialog :is(button, a)") && cover(tap, document.body);
  document.addEventListener("click", onClick, { capture: true });
}

/** Marks the preset that a calculator's form holds, if it holds one. */

import { readInputs } from "../campaign/link/address";
import type { Inputs } from "../python/protocol";

export function markPreset(calculator: Element, isHeld: (preset: Inputs) => boolean): void {
  const links = [...calculator.querySelectorAll<HTMLAnchorElement>(".presets a")];
  const held = links.find((link) => isHeld(readInputs(link.search)));
  const marked = links.find((link) => link.hasAttribute("aria-current"));
  if (held === marked) return;
  marked?.removeAttribute("aria-current");
  if (!held) return;
  held.setAttribute("aria-current", "true");
  // Choosing one brings a fresh page, whose strip has lost its place.
  const strip = held.parentElement as HTMLElement;
  const { left, width } = held.getBoundingClientRect();
  if (left < 0 || left + width > innerWidth) strip.scrollLeft += left - (innerWidth - width) / 2;
}

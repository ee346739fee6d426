/** The number pad that asks for a roll, and the guard against a double tap on any answer. */

import { shield } from "./tap-shield";

/** Runs before the calculator does, so that OK's `data-sets` holds the number in the box. */
function press(event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLElement>("[data-sets], .pad button");
  if (!button) return;
  const pad = button.closest(".pad");
  const box = pad?.querySelector("input");
  const { key, enters, reveals, undoable } = button.dataset;
  if (box && key !== undefined) {
    box.value = key ? (box.value + key).slice(0, box.maxLength) : box.value.slice(0, -1);
    return;
  }
  if (box && enters) {
    const typed = box.value
      .normalize("NFKC")
      .trim()
      .replace(/[\s,]+/g, "_")
      .slice(0, 20);
    // While Python works, this button still stands for the roll before.
    if (!typed || button.closest("[data-state=working]")) {
      event.stopPropagation();
      return;
    }
    button.dataset.sets = enters.replace("@typed", () => JSON.stringify(typed).slice(1, -1));
  }
  if (box) box.value = "";
  if (pad || reveals || undoable) shield(event);
}

function enter(event: KeyboardEvent): void {
  const box = event.target as Element;
  if (event.key !== "Enter" || !box.matches(".pad input")) return;
  box.closest(".pad")?.querySelector<HTMLElement>("[data-enters]")?.click();
}

export function startPads(): void {
  document.addEventListener("click", press, { capture: true });
  document.addEventListener("keydown", enter);
}

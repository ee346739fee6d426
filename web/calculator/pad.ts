/** The number pad that asks for a roll, and the guard against a double tap on any answer. */

import { shield } from "../ui/tap-shield";

const rollsForUs = (button: HTMLElement) => Boolean(button.dataset.sets?.includes("@seed"));

function onceAnswered(calculator: Element, act: () => void): void {
  calculator.addEventListener("settled", act, { once: true });
}

/** Runs before the calculator does, so that OK's `data-sets` holds the number in the box. */
function press(event: MouseEvent): void {
  const button = (event.target as Element).closest<HTMLElement>("[data-sets], .pad button");
  const calculator = button?.closest<HTMLElement>("crux-calculator");
  if (!button || !calculator) return;
  const pad = button.closest(".pad");
  const box = calculator.querySelector<HTMLInputElement>(".pad input");
  const { key, enters, reveals, undoable } = button.dataset;
  if (box && key !== undefined) {
    box.value = key ? (box.value + key).slice(0, box.maxLength) : box.value.slice(0, -1);
    return;
  }
  const typed = (box?.value ?? "")
    .normalize("NFKC")
    .trim()
    .replace(/[\s,]+/g, "_")
    .slice(0, 20);
  const rollsPastIt = !pad && typed && rollsForUs(button);
  if (enters || rollsPastIt) {
    const { state } = calculator.dataset;
    // While Python works, OK still stands for the roll before.
    const mustWait = state === "starting" || state === "working";
    if (!typed || mustWait || rollsPastIt) event.stopPropagation();
    if (typed && state === "starting") onceAnswered(calculator, () => button.click());
    if (!typed || mustWait) return;
  }
  if (rollsPastIt) enterThenRoll(calculator, button);
  if (enters) {
    button.dataset.sets = enters.replace("@typed", () => JSON.stringify(typed).slice(1, -1));
  }
  if (pad && box) box.value = "";
  if (pad || reveals || undoable) shield(event);
}

/** A number that waits in the box is a real die, so the site rolls only what comes after it. */
function enterThenRoll(calculator: HTMLElement, button: HTMLElement): void {
  calculator.querySelector<HTMLElement>("[data-enters]")?.click();
  onceAnswered(calculator, () => {
    if (rollsForUs(button) && !calculator.querySelector(".pad .error")) button.click();
  });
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

/** Brief messages at the foot of the window. */

import { make } from "./dom";

const PLAIN_MS = 2500;
const WITH_ACTION_MS = 10_000;

export interface ToastAction {
  label: string;
  act(): void;
}

/** Replaces the last toast. */
export function toast(message: string, action?: ToastAction): void {
  const box = make("div", {}, make("span", {}, message));
  if (action) {
    const onclick = () => {
      box.remove();
      action.act();
    };
    box.append(make("button", { type: "button", onclick }, action.label));
  }
  document.querySelector(".toasts")?.replaceChildren(box);
  setTimeout(() => box.remove(), action ? WITH_ACTION_MS : PLAIN_MS);
}

/** Brief messages at the foot of the window. */

import { make } from "./dom";

const PLAIN_MS = 2500;
const WITH_ACTION_MS = 10_000;

export interface ToastAction {
  label: string;
  act(): void;
}

/** Replaces the last toast. It stays for as long as one of its buttons has the focus. */
export function toast(message: string, ...actions: ToastAction[]): void {
  const box = make("div", {}, make("span", {}, message));
  for (const { label, act } of actions) {
    const onclick = () => {
      box.remove();
      act();
    };
    box.append(make("button", { type: "button", onclick }, label));
  }
  document.querySelector(".toasts")?.replaceChildren(box);
  const timer = setInterval(
    () => {
      if (box.contains(document.activeElement)) return;
      box.remove();
      clearInterval(timer);
    },
    actions.length ? WITH_ACTION_MS : PLAIN_MS,
  );
}

/** Brief messages at the foot of the window. */

import { make } from "./dom";

const PLAIN_MS = 2500;
const WITH_ACTION_MS = 10_000;
const NOTICEABLE_MS = 300;

export interface ToastAction {
  label: string;
  act(): void;
}

/** Replaces the last toast. It goes with its page, or soon, unless one of its buttons has the focus. */
export function toast(message: string, ...actions: ToastAction[]): HTMLElement {
  const box = make("div", {}, make("span", {}, message));
  for (const { label, act } of actions) {
    const onclick = () => {
      box.remove();
      act();
    };
    box.append(make("button", { type: "button", onclick }, label));
  }
  document.querySelector(".toasts")?.replaceChildren(box);
  const shownOn = location.pathname;
  document.addEventListener("page", () => location.pathname === shownOn || box.remove(), {
    once: true,
  });
  const timer = setInterval(
    () => {
      if (box.contains(document.activeElement)) return;
      box.remove();
      clearInterval(timer);
    },
    actions.length ? WITH_ACTION_MS : PLAIN_MS,
  );
  return box;
}

/** Says so for as long as `work` keeps the reader waiting. */
export function whileLoading<Result>(work: Promise<Result>): Promise<Result> {
  const box = make("div", { className: "loading" }, make("span", {}, "Loading…"));
  const timer = setTimeout(() => document.querySelector(".toasts")?.append(box), NOTICEABLE_MS);
  return work.finally(() => {
    clearTimeout(timer);
    box.remove();
  });
}

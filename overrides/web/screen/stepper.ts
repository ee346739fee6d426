/** A number on a card that goes up and down in play. */

import type { Tracker } from "../../../calculators/web/protocol";
import { make } from "../dom";
import { trackedState, trackedValue, type WorkedCard } from "./card";
import { field } from "./dialog";
import * as store from "./store";

export class Stepper {
  readonly element: HTMLElement;
  readonly #tracker: Tracker;
  readonly #box = make("input", { inputMode: "numeric", autocomplete: "off" });
  readonly #state = make("p", { className: "tracked-state", ariaLive: "polite" });
  readonly #showError: (message: string) => void;
  #shown: number | undefined;

  constructor(card: WorkedCard, tracker: Tracker) {
    const { name, label, low, high } = tracker;
    const { element, showError } = field(label, this.#box);
    this.element = element;
    this.#tracker = tracker;
    this.#showError = showError;

    const move = (to: (value: number) => number) => {
      this.#shown = undefined;
      store.change(card, (now) => {
        const value = Math.min(high, Math.max(low, to(trackedValue(now, tracker))));
        return { tracked: { ...now.tracked, [name]: value } };
      });
    };
    const step = (sign: string, verb: string, by: number) => {
      const onclick = () => move((value) => value + by);
      return make("button", { type: "button", ariaLabel: `${verb} ${label}`, onclick }, sign);
    };
    this.#box.onchange = () => {
      const typed = this.#box.value.trim().replace("−", "-");
      const readable = /^[+-]?(\d+|\d{1,3}([, ]\d{3})+)$/.test(typed);
      const value = readable ? Number(typed.replace(/[, ]/g, "")) : Number.NaN;
      if (value >= low && value <= high) move(() => value);
      else showError(`Use a whole number from ${low} to ${high.toLocaleString("en")}.`);
    };

    const row = make("div", { className: "stepper" });
    this.#box.replaceWith(row, this.#state);
    row.append(step("−", "Lower", -1), this.#box, step("+", "Raise", 1));
    element.classList.add("tracker");
  }

  show(card: WorkedCard): void {
    const value = trackedValue(card, this.#tracker);
    if (value === this.#shown) return;
    this.#shown = value;
    this.#box.value = String(value);
    this.#state.textContent = trackedState(this.#tracker, value);
    this.#showError("");
  }
}

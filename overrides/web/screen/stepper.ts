/** A number on a card that goes up and down in play. */

import type { Tracker } from "../../../calculators/browser/protocol";
import { make } from "../dom";
import { trackedState, trackedValue, type WorkedCard } from "./card";
import { field } from "./dialog";
import * as store from "./store";

/** A longer step, to save taps. Past four digits the number needs the room, and is typed. */
function strideFor({ high }: Tracker): number {
  if (high < 10 || high >= 10_000) return 0;
  return high < 100 ? 5 : high < 1000 ? 10 : 100;
}

function readWhole(text: string): number {
  const typed = text.trim().replace(/[−–]/, "-");
  const readable = /^[+-]?(\d+|\d{1,3}([, ]\d{3})+)$/.test(typed);
  return readable ? Number(typed.replace(/[, ]/g, "")) : Number.NaN;
}

export class Stepper {
  readonly element: HTMLElement;
  readonly #box = make("input", { autocomplete: "off", maxLength: 20 });
  readonly #state = make("p", { className: "tracked-state", ariaLive: "polite" });
  readonly #showError: (message: string) => void;
  #tracker: Tracker;
  #shown: number | undefined;

  constructor(card: WorkedCard, tracker: Tracker) {
    const { element, showError } = field(tracker.label, this.#box);
    this.element = element;
    this.#tracker = tracker;
    this.#showError = showError;

    const move = (to: (value: number) => number) =>
      store.change(card, (now) => {
        const { name, low, high } = this.#tracker;
        const value = Math.min(high, Math.max(low, to(trackedValue(now, this.#tracker))));
        this.#showValue(value);
        return { tracked: { ...now.tracked, [name]: value } };
      });
    const step = (sign: 1 | -1, size: number) => {
      const [mark, verb] = sign < 0 ? ["−", "Lower"] : ["+", "Raise"];
      const ariaLabel = `${verb} ${tracker.label}${size > 1 ? ` by ${size}` : ""}`;
      const onclick = () => move((value) => value + sign * size);
      const className = size > 1 ? "stride" : "";
      return make("button", { ariaLabel, className, onclick }, mark, size > 1 && String(size));
    };
    this.#box.onfocus = () => this.#box.select();
    this.#box.onchange = () => {
      const { low, high } = this.#tracker;
      const value = readWhole(this.#box.value);
      if (value >= low && value <= high) move(() => value);
      else showError(`Use a whole number from ${low} to ${high.toLocaleString("en")}.`);
    };

    const stride = card.kind === "maker" ? 0 : strideFor(tracker);
    const sizes = stride ? [1, stride] : [1];
    const row = make("div", { className: "stepper" });
    this.#box.replaceWith(row, this.#state);
    row.append(...sizes.toReversed().map((size) => step(-1, size)), this.#box);
    row.append(...sizes.map((size) => step(1, size)));
    element.classList.add("tracker");
  }

  show(card: WorkedCard, tracker: Tracker): void {
    this.#tracker = tracker;
    const value = trackedValue(card, tracker);
    // An iPhone's number pad has no minus key.
    this.#box.inputMode = tracker.low < 0 ? "text" : "numeric";
    // A redraw for any other reason must leave a half-typed number alone.
    if (value !== this.#shown) this.#showValue(value);
    const state = trackedState(tracker, value);
    if (state !== this.#state.textContent) this.#state.textContent = state;
  }

  #showValue(value: number): void {
    this.#shown = value;
    this.#box.value = String(value);
    this.#showError("");
  }
}

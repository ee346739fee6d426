/** Runs the dice pad that calculators/kit/html/pad.py writes, and any button that sets inputs. */

import { freshSeed } from "./dom";
import { shield } from "./double-tap";

const withSeeds = (sets = "") => sets.replace(/@seed/g, () => String(freshSeed()));

/** A calculator, or one of the tracker's dialogs. */
export interface PadHost {
  /** Resolves once the pad on show is the one for the latest inputs. */
  answered(): Promise<unknown>;
  /** Sets these inputs, as `button` asks, and has the pad drawn again. */
  press(sets: Record<string, string>, button: HTMLElement): void;
}

export class Pad {
  #entering: Promise<boolean> | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly host: PadHost,
  ) {
    root.addEventListener("click", (tap) => this.#onClick(tap));
    root.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.target !== this.#box) return;
      event.preventDefault();
      void this.enter();
    });
  }

  get #box(): HTMLInputElement | null {
    return this.root.querySelector(".pad input");
  }

  /** What is in the box, as the roll log spells it. */
  get #typed(): string {
    return (this.#box?.value ?? "")
      .normalize("NFKC")
      .trim()
      .replace(/[\s,]+/g, "_");
  }

  /** Takes any number that is waiting in the box. Resolves to false if the pad then has an error. */
  enter(): Promise<boolean> {
    this.#entering ??= this.#enter().finally(() => {
      this.#entering = undefined;
    });
    return this.#entering;
  }

  async #enter(): Promise<boolean> {
    // Until then, OK still stands for the roll before.
    await this.host.answered();
    const [box, typed] = [this.#box, this.#typed];
    const ok = this.root.querySelector<HTMLElement>("[data-enters]");
    if (box && ok && typed) {
      box.value = "";
      const json = JSON.stringify(typed).slice(1, -1);
      this.host.press(JSON.parse(withSeeds(ok.dataset.enters).replace("@typed", () => json)), ok);
      await this.host.answered();
    }
    return !this.root.querySelector(".pad .error");
  }

  async #onClick(tap: MouseEvent): Promise<void> {
    const button = (tap.target as Element).closest<HTMLElement>("[data-sets], .pad button");
    if (!button) return;
    const [box, isInPad] = [this.#box, button.matches(".pad *")];
    const { key, enters, reveals, undoable } = button.dataset;
    if (box && key !== undefined) {
      box.value = key ? (box.value + key).slice(0, box.maxLength) : box.value.slice(0, -1);
      return;
    }
    if (isInPad || reveals || undoable) shield(tap);
    if (enters) return void this.enter();

    const rolls = () => button.dataset.sets?.includes("@seed");
    // A number that waits in the box is a real die, so the site rolls only what comes after it.
    if (!isInPad && rolls() && this.#typed && !((await this.enter()) && rolls())) return;
    if (isInPad && box) box.value = "";
    this.host.press(JSON.parse(withSeeds(button.dataset.sets)), button);
  }
}

/** <crux-calculator>: keeps the form, the address and Python's answer in step. */

import { readInputs, withoutBlanks, writeQuery } from "../campaign/link/address";
import { flushQuerySoon, holdQuery } from "../pages/router";
import type { Inputs, View } from "../python/protocol";
import { latestOnly } from "../python/requests";
import { progressText, pythonFailure, runtime } from "../python/runtime";
import { failureNotice } from "../ui/failure";
import { Pad } from "../ui/pad";
import { redraw } from "../ui/redraw";
import { toast } from "../ui/toast";
import { Form } from "./form";
import { startJump } from "./jump";
import { markPreset } from "./presets";

export class CruxCalculator extends HTMLElement {
  inputs: Inputs = {};
  /** The answer to the current inputs, once there is one. */
  view: View | undefined;

  #form!: Form;
  #answered = Promise.resolve();
  #undoOffer: HTMLElement | undefined;
  readonly #request = latestOnly(
    (inputs: Inputs) => runtime.ask("calculate", { name: this.name, inputs }),
    (view) => this.#show(view),
    () => this.#showFailure(),
  );
  #reveal: string | undefined;
  readonly #connection = new AbortController();

  get name(): string {
    return this.getAttribute("name") as string;
  }

  connectedCallback(): void {
    const linked = readInputs(location.search);
    const example: Inputs = JSON.parse(this.dataset.example as string);
    const isLinked = Object.keys(linked).length > 0;
    this.#form = new Form(this.#part("form"), (name, text) => {
      this.#change({ ...this.inputs, [name]: text });
    });
    const inputs = { ...(isLinked ? linked : example), ...this.#form.edits() };
    this.#form.fill(inputs, example);
    this.toggleAttribute("data-outdated", isLinked);

    new Pad(this, { answered: () => this.#answered, press: (...tap) => this.#press(...tap) });
    const { signal } = this.#connection;
    startJump(this.#part(".headline a"), this.#part("form"), this.#part(".answer"), signal);
    runtime.statusChanged.on(() => this.#showProgress(), signal);
    this.#setInputs(inputs);
    markPreset(this, (preset) => this.#form.holds(preset, this.inputs));
  }

  disconnectedCallback(): void {
    this.#connection.abort();
    void this.#request(undefined);
  }

  #part<Part extends HTMLElement>(selector: string): Part {
    return this.querySelector(selector) as Part;
  }

  #setState(state: "starting" | "working" | "live" | "failed"): void {
    this.dataset.state = state;
    const python = state === "starting" || state === "failed" ? state : "ready";
    if (this.dataset.python !== python) this.dataset.python = python;
  }

  #change(inputs: Inputs): void {
    this.#setInputs(inputs);
    this.#undoOffer?.remove();
    holdQuery(writeQuery(this.inputs));
    if (runtime.status.phase === "ready") return;
    this.toggleAttribute("data-outdated", true);
    this.#settle();
  }

  #settle(): void {
    flushQuerySoon();
    this.dispatchEvent(new Event("settled", { bubbles: true }));
  }

  /** The offer lapses with the next edit, which an Undo would otherwise throw away. */
  offerUndo(message: string, act: () => void): void {
    this.#undoOffer = toast(message, { label: "Undo", act });
  }

  #setInputs(inputs: Inputs): void {
    this.inputs = withoutBlanks(inputs);
    this.view = undefined;
    this.#ask();
    this.#showLink();
  }

  #showLink(): void {
    const link = new URL(writeQuery(this.inputs), location.href).href;
    this.#part("[data-part=copy-link]").dataset.copy = link;
  }

  #ask(): void {
    this.#setState(runtime.status.phase === "ready" ? "working" : "starting");
    this.#answered = this.#request(this.inputs);
    this.#part("[data-part=failure]").replaceChildren();
    this.#showProgress();
  }

  #show(view: View): void {
    this.view = view;
    this.#form.fill(view.inputs, this.inputs);
    this.inputs = view.inputs;
    this.#form.show(view);
    if (view.ignored) {
      // It stays through later edits, or the form would jump under the first of them.
      this.#part("[data-part=ignored]").textContent = view.ignored;
      this.#showLink();
    }
    const headline = this.#part("[data-part=headline]");
    // Setting the same words again would have a screen reader repeat them.
    if (headline.textContent !== view.headline) headline.textContent = view.headline;
    headline.style.setProperty("--letters", String(view.headline.length));
    markPreset(this, (preset) => this.#form.holds(preset, this.inputs));
    redraw(this.#part("[data-part=action]"), view.action);
    redraw(this.#part("[data-part=answer]"), view.answer);

    const copy = this.#part<HTMLButtonElement>("[data-part=copy-text]");
    copy.dataset.copy = view.text;
    copy.disabled = this.#part<HTMLButtonElement>("[data-save]").disabled = !view.card;
    this.toggleAttribute("data-errors", !view.card);
    this.removeAttribute("data-outdated");
    this.#setState("live");

    if (this.#reveal) this.#scrollTo(this.#reveal);
    this.#reveal = undefined;
    // A hit test lays the page out now, while the next frame is still to come and not during it.
    document.elementFromPoint(0, 0);
    this.#settle();
  }

  #scrollTo(title: string): void {
    const section = this.querySelector(`[data-title="${CSS.escape(title)}"]`);
    if (!section) return;
    if (section instanceof HTMLDetailsElement) section.open = true;
    const { top } = section.getBoundingClientRect();
    const covered = this.#part(".headline").getBoundingClientRect().bottom;
    if (top >= covered && top <= innerHeight * 0.6) return;
    // Save to screen is just above the first section, and often the next thing wanted.
    const isFirst = section.matches("[data-part=answer] > :first-child");
    (isFirst ? this.#part(".answer") : section).scrollIntoView();
  }

  #showProgress(): void {
    if (runtime.status.phase !== "starting") return;
    this.#part<HTMLProgressElement>("progress").value = runtime.status.share;
    this.#part("[data-part=progress]").textContent = progressText("Getting ready…");
  }

  #showFailure(): void {
    this.#part("[data-part=failure]").replaceChildren(
      failureNotice(pythonFailure(() => this.#ask())),
    );
    this.#setState("failed");
    this.#part<HTMLButtonElement>("[data-part=copy-text]").disabled = true;
    this.#settle();
    // Only the untouched example is still true without Python.
    if (location.search) this.toggleAttribute("data-outdated", true);
  }

  #press(sets: Inputs, { dataset: { reveals, undoable } }: HTMLElement): void {
    const before = this.inputs;
    this.apply({ ...before, ...sets }, reveals);
    if (undoable) this.offerUndo(undoable, () => this.apply(before, reveals));
  }

  /** Whether the form says these things, however it spells them. */
  holds(inputs: Inputs): boolean {
    return this.#form.holds({ ...this.inputs, ...inputs }, this.inputs);
  }

  /** Puts these inputs in the form and the address, and answers them. */
  apply(inputs: Inputs, reveal?: string): void {
    this.#form.fill(inputs, this.inputs);
    this.#reveal = reveal;
    this.#change(inputs);
  }
}

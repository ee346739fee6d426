/** <crux-calculator>: keeps the form, the address and Python's answer in step. */

import type { Inputs, View } from "../python/protocol";
import { freshSeed, remedy, runtime } from "../python/runtime";
import { redraw } from "../ui/redraw";
import { readInputs, withoutBlanks, writeQuery } from "./address";
import { Form } from "./form";
import { startJump } from "./jump";
import { markPreset } from "./presets";

const FRESH_SEED = /@seed/g;

/** The detail of an `undoable` event. */
export interface Undoable {
  message: string;
  undo(): void;
}

export class CruxCalculator extends HTMLElement {
  inputs: Inputs = {};
  /** The answer to the current inputs, once there is one. */
  view: View | undefined;

  #form!: Form;
  #asking = false;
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

    this.addEventListener("click", (event) => this.#press(event));
    const { signal } = this.#connection;
    startJump(this.#part(".headline a"), this.#part("form"), this.#part(".answer"), signal);
    runtime.addEventListener("status", () => this.#showProgress(), { signal });
    this.#setInputs(inputs);
    markPreset(this, (preset) => this.#form.holds(preset, this.inputs));
  }

  disconnectedCallback(): void {
    this.#connection.abort();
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
    this.#tell("query", writeQuery(this.inputs));
    if (runtime.status.phase === "ready") return;
    this.toggleAttribute("data-outdated", true);
    this.#tell("settled");
  }

  /** The router holds a `query` until `settled`, so that the browser leaves Python to work. */
  #tell(news: "query" | "settled" | "undoable", detail?: string | Undoable): void {
    this.dispatchEvent(new CustomEvent(news, { bubbles: true, detail }));
  }

  #setInputs(inputs: Inputs): void {
    this.inputs = withoutBlanks(inputs);
    this.view = undefined;
    void this.#ask();
    this.#showLink();
  }

  #showLink(): void {
    const link = new URL(writeQuery(this.inputs), location.href).href;
    this.#part("[data-part=copy-link]").dataset.copy = link;
  }

  /** One request at a time, so a late reply can never land on newer inputs. */
  async #ask(): Promise<void> {
    this.#setState(runtime.status.phase === "ready" ? "working" : "starting");
    if (this.#asking) return;
    this.#asking = true;
    try {
      while (this.isConnected && !this.view) {
        const { name, inputs } = this;
        const reply = runtime.ask("calculate", { name, inputs });
        this.#showProgress();
        const view = await reply;
        if (inputs === this.inputs) this.#show(view);
      }
    } catch (error) {
      console.error(error);
      this.#showFailure();
    }
    this.#asking = false;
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
    this.#tell("settled");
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
    const { share } = runtime.status;
    this.#part<HTMLProgressElement>("progress").value = share;
    this.#part("[data-part=progress]").textContent =
      share < 1 ? `Getting ready, ${Math.round(share * 100)}%` : "Getting ready…";
  }

  #showFailure(): void {
    const { message, label, act } = remedy(() => void this.#ask());
    this.#part("[data-part=failure]").textContent = message;
    const button = this.#part("[data-part=retry]");
    button.textContent = label;
    button.onclick = act;
    this.#setState("failed");
    this.#part<HTMLButtonElement>("[data-part=copy-text]").disabled = true;
    this.#tell("settled");
    // Only the untouched example is still true without Python.
    if (location.search) this.toggleAttribute("data-outdated", true);
  }

  #press(event: MouseEvent): void {
    const button = (event.target as Element).closest<HTMLElement>("[data-sets]");
    if (!button) return;
    const json = (button.dataset.sets as string).replace(FRESH_SEED, () => String(freshSeed()));
    const before = this.inputs;
    const { reveals, undoable } = button.dataset;
    this.apply({ ...before, ...JSON.parse(json) }, reveals);
    if (undoable) {
      this.#tell("undoable", { message: undoable, undo: () => this.apply(before, reveals) });
    }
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

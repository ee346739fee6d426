/** <crux-try>: a worked example in a rule, whose results follow its controls. */

import { withoutBlanks, writeQuery } from "../campaign/link/address";
import type { Excerpt, Inputs, Wanted } from "../python/protocol";
import { latestOnly } from "../python/requests";
import { PYTHON_BUILD, progressText, pythonFailure, runtime } from "../python/runtime";
import { ROOT } from "../ui/dom";
import { failureNotice } from "../ui/failure";
import { redraw } from "../ui/redraw";
import { sessionValue } from "../ui/session";
import { Form } from "./form";
import { whenWorthWaking } from "./waking";

/** An example has no address of its own, so its edits are kept for as long as the tab is open. */
interface Saved {
  inputs: Inputs;
  /** With this, the page is as it was left before Python has started, if `build` is today's. */
  excerpt?: Excerpt;
  build: string;
}

export class CruxTry extends HTMLElement {
  #example: Inputs = {};
  #inputs: Inputs = {};
  #answered: Inputs | undefined;
  #form: Form | undefined;
  readonly #request = latestOnly(
    (inputs: Inputs) => {
      const wanted: Wanted = JSON.parse(this.dataset.wanted as string);
      const name = this.getAttribute("name") as string;
      return runtime.ask("example", { name, inputs, wanted, root: ROOT.href });
    },
    (excerpt, inputs) => this.#onAnswer(excerpt, inputs),
    () => this.#showFailure(),
  );
  #connection = new AbortController();

  connectedCallback(): void {
    // A pinned rule is moved about the GM screen, and so connects more than once.
    if (!this.#form) this.#setUp();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const wake = () => this.#ask();
    if (this.hasAttribute("data-outdated")) wake();
    else whenWorthWaking(this, wake, signal);
    runtime.statusChanged.on(() => this.#showProgress(), signal);
    addEventListener("online", () => this.dataset.state === "failed" && wake(), { signal });
  }

  disconnectedCallback(): void {
    this.#connection.abort();
  }

  #part<Part extends HTMLElement>(name: string): Part {
    return this.querySelector(`[data-part=${name}]`) as Part;
  }

  get #memory() {
    return sessionValue<Saved>(`try ${this.dataset.key} ${this.dataset.example}`);
  }

  #setUp(): void {
    const element = this.querySelector("form") as HTMLFormElement;
    element.addEventListener("input", untickOthers, { capture: true });
    this.#form = new Form(element, (name, text) => this.#change({ ...this.#inputs, [name]: text }));
    this.#inputs = this.#example = JSON.parse(this.dataset.example as string);
    this.#part("reset").onclick = () => {
      this.#change(this.#example);
      this.#part("title").focus({ preventScroll: true });
    };
    this.#part("title").tabIndex = -1;

    const [kept, edits] = [this.#memory.get(), this.#form.edits()];
    const isEdited = Object.keys(edits).length > 0;
    if (!kept && !isEdited) return;
    this.#setInputs({ ...(kept?.inputs ?? this.#example), ...edits });
    if (kept?.excerpt && kept.build === PYTHON_BUILD && !isEdited) this.#show(kept.excerpt);
  }

  #change(inputs: Inputs): void {
    this.#setInputs(inputs);
    this.#remember();
    this.#ask();
  }

  #setInputs(inputs: Inputs): void {
    this.#form?.fill(inputs, this.#inputs);
    this.#inputs = { ...inputs };
    for (const blank of this.querySelectorAll(".blank")) showFace(blank);
    this.#part<HTMLAnchorElement>("open").search = writeQuery(withoutBlanks(inputs));
    this.#part<HTMLButtonElement>("reset").disabled = this.#isExample;
    this.toggleAttribute("data-outdated", true);
  }

  get #isExample(): boolean {
    return this.#form?.holds(this.#example, this.#inputs) ?? true;
  }

  #remember(excerpt?: Excerpt): void {
    const saved = { inputs: this.#inputs, excerpt, build: PYTHON_BUILD };
    this.#memory.set(this.#isExample ? undefined : saved);
  }

  #ask(): void {
    if (this.#answered === this.#inputs) return;
    this.dataset.state = runtime.status.phase === "ready" ? "working" : "starting";
    this.#showProgress();
    void this.#request(this.#inputs);
  }

  #onAnswer(excerpt: Excerpt, inputs: Inputs): void {
    this.#answered = inputs;
    const isNew = this.hasAttribute("data-outdated");
    if (isNew) {
      this.#show(excerpt);
      this.#remember(excerpt);
    }
    this.#say(isNew ? excerpt.headline : "");
    this.dataset.state = "live";
  }

  #show(excerpt: Excerpt): void {
    // A blank that came and went would leave a hole in its sentence.
    const isInForm = (name: string) => this.querySelector(`.field[data-field="${name}"]`);
    this.#form?.show({ ...excerpt, inputs: this.#inputs, hidden: excerpt.hidden.filter(isInForm) });
    for (const blank of this.querySelectorAll(".blank")) showFace(blank);
    for (const slot of this.querySelectorAll<HTMLElement>("[data-result]")) {
      const value = slot.firstElementChild as HTMLElement;
      const html = excerpt.told[slot.dataset.result as string];
      if (html) redraw(value, html);
      else value.textContent = excerpt.errors.length ? "–" : (slot.dataset.otherwise as string);
    }
    redraw(this.#part("shown"), excerpt.shown);
    this.removeAttribute("data-outdated");
  }

  #say(...words: (string | Node)[]): void {
    this.#part("status").replaceChildren(...words);
  }

  /** Until it is edited, the example is true without Python, and has nothing to report. */
  #showProgress(): void {
    if (this.dataset.state !== "starting" || !this.hasAttribute("data-outdated")) return;
    this.#say(progressText("Working it out…"));
  }

  #showFailure(): void {
    this.dataset.state = "failed";
    if (!this.hasAttribute("data-outdated")) return;
    this.#say(failureNotice(pythonFailure(() => this.#ask())));
  }
}

/** A field that takes one option may have a box for each, in different rows of a table. */
function untickOthers({ target }: Event): void {
  const box = target as HTMLInputElement;
  if (!box.hasAttribute("data-excludes")) return;
  for (const other of box.form?.querySelectorAll("input") ?? []) {
    if (other.name === box.name && other !== box) other.checked = false;
  }
}

function showFace(blank: Element): void {
  const control = blank.lastElementChild as HTMLInputElement | HTMLSelectElement;
  (blank.firstElementChild as Element).textContent =
    control instanceof HTMLSelectElement
      ? (control.selectedOptions[0]?.dataset.face ?? "")
      : control.value || control.placeholder;
}

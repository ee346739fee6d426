/** <crux-try>: a worked example in a rule, whose results follow its controls. */

import type { Excerpt, Inputs, Wanted } from "../python/protocol";
import { remedy, runtime } from "../python/runtime";
import { redraw } from "../ui/redraw";
import { withoutBlanks, writeQuery } from "./address";
import { keptExample } from "./example-memory";
import { Form } from "./form";
import { whenWorthWaking } from "./waking";

/** Every script is in assets/app/. */
const ROOT = new URL("../../", import.meta.url).href;

export class CruxTry extends HTMLElement {
  #example: Inputs = {};
  #inputs: Inputs = {};
  #answered: Inputs | undefined;
  #form: Form | undefined;
  #asking = false;
  #connection = new AbortController();

  connectedCallback(): void {
    // A pinned rule is moved about the GM screen, and so connects more than once.
    if (!this.#form) this.#setUp();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const wake = () => void this.#ask();
    if (this.hasAttribute("data-outdated")) wake();
    else whenWorthWaking(this, wake, signal);
    runtime.addEventListener("status", () => this.#showProgress(), { signal });
    addEventListener("online", () => this.dataset.state === "failed" && wake(), { signal });
  }

  disconnectedCallback(): void {
    this.#connection.abort();
  }

  #part<Part extends HTMLElement>(name: string): Part {
    return this.querySelector(`[data-part=${name}]`) as Part;
  }

  get #memory() {
    return keptExample(ROOT, `${this.dataset.key} ${this.dataset.example}`);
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

    const [kept, edits] = [this.#memory.read(), this.#form.edits()];
    const isEdited = Object.keys(edits).length > 0;
    if (!kept && !isEdited) return;
    this.#setInputs({ ...(kept?.inputs ?? this.#example), ...edits });
    if (kept?.excerpt && !isEdited) this.#show(kept.excerpt);
  }

  #change(inputs: Inputs): void {
    this.#setInputs(inputs);
    this.#remember();
    void this.#ask();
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
    if (this.#isExample) this.#memory.forget();
    else this.#memory.write(this.#inputs, excerpt);
  }

  /** One request at a time, so a late reply can never land on newer inputs. */
  async #ask(): Promise<void> {
    if (this.#answered === this.#inputs) return;
    this.dataset.state = runtime.status.phase === "ready" ? "working" : "starting";
    this.#showProgress();
    if (this.#asking) return;
    this.#asking = true;
    const name = this.getAttribute("name") as string;
    const wanted: Wanted = JSON.parse(this.dataset.wanted as string);
    try {
      while (this.#answered !== this.#inputs) {
        const inputs = this.#inputs;
        const excerpt = await runtime.ask("excerpt", { name, inputs, wanted, root: ROOT });
        if (inputs !== this.#inputs) continue;
        this.#answered = inputs;
        const isNews = this.hasAttribute("data-outdated");
        if (isNews) this.#show(excerpt);
        if (isNews) this.#remember(excerpt);
        this.#say(isNews ? excerpt.headline : "");
      }
      this.dataset.state = "live";
    } catch (error) {
      console.error(error);
      this.#showFailure();
    }
    this.#asking = false;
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
    const { status } = runtime;
    const share = status.phase === "starting" ? status.share : 0;
    this.#say(
      share && share < 1 ? `Getting ready, ${Math.round(share * 100)}%` : "Working it out…",
    );
  }

  #showFailure(): void {
    this.dataset.state = "failed";
    if (!this.hasAttribute("data-outdated")) return;
    const { message, label, act } = remedy(() => void this.#ask());
    const button = document.createElement("button");
    Object.assign(button, { type: "button", className: "button", onclick: act }).append(label);
    this.#say(message, " ", button);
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

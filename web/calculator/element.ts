/** <crux-calculator>: keeps the form, the address and Python's answer in step. */

import {
  type Question,
  readQuestion,
  withoutBlanks,
  writeHash,
  writeQuery,
} from "../campaign/link/address";
import {
  type Arrivals,
  arrive,
  editedCard,
  filledSlots,
  linksFor,
  withEdit,
} from "../campaign/link/slots";
import { withAwards } from "../campaign/things";
import { flushAddressSoon, holdAddress } from "../pages/router";
import type { Inputs, LinkedView, SlotView } from "../python/protocol";
import { latestOnly } from "../python/requests";
import { progressText, pythonFailure, runtime } from "../python/runtime";
import { Emitter } from "../ui/emitter";
import { failureNotice } from "../ui/failure";
import { Pad } from "../ui/pad";
import { redraw } from "../ui/redraw";
import { toast } from "../ui/toast";
import {
  type CalculatorPage,
  outdatedPlays,
  recordBeforeGoingOn,
  rewriteRecorded,
  slotOf,
  startCards,
} from "./cards";
import { Form } from "./form";
import { startJump } from "./jump";
import { markPreset } from "./presets";

export class CruxCalculator extends HTMLElement implements CalculatorPage {
  form = { name: "", slots: [] as SlotView[] };
  question: Question = { inputs: {}, slots: {} };
  view: LinkedView | undefined;
  readonly changed = new Emitter();

  #controls!: Form;
  /** These last until an answer has taken them in. */
  #arrivals: Arrivals = { picked: [], adopted: [] };
  #isEdited = false;
  #outdated: string[] = [];
  #reveal: string | undefined;
  /** The labels of buttons in the form that were tapped while an answer was awaited. */
  #taps: (string | null)[] = [];
  #answered = Promise.resolve();
  #undoOffer: HTMLElement | undefined;
  readonly #connection = new AbortController();
  readonly #request = latestOnly(
    (question: Question) => {
      const links = linksFor(this.form, question, this.#arrivals);
      const card = editedCard(this.form, question);
      const inputs = card ? withAwards(card, question.inputs) : question.inputs;
      return runtime.ask("calculate", { name: this.form.name, inputs, links, hurried: true });
    },
    (view) => this.#show(view),
    () => this.#showFailure(),
  );

  connectedCallback(): void {
    const slots = [...this.querySelectorAll<HTMLElement>("crux-slot")].map(slotOf);
    this.form = { name: this.getAttribute("name") as string, slots };
    this.#controls = new Form(this.#part("form"), (name, text) => this.edit({ [name]: text }));

    const linked = readQuestion(location);
    const example: Inputs = JSON.parse(this.dataset.example as string);
    const isLinked = Object.keys(linked.inputs).length > 0;
    const inputs = withoutBlanks({
      ...(isLinked ? linked.inputs : example),
      ...this.#controls.edits(),
    });
    [this.question, this.#arrivals] = arrive(this.form, { ...linked, inputs }, isLinked);
    this.#controls.fill(inputs, example);
    this.toggleAttribute("data-outdated", isLinked || Boolean(linked.use));

    const { signal } = this.#connection;
    new Pad(this, { answered: () => this.#answered, press: (...tap) => this.#press(...tap) });
    startJump(this.#part(".headline a"), this.#part("form"), this.#part(".answer"), signal);
    startCards(this, signal);
    runtime.statusChanged.on(() => this.#showProgress(), signal);
    this.refresh();
    this.#showLink();
    this.#markPreset();
  }

  disconnectedCallback(): void {
    this.#connection.abort();
    void this.#request(undefined);
  }

  /** Sets some inputs, as the GM's own choice. */
  edit(sets: Inputs): void {
    this.#change(withEdit(this.form, this.question, sets));
  }

  ask(question: Question, how: Partial<Arrivals> & { undoable?: string } = {}): void {
    const [before, { picked, adopted }] = [this.question, this.#arrivals];
    this.#arrivals = {
      picked: [...picked, ...(how.picked ?? [])],
      adopted: [...adopted, ...(how.adopted ?? [])],
    };
    this.#controls.fill(question.inputs, before.inputs);
    this.#change(question);
    if (how.undoable) this.#offerUndo(how.undoable, () => this.ask(before));
  }

  refresh(): void {
    this.#setState(runtime.status.phase === "ready" ? "working" : "starting");
    this.#answered = this.#request(this.question);
    this.#part("[data-part=failure]").replaceChildren();
    this.#showProgress();
  }

  #part<Part extends HTMLElement>(selector: string): Part {
    return this.querySelector(selector) as Part;
  }

  #setState(state: "starting" | "working" | "live" | "failed"): void {
    this.dataset.state = state;
    const python = state === "starting" || state === "failed" ? state : "ready";
    if (this.dataset.python !== python) this.dataset.python = python;
  }

  #change(question: Question): void {
    this.question = { ...question, inputs: withoutBlanks(question.inputs) };
    this.view = undefined;
    this.#isEdited = true;
    this.refresh();
    this.#showLink();
    this.#holdAddress();
    this.#undoOffer?.remove();
    this.changed.emit();
    if (runtime.status.phase === "ready") return;
    this.toggleAttribute("data-outdated", true);
    flushAddressSoon();
  }

  #press(sets: Inputs, button: HTMLElement): void {
    // Its new text was made from the last answer's, and would overwrite the edit since.
    if (!this.view && button.closest("[data-beside]"))
      return void this.#taps.push(button.getAttribute("aria-label"));
    const { reveals, undoable, continues } = button.dataset;
    const before = this.question;
    const recorded = continues === undefined ? undefined : recordBeforeGoingOn(this);
    const go = (question: Question) => {
      this.#reveal = reveals;
      this.ask(question);
    };
    go(withEdit(this.form, before, sets));
    if (!undoable) return;
    this.#offerUndo([undoable, recorded?.told].filter(Boolean).join(". "), () => {
      recorded?.undo();
      go(before);
    });
  }

  untilNextEdit(toast: HTMLElement): void {
    this.#undoOffer = toast;
  }

  #offerUndo(message: string, act: () => void): void {
    this.untilNextEdit(toast(message, { label: "Undo", act }));
  }

  #holdAddress(): void {
    holdAddress(writeQuery(this.question.inputs), writeHash(this.question));
  }

  #showLink(): void {
    const link = new URL(writeQuery(this.question.inputs), location.href).href;
    this.#part("[data-part=copy-link]").dataset.copy = link;
  }

  #markPreset(): void {
    markPreset(this, (preset) => this.#controls.holds(preset, this.question.inputs));
  }

  #show(view: LinkedView): void {
    const asked = this.question;
    this.view = view;
    this.question = { ...asked, inputs: view.inputs };
    this.#arrivals = { picked: [], adopted: [] };
    this.#controls.fill(view.inputs, asked.inputs);
    this.#controls.show(view, view.cautions);
    // It stays through later edits, or the form would jump under the first of them.
    if (view.ignored) this.#part("[data-part=ignored]").textContent = view.ignored;
    const usesCards = Boolean(writeHash(asked) || filledSlots(this.form, asked).length);
    if (view.ignored || usesCards) this.#showLink();
    if (usesCards) this.#holdAddress();
    if (this.#isEdited) rewriteRecorded(this, this.#outdated);
    this.#outdated = outdatedPlays(this);
    this.#isEdited = false;
    this.changed.emit();

    const headline = this.#part("[data-part=headline]");
    // Setting the same words again would have a screen reader repeat them.
    if (headline.textContent !== view.headline) headline.textContent = view.headline;
    headline.style.setProperty("--letters", String(view.headline.length));
    this.#markPreset();
    redraw(this.#part("[data-part=action]"), view.action);
    redraw(this.#part("[data-part=answer]"), view.answer);
    for (const [title, html] of Object.entries(view.beside)) {
      redraw(this.#part(`[data-beside="${title}"]`), html);
    }

    const copy = this.#part<HTMLButtonElement>("[data-part=copy-text]");
    copy.dataset.copy = view.text;
    copy.disabled = this.#part<HTMLButtonElement>("[data-save]").disabled = !view.card;
    this.toggleAttribute("data-errors", !view.card);
    this.removeAttribute("data-outdated");
    // Each asking goes a little further, so an edit never waits long to take its place.
    if (view.card?.rough) this.refresh();
    else this.#setState("live");

    if (this.#reveal) this.#scrollTo(this.#reveal);
    this.#reveal = undefined;
    // A hit test lays the page out now, while the next frame is still to come and not during it.
    document.elementFromPoint(0, 0);
    flushAddressSoon();
    this.#pressWaiting();
  }

  #pressWaiting(): void {
    const buttons = [...this.querySelectorAll<HTMLElement>("[data-beside] button")];
    for (const label of this.#taps.splice(0)) {
      const button = buttons.find((each) => each.getAttribute("aria-label") === label);
      if (button) this.#press(JSON.parse(button.dataset.sets as string), button);
    }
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
      failureNotice(pythonFailure(() => this.refresh())),
    );
    this.#setState("failed");
    this.#part<HTMLButtonElement>("[data-part=copy-text]").disabled = true;
    flushAddressSoon();
    // Only the untouched example is still true without Python.
    if (location.search) this.toggleAttribute("data-outdated", true);
  }
}

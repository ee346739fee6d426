/** Reads and writes a calculator's controls. It knows nothing of any one calculator. */

import type { Inputs, LinkedView } from "../python/protocol";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const isTickable = (control: Control): control is HTMLInputElement =>
  control.type === "checkbox" || control.type === "radio";

class Field {
  readonly controls: Control[];
  readonly #error: HTMLElement;

  constructor(
    readonly element: HTMLElement,
    form: HTMLFormElement,
  ) {
    // Not only within the element: ticks may be spread over the cells of a table.
    this.controls = [...form.querySelectorAll<Control>(`[name="${element.dataset.field}"]`)];
    this.#error = element.querySelector(".error") as HTMLElement;
  }

  get text(): string {
    const chosen = this.controls.filter((control) => !isTickable(control) || control.checked);
    return chosen.map((control) => control.value).join(",");
  }

  set text(text: string) {
    const choice = text || this.#default;
    for (const control of this.controls) {
      if (isTickable(control)) control.checked = choice.split(",").includes(control.value);
      else if (control instanceof HTMLSelectElement) control.value = choice;
      else if (control.value !== text) control.value = text;
    }
  }

  get #default(): string {
    return this.element.dataset.default ?? "";
  }

  /** Whether two texts come to the same, as a blank and its default do. */
  equates(one = "", other = ""): boolean {
    const tidy = (text: string) => (text || this.#default).split(",").sort().join();
    return tidy(one) === tidy(other);
  }

  /** Whether someone changed it before this script arrived. */
  get edited(): boolean {
    return this.controls.some((control) => {
      if (isTickable(control)) return control.checked !== control.defaultChecked;
      if (control instanceof HTMLSelectElement) {
        return !control.selectedOptions[0]?.defaultSelected;
      }
      return control.value !== control.defaultValue;
    });
  }

  /** A caution stands where an error would, but the field is still valid. */
  showError(error: string, caution = ""): void {
    const message = error || caution;
    if (this.#error.textContent === message) return;
    this.#error.textContent = message;
    for (const control of this.controls) control.ariaInvalid = error ? "true" : null;
    if (message) this.unfold();
  }

  /** Shows what the field stands for while it is empty, and steps from there. */
  showBlank(value: number | string, isEmpty: boolean): void {
    this.element.dataset.default = String(value);
    const [control] = this.controls;
    if (control?.type === "text") control.setAttribute("placeholder", String(value));
    else if (isEmpty) this.text = "";
  }

  /** What an edit to it sets, in order. */
  get edit(): [string, string][] {
    const { field, insteadOf } = this.element.dataset;
    const own: [string, string] = [field as string, this.text];
    return insteadOf ? [[insteadOf, ""], own] : [own];
  }

  unfold(): void {
    this.element.closest("form details")?.setAttribute("open", "");
  }

  step(by: number, low: number, high: number): void {
    const value = Number((this.text || this.#default || String(low - by)).replace("−", "-"));
    if (Number.isInteger(value)) this.text = String(Math.min(high, Math.max(low, value + by)));
  }
}

export class Form {
  readonly #fields = new Map<string, Field>();
  readonly #groups: HTMLElement[];
  #marks = "";

  constructor(form: HTMLFormElement, onEdit: (name: string, text: string) => void) {
    this.#groups = [...form.querySelectorAll<HTMLElement>(".group")];
    for (const element of form.querySelectorAll<HTMLElement>("[data-field]")) {
      const name = element.dataset.field as string;
      const field = new Field(element, form);
      this.#fields.set(name, field);
      for (const control of field.controls) {
        control.addEventListener("input", () => {
          const outdated = this.#fields.get(element.dataset.insteadOf ?? "");
          if (outdated) outdated.text = "";
          for (const [each, text] of field.edit) onEdit(each, text);
        });
      }
      const menu = element.querySelector<HTMLSelectElement>(".adds-line");
      menu?.addEventListener("change", () => {
        field.text = `${field.text.trimEnd()}\n${menu.value}`.trim();
        menu.value = "";
        onEdit(name, field.text);
      });
      for (const button of element.querySelectorAll<HTMLElement>("[data-step]")) {
        button.addEventListener("click", () => {
          const { low, high } = (button.parentElement as HTMLElement).dataset;
          field.step(Number(button.dataset.step), Number(low), Number(high));
          onEdit(name, field.text);
        });
      }
    }
    form.addEventListener("submit", (event) => event.preventDefault());
  }

  edits(): Inputs {
    const edited = [...this.#fields.values()].filter((field) => field.edited);
    return Object.fromEntries(edited.flatMap((field) => field.edit));
  }

  /** Whether `inputs` ask the preset's question. A seed, which has no control, is no part of it. */
  holds(preset: Inputs, inputs: Inputs): boolean {
    return Object.keys({ ...preset, ...inputs }).every((name) => {
      const field = this.#fields.get(name);
      if (field) return field.equates(preset[name], inputs[name]);
      return !(name in preset) || preset[name] === inputs[name];
    });
  }

  /** Shows `inputs`, touching only the fields that differ from `before`. */
  fill(inputs: Inputs, before?: Inputs): void {
    for (const [name, field] of this.#fields) {
      if (before && before[name] === inputs[name]) continue;
      field.text = inputs[name] ?? "";
      if (inputs[name]) field.unfold();
    }
  }

  show(
    view: Pick<LinkedView, "errors" | "hidden" | "blanks" | "inputs">,
    cautions: Inputs = {},
  ): void {
    const hidden = new Set(view.hidden);
    // Most edits change none of this, and a big form has over a hundred fields.
    const marks = JSON.stringify([view.errors, view.hidden, view.blanks, cautions]);
    if (marks === this.#marks) return;
    this.#marks = marks;
    for (const [name, field] of this.#fields) {
      const errors = view.errors.filter((error) => error.field === name);
      field.showError(errors.map((error) => error.message).join(" "), cautions[name]);
      field.element.toggleAttribute("hidden", hidden.has(name));
      const blank = view.blanks[name];
      if (blank !== undefined) field.showBlank(blank, !view.inputs[name]);
    }
    for (const group of this.#groups) {
      group.toggleAttribute("hidden", !group.querySelector("[data-field]:not([hidden])"));
    }
  }
}

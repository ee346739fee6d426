/** The screen's dialogs, and the fields in them. */

import { button, make } from "../dom";
import * as store from "./store";

let nextId = 0;

export interface Field<Control> {
  element: HTMLElement;
  control: Control;
  showError(message: string): void;
}

export function field<Control extends HTMLElement>(
  label: string,
  control: Control,
): Field<Control> {
  control.id = `screen-field-${nextId++}`;
  const error = make("p", { className: "error", id: `${control.id}-error`, ariaLive: "polite" });
  control.setAttribute("aria-describedby", error.id);
  const caption = make("label", { htmlFor: control.id }, label);
  return {
    element: make("div", { className: "field" }, caption, control, error),
    control,
    showError(message) {
      error.textContent = message;
      control.ariaInvalid = message ? "true" : null;
    },
  };
}

export const textField = (label: string, value = "") =>
  field(label, make("input", { value, autocomplete: "off" }));

export function tickField(label: string, checked = false) {
  const control = make("input", { type: "checkbox", checked });
  const element = make("div", { className: "field switch" }, make("label", {}, control, label));
  return { element, control };
}

/** A text field that suggests the groups in use. */
export function groupField(value: string): Field<HTMLInputElement> {
  const group = textField("Group", value);
  const options = [...new Set(store.cards().map((card) => card.group))]
    .filter(Boolean)
    .map((name) => make("option", { value: name }));
  const list = make("datalist", { id: `${group.control.id}-list` }, ...options);
  group.control.setAttribute("list", list.id);
  group.element.append(list);
  return group;
}

export interface Confirmation {
  label: string;
  /** Enter does this too. Returning false keeps the dialog open. */
  act(dialog: HTMLDialogElement): boolean | Promise<boolean>;
}

export function openDialog(
  title: string,
  body: (Node | false | undefined)[],
  confirm?: Confirmation,
): void {
  const form = make(
    "form",
    {},
    make("h2", {}, title),
    make("div", { className: "dialog-body" }, ...body),
    make(
      "div",
      { className: "actions" },
      button(confirm ? "Cancel" : "Close", () => dialog.close(), "quiet"),
      confirm && make("button", { className: "button primary" }, confirm.label),
    ),
  );
  const dialog = make("dialog", { className: "dialog md-typeset", ariaLabel: title }, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const done = await confirm?.act(dialog);
    form.ariaBusy = null;
    if (done) dialog.close();
  };
  dialog.onclose = () => dialog.remove();
  document.querySelector(".page")?.append(dialog);
  dialog.showModal();
  // Either way, Enter then confirms.
  const first = form.querySelector<HTMLElement>("input, .primary");
  first?.focus({ preventScroll: true });
  if (first instanceof HTMLInputElement) first.select();
}

/** A modal form. */

import { type ComponentChildren, render, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { make } from "./dom";

export function openDialog(content: VNode): void {
  const dialog = make("dialog", { className: "dialog md-typeset" });
  dialog.onclose = () => {
    render(null, dialog);
    dialog.remove();
  };
  document.querySelector(".page")?.append(dialog);
  render(content, dialog);
  dialog.showModal();
  // Either way, Enter then confirms.
  const first = dialog.querySelector<HTMLElement>("input:not([type]), .primary");
  first?.focus({ preventScroll: true });
  if (first instanceof HTMLInputElement) first.select();
}

interface Props {
  title: string;
  confirm?: string;
  /** Enter does this too. Returning false keeps the dialog open. */
  act?(isOpen: () => boolean): boolean | Promise<boolean>;
  children: ComponentChildren;
}

export function Dialog({ title, confirm, act, children }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const [busy, setBusy] = useState(false);
  const dialog = () => form.current?.closest("dialog");
  useLayoutEffect(() => dialog()?.setAttribute("aria-label", title), [title]);

  async function submit(event: Event) {
    event.preventDefault();
    if (busy || !dialog()?.open) return;
    setBusy(true);
    const done = await act?.(() => Boolean(dialog()?.open));
    setBusy(false);
    if (done) dialog()?.close();
  }
  return (
    <form ref={form} onSubmit={submit} aria-busy={busy || undefined}>
      <h2>{title}</h2>
      <div class="dialog-body">{children}</div>
      <div class="actions">
        <button type="button" class="button quiet" onClick={() => dialog()?.close()}>
          {confirm ? "Cancel" : "Close"}
        </button>
        {confirm && (
          <button type="submit" class="button primary">
            {confirm}
          </button>
        )}
      </div>
    </form>
  );
}

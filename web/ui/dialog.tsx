/** A form in a modal dialog. */

import { type ComponentChildren, render, type VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openModal } from "./modal";

/** Opens a modal dialog that Preact draws. */
export function openDialog(content: VNode, className = "dialog"): HTMLDialogElement {
  const dialog = openModal({
    className: `${className} md-typeset`,
    onClose: () => render(null, dialog),
  });
  render(content, dialog);
  return dialog;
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
  useLayoutEffect(() => {
    // Either way, Enter then confirms.
    const first = form.current?.querySelector<HTMLElement>("input:not([type]), .primary");
    (first ?? form.current?.querySelector("button"))?.focus({ preventScroll: true });
    if (first instanceof HTMLInputElement) first.select();
  }, []);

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

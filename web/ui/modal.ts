/** The one modal dialog. Forms, pop-ups, search and the tracker differ only in what they put in it. */

import { make } from "./dom";
import { shield } from "./double-tap";

interface Options {
  className: string;
  onClose?(): void;
  /** Leave it out where a stray tap would lose what has been typed. */
  onOutsideTap?(): void;
  /** By default it belongs to the page on show, and closes when the reader leaves that. */
  outlastsPage?: boolean;
}

/** It is removed from the document once it closes. */
export function openModal(options: Options, ...content: Node[]): HTMLDialogElement {
  const { className, onClose, onOutsideTap, outlastsPage } = options;
  const dialog = make("dialog", { className, tabIndex: -1 }, ...content);
  const open = new AbortController();
  dialog.onclose = () => {
    open.abort();
    dialog.remove();
    onClose?.();
  };
  // A button may close the dialog. The second tap of a double tap would then hit the page.
  const shieldPage = (tap: MouseEvent) =>
    (tap.target as Element).closest("button, a") && shield(tap, document.body);
  dialog.addEventListener("click", shieldPage, { capture: true });
  if (onOutsideTap) listenOutside(dialog, onOutsideTap);
  if (!outlastsPage) {
    addEventListener("popstate", () => dialog.close(), open);
    document.addEventListener("page", () => dialog.isConnected || dialog.close(), open);
  }
  (outlastsPage ? document.body : document.querySelector(".page"))?.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Waits for the click: closing any sooner would let the rest of the tap land on the page. */
function listenOutside(dialog: HTMLDialogElement, onTap: () => void): void {
  const isOutside = ({ target, clientX, clientY }: MouseEvent) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const within = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    return target === dialog && !within;
  };
  // A drag that selects text may end outside, and so may the second half of a double tap.
  let beganOutside = false;
  dialog.addEventListener("mousedown", (event) => {
    beganOutside = isOutside(event) && event.detail < 2;
  });
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && onTap());
}

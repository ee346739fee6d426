/** <crux-sheet>: the character sheet. Its code loads only on its own page. */

import { failureNotice } from "../ui/failure";

export class CruxSheet extends HTMLElement {
  #close: (() => void) | undefined;

  async connectedCallback(): Promise<void> {
    try {
      const { showSheet } = await import("./page");
      if (this.isConnected) this.#close = showSheet(this);
    } catch {
      const message = "The sheet could not be loaded. Your characters are safe.";
      this.replaceChildren(failureNotice({ message, act: () => location.reload() }));
    }
  }

  disconnectedCallback(): void {
    this.#close?.();
  }
}

/** <crux-screen>: shows the stored cards, and keeps up with changes from any tab. */

import { remedy } from "../../../calculators/web/runtime";
import { button, make, onClick } from "../dom";
import { byGroup, type Card } from "./card";
import { CardView } from "./card-view";
import { newMaker } from "./makers";
import { refresh } from "./refresh";
import { sampleCards } from "./sample";
import * as store from "./store";
import { exportFile, exportMarkdown, exportUnreadable, importFile } from "./transfer";

const COMMANDS: Record<string, () => void> = {
  export: exportFile,
  markdown: exportMarkdown,
  unreadable: exportUnreadable,
  import: () => document.querySelector<HTMLElement>("crux-screen [type=file]")?.click(),
  maker: newMaker,
  sample: () => sampleCards().forEach(store.cache),
};
onClick("[data-command]", ({ dataset }) => COMMANDS[dataset.command as string]?.());

/** Makes `children` the parent's children, moving as few as it can: a move takes the focus away. */
function arrange(parent: Element, children: Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export class CruxScreen extends HTMLElement {
  readonly #connection = new AbortController();
  #views = new Map<string, CardView>();
  readonly #groups = new Map<string, HTMLElement>();

  connectedCallback(): void {
    const picker = this.#part<HTMLInputElement>("picker");
    picker.onchange = async () => {
      if (picker.files?.[0]) await importFile(picker.files[0]);
      picker.value = "";
    };
    store.onChange(() => this.#draw(), this.#connection.signal);
    this.#draw();
  }

  disconnectedCallback(): void {
    this.#connection.abort();
  }

  #part<Part extends HTMLElement>(name: string): Part {
    return this.querySelector(`[data-part=${name}]`) as Part;
  }

  #draw(): void {
    const { cards, unreadable } = store.readAll();
    this.#drawCards(cards);
    this.dataset.state = cards.length ? "filled" : "empty";
    this.#part("unreadable").hidden = !Object.keys(unreadable).length;
    this.#part("unsaved").hidden = !store.hasUnsaved();
    this.#part("backup").toggleAttribute("data-due", store.hasUnexported());
    // The cards are painted before any Python is started.
    requestAnimationFrame(() => setTimeout(() => void this.#refresh()));
  }

  #drawCards(cards: Card[]): void {
    const focused = document.activeElement as HTMLElement | null;
    const makers = cards.filter((card) => card.kind === "maker").sort((a, b) => a.order - b.order);
    const views = new Map<string, CardView>();
    const sections = byGroup(cards).map(([name, members]) => {
      const elements = members.map((card) => {
        const key = `${card.kind} ${card.id}`;
        const view = this.#views.get(key) ?? new CardView(card);
        views.set(key, view);
        view.show(card, makers);
        return view.element;
      });
      const section = this.#group(name);
      arrange(section.lastElementChild as Element, elements);
      return section;
    });
    this.#views = views;
    arrange(this.#part("cards"), sections);
    if (focused !== document.activeElement && focused?.isConnected) focused.focus();
  }

  #group(name: string): HTMLElement {
    const section =
      this.#groups.get(name) ??
      make("section", {}, make("h2", {}, name || "Cards"), make("div", { className: "cards" }));
    this.#groups.set(name, section);
    return section;
  }

  async #refresh(): Promise<void> {
    const failure = this.#part("failure");
    try {
      await refresh(store.readAll().cards);
      failure.hidden = true;
    } catch {
      const { message, label, act } = remedy(() => void this.#refresh());
      failure.replaceChildren(`Some figures may be out of date. ${message}`, button(label, act));
      failure.hidden = false;
    }
  }
}

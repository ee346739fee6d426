/** <crux-screen>: shows the stored cards, and keeps up with changes from any tab. */

import { remedy } from "../../../calculators/browser/runtime";
import { button, make, onClick } from "../dom";
import { byGroup, type Card, fingerprint, inOrder, UNGROUPED } from "./card";
import { CardView } from "./card-view";
import { discard } from "./deletion";
import { addMaker } from "./makers";
import { refresh } from "./refresh";
import { isSample, sampleCards } from "./sample";
import { isBlocked } from "./storage";
import * as store from "./store";
import { exportFile, exportMarkdown, exportUnreadable, importFile } from "./transfer";

const COMMANDS: Record<string, () => void> = {
  export: exportFile,
  markdown: exportMarkdown,
  unreadable: exportUnreadable,
  import: () => document.querySelector<HTMLElement>("crux-screen [type=file]")?.click(),
  maker: addMaker,
  sample: () => store.load(sampleCards()),
  unsample: () => discard(store.cards().filter(isSample)),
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

/** An import can put another sort of card under the same id, and that needs another view. */
const viewKey = (card: Card) =>
  `${card.id} ${card.kind === "calculator" ? card.calculator : card.kind}`;

export class CruxScreen extends HTMLElement {
  readonly #connection = new AbortController();
  #views = new Map<string, CardView>();
  readonly #groups = new Map<string, { section: HTMLElement; link: HTMLElement }>();
  #refreshes = Promise.resolve();
  #refreshDue = false;

  connectedCallback(): void {
    const picker = this.#part<HTMLInputElement>("picker");
    picker.onchange = async () => {
      if (picker.files?.[0]) await importFile(picker.files[0]);
      picker.value = "";
    };
    store.onChange(() => this.#update(), this.#connection.signal);
    this.#update();
  }

  disconnectedCallback(): void {
    this.#connection.abort();
  }

  #part<Part extends HTMLElement>(name: string): Part {
    return this.querySelector(`[data-part=${name}]`) as Part;
  }

  #update(): void {
    this.#draw();
    if (this.#refreshDue) return;
    this.#refreshDue = true;
    // The cards are painted before any Python is started. Refreshes take turns, so that a late
    // answer never lands on a newer one.
    requestAnimationFrame(() =>
      setTimeout(() => {
        this.#refreshes = this.#refreshes.then(() => this.#refresh());
      }),
    );
  }

  #draw(): void {
    const cards = store.cards();
    this.#drawCards(cards);
    this.dataset.cards = cards.length ? "filled" : "empty";
    this.#part("unreadable").hidden = !store.unreadable().length;
    this.#part("unsaved").hidden = !store.hasUnsaved() && !isBlocked();
    this.#part("unsample").hidden = !cards.some(isSample);
    this.#part("backup").toggleAttribute("data-due", store.hasUnexported());
  }

  #drawCards(cards: Card[]): void {
    const focused = document.activeElement as HTMLElement | null;
    const makers = inOrder(cards.filter((card) => card.kind === "maker"));
    const views = new Map<string, CardView>();
    const shownIn = (card: Card) => this.#views.get(viewKey(card))?.heldGroup ?? card.group;
    const groups = byGroup(cards, shownIn).map(([name, members]) => {
      const elements = members.map((card) => {
        const view = this.#views.get(viewKey(card)) ?? new CardView(card, () => this.#draw());
        views.set(viewKey(card), view);
        view.show(card, makers);
        return view.element;
      });
      const group = this.#group(name);
      arrange(group.section.lastElementChild as Element, elements);
      return group;
    });
    this.#views = views;
    arrange(
      this.#part("cards"),
      groups.map(({ section }) => section),
    );
    arrange(
      this.#part("groups"),
      groups.map(({ link }) => link),
    );
    this.#part("groups").hidden = groups.length < 2;
    if (focused !== document.activeElement && focused?.isConnected) focused.focus();
  }

  #group(name: string): { section: HTMLElement; link: HTMLElement } {
    const [id, title] = [`group-${fingerprint(name)}`, name || UNGROUPED];
    const group = this.#groups.get(name) ?? {
      section: make("section", {}, make("h2", { id }, title), make("div", { className: "cards" })),
      link: make("a", { href: `#${id}` }, title),
    };
    this.#groups.set(name, group);
    return group;
  }

  async #refresh(): Promise<void> {
    this.#refreshDue = false;
    const failure = this.#part("failure");
    // Once Python has failed, it is tried again on request, and not at every keystroke.
    if (!failure.hidden || !this.isConnected) return;
    const answered = await refresh();
    this.#draw();
    if (answered) return;
    const { message, label, act } = remedy(() => {
      failure.hidden = true;
      this.#update();
    });
    failure.replaceChildren(`Some figures may be out of date. ${message}`, button(label, act));
    failure.hidden = false;
  }
}

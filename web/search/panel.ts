/** The search dialog. It is in the main script, so that one tap can open it and focus its box. */

import { runtime } from "../python/runtime";
import { button, isModified, make, painted } from "../ui/dom";
import { failureNotice } from "../ui/failure";
import { openModal } from "../ui/modal";
import { phraseFinder } from "./calculation";
import type { Hit } from "./engine";
import { Listing } from "./listing";
import { loadEngine, ScriptMissing } from "./loading";
import { suggestions } from "./results";

export interface PanelActions {
  /** Follows a link out of the panel, which has closed. */
  leave(url: URL, place: Place, hit?: Hit): void;
  dismiss(): void;
  reload(query: string): void;
}

/** How the panel stood when a result was followed. */
export interface Place {
  query: string;
  game: string;
  scroll: number;
  /** The result's address. */
  followed: string;
}

export class Panel {
  readonly #box = make("input", {
    type: "search",
    ariaLabel: "Search the rules",
    placeholder: "Find a rule",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    enterKeyHint: "go",
    oninput: () => this.#onInput(),
  });
  readonly #games = make("div", { className: "search-games", role: "group", ariaLabel: "Game" });
  readonly #status = make("p", { role: "status" });
  readonly #failure = make("div", { className: "search-help" });
  readonly #body = make("div", { className: "search-body" }, this.#status, this.#failure);
  readonly #bar = make(
    "div",
    { className: "search-bar" },
    this.#box,
    button("Close", () => this.close(), "quiet"),
  );

  #dialog: HTMLDialogElement | undefined;
  readonly #actions: PanelActions;
  #listing: Listing | undefined;
  #loading: Promise<void> | undefined;
  /** With many notes, a long query can take several frames. */
  #isLarge = false;
  #drawing: Promise<void> | undefined;
  #game = "";
  /** Counts what the user does, so that nothing that had to wait undoes something later. */
  #turn = 0;

  constructor(actions: PanelActions) {
    this.#actions = actions;
    this.#box.setAttribute("autocorrect", "off");
  }

  #openDialog(): void {
    const options = { className: "search", outlastsPage: true, onOutsideTap: () => this.close() };
    this.#dialog = Object.assign(openModal(options, this.#bar, this.#games, this.#body), {
      ariaLabel: "Search",
      onkeydown: (event: KeyboardEvent) => this.#press(event),
      onclick: (event: MouseEvent) => this.#click(event),
      // A phone's Back button, for one.
      oncancel: () => this.close(),
    });
  }

  /** With no query, it offers the last one, selected so that typing replaces it. */
  open(query?: string): void {
    if (query !== undefined) this.#box.value = query;
    if (!this.#dialog?.open) this.#openDialog();
    this.#box.focus();
    this.#box.select();
    this.#update();
    this.#loading ??= this.#load();
  }

  /** The focus goes back to the result, so that a phone's keyboard does not cover the list. */
  async reopen({ query, game, scroll, followed }: Place): Promise<void> {
    this.#game = game;
    this.open(query);
    if (!(await this.#undisturbed(this.#loading))) return;
    const link = [...this.#body.querySelectorAll("a")].find(({ href }) => href === followed);
    link?.focus({ preventScroll: true });
    this.#body.scrollTop = scroll;
  }

  /** A choice of game ends when the reader goes to a page of the other one. */
  arriveIn(game: string): void {
    if (game !== "site" && game !== this.#game) this.#game = "";
  }

  close(): void {
    if (!this.#dialog?.open) return;
    this.#dialog.close();
    this.#turn++;
    this.#actions.dismiss();
  }

  async #undisturbed(wait: Promise<unknown> | undefined): Promise<boolean> {
    const turn = this.#turn;
    await wait;
    return turn === this.#turn;
  }

  /** The site is read once, and the GM's cards whenever they have changed. */
  async #load(retrying = false): Promise<void> {
    try {
      // The offline download waits while anything in search is busy.
      this.#body.ariaBusy = "true";
      const listing = this.#listing ?? (await this.#makeListing());
      const changed = await listing.readCards();
      this.#listing = listing;
      if (changed) this.#draw();
      this.#body.ariaBusy = null;
      if (await listing.readNotes()) this.#drawInPlace();
    } catch (error) {
      if (retrying && error instanceof ScriptMissing) this.#actions.reload(this.#box.value);
      this.#showFailure();
    } finally {
      this.#loading = undefined;
    }
  }

  async #makeListing(): Promise<Listing> {
    this.#status.textContent = "Loading search…";
    this.#failure.replaceChildren();
    const loaded = await loadEngine(({ calculations }) => {
      // Python starts in its worker while the index is being built here.
      if (phraseFinder(calculations)(this.#box.value, this.#game).length) runtime.start();
    });
    this.#isLarge = loaded.isPartial;
    this.#showGames(loaded.index.games);
    return new Listing(loaded, this.#status, {
      searchFor: (query) => this.open(query),
      widen: () => {
        this.#box.focus();
        this.#narrow("");
      },
    });
  }

  #showFailure(): void {
    this.#body.ariaBusy = null;
    const retry = () => {
      this.#box.focus();
      this.#loading ??= this.#load(true);
    };
    const message = "Search could not load. Check your connection.";
    this.#status.textContent = "";
    this.#failure.replaceChildren(
      failureNotice({ message, act: retry }),
      ...suggestions([], () => {}),
    );
  }

  #showGames(games: Record<string, string>): void {
    const choices = Object.entries({ "": "Both", ...games }).filter(([, name]) => name);
    const buttons = choices.map(([game, name]) => {
      const onclick = () => this.#narrow(game);
      return make("button", { type: "button", onclick, dataset: { game } }, name);
    });
    this.#games.replaceChildren(...buttons);
  }

  #narrow(game: string): void {
    this.#game = game;
    this.#update();
  }

  /** On a large site the key is shown first, and keys that come meanwhile share one search. */
  #onInput(): void {
    this.#turn++;
    if (!this.#isLarge) this.#draw();
    else {
      this.#drawing ??= painted().then(() => {
        this.#drawing = undefined;
        this.#draw();
      });
    }
  }

  #update(): void {
    this.#turn++;
    this.#draw();
  }

  #draw(): void {
    for (const choice of this.#games.querySelectorAll("button")) {
      choice.ariaPressed = String(choice.dataset.game === this.#game);
    }
    this.#listing?.show(this.#box.value.trim(), this.#game);
    this.#body.scrollTop = 0;
  }

  /** The reader may already be on their way down the list. */
  #drawInPlace(): void {
    const { scrollTop } = this.#body;
    const focused = this.#body.querySelector<HTMLAnchorElement>("a:focus");
    this.#draw();
    const same = [...this.#body.querySelectorAll("a")].find(({ href }) => href === focused?.href);
    if (focused) (same ?? this.#box).focus({ preventScroll: true });
    this.#body.scrollTop = scrollTop;
  }

  #click(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    if (!link || link.target || isModified(event)) return;
    event.preventDefault();
    const [query, scroll] = [this.#box.value, this.#body.scrollTop];
    const place = { query, game: this.#game, scroll, followed: link.href };
    this.#dialog?.close();
    this.#turn++;
    this.#actions.leave(new URL(link.href), place, this.#listing?.hitFor(link));
  }

  async #followFirst(): Promise<void> {
    if (!(await this.#undisturbed(Promise.all([this.#loading, this.#drawing])))) return;
    const first = this.#listing?.first();
    if (await this.#undisturbed(first)) (await first)?.click();
  }

  #press(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const { key, target } = event;
    const stops = [this.#box, ...this.#body.querySelectorAll<HTMLElement>("a, button, input")];
    const at = Math.max(stops.indexOf(target as HTMLElement), 0);
    const isInBox = target instanceof HTMLInputElement;
    if (key === "ArrowDown" || key === "ArrowUp") {
      stops.at((at + (key === "ArrowDown" ? 1 : -1)) % stops.length)?.focus();
    } else if (key === "Enter" && isInBox) {
      if (target === this.#box) void this.#followFirst();
      else stops[at + 1]?.focus();
    } else if (key === "Escape") {
      // A search box would use the first press to empty itself.
      this.close();
    } else {
      const edits = /^(\S|Backspace)$/.test(key) && !event.ctrlKey && !event.metaKey;
      if (edits && !isInBox) this.#box.focus();
      return;
    }
    event.preventDefault();
  }
}

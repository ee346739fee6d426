/** The search dialog. It is in the main script, so that one tap can open it and focus its box. */

import { button, isModified, make } from "../dom";
import type { Engine, Hit } from "./engine";
import { loadEngine, ScriptMissing } from "./loading";
import { resultItem, suggestions } from "./results";

const EXAMPLES = ["critical", "+1B", "healing potion", "how much does a ship cost"];

export interface PanelActions {
  /** Follows a link out of the panel, which has closed. */
  leave(url: URL, query: string, hit?: Hit): void;
  dismiss(): void;
  reload(query: string): void;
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
    oninput: () => this.#update(),
  });
  readonly #games = make("div", { className: "search-games", role: "group", ariaLabel: "Game" });
  readonly #status = make("p", { role: "status" });
  readonly #list = make("ol", { ariaLabel: "Results", dataset: { searchResults: "" } });
  readonly #help = make("div", { className: "search-help" });
  readonly #body = make("div", { className: "search-body" }, this.#status, this.#list, this.#help);
  readonly #dialog = make(
    "dialog",
    { className: "search", ariaLabel: "Search" },
    make(
      "div",
      { className: "search-bar" },
      this.#box,
      button("Close", () => this.close(), "quiet"),
    ),
    this.#games,
    this.#body,
  );

  readonly #actions: PanelActions;
  #engine: Engine | undefined;
  #loading = false;
  #game = "";
  #hits: Hit[] = [];
  /** Enter was pressed before there were results to follow. */
  #impatient = false;

  constructor(actions: PanelActions) {
    this.#actions = actions;
    this.#box.setAttribute("autocorrect", "off");
    this.#dialog.addEventListener("keydown", (event) => this.#press(event));
    this.#dialog.addEventListener("click", (event) => this.#click(event));
    this.#dialog.addEventListener("mousedown", (event) => {
      // The dialog's children fill it, so only its backdrop can be the target.
      if (event.target !== this.#dialog) return;
      event.preventDefault();
      this.close();
    });
    // A phone's Back button, for one.
    this.#dialog.addEventListener("cancel", () => this.close());
    document.body.append(this.#dialog);
  }

  /** With no query, it offers the last one, selected so that typing replaces it. */
  open(query?: string): void {
    if (query !== undefined) this.#box.value = query;
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#box.focus();
    this.#box.select();
    if (!this.#engine) void this.#load();
    this.#update();
  }

  close(): void {
    if (!this.#dialog.open) return;
    this.#dialog.close();
    this.#impatient = false;
    this.#actions.dismiss();
  }

  async #load(retrying = false): Promise<void> {
    if (this.#loading) return;
    this.#loading = true;
    this.#status.textContent = "Loading search…";
    this.#help.replaceChildren();
    try {
      this.#engine = await loadEngine();
    } catch (error) {
      if (retrying && error instanceof ScriptMissing) this.#actions.reload(this.#box.value);
      this.#showFailure();
      return;
    } finally {
      this.#loading = false;
    }
    const impatient = this.#impatient;
    this.#showGames(this.#engine);
    this.#update();
    if (impatient) this.#list.querySelector("a")?.click();
  }

  #showFailure(): void {
    const retry = () => {
      this.#box.focus();
      void this.#load(true);
    };
    this.#impatient = false;
    this.#status.textContent = "Search could not load. Check your connection.";
    this.#help.replaceChildren(button("Retry", retry), ...this.#suggest([]));
  }

  #showGames({ games }: Engine): void {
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

  #update(): void {
    this.#impatient = false;
    const engine = this.#engine;
    if (!engine) return;
    for (const choice of this.#games.querySelectorAll("button")) {
      choice.ariaPressed = String(choice.dataset.game === this.#game);
    }
    const query = this.#box.value.trim();
    const hits = engine.search(query, this.#game);
    this.#hits = hits;
    this.#list.replaceChildren(...hits.map((hit) => resultItem(hit, engine.games)));
    this.#help.replaceChildren();
    this.#body.scrollTop = 0;

    const within = this.#game ? ` in ${engine.games[this.#game]}` : "";
    if (hits.length) {
      this.#status.textContent = `${hits.length} result${hits.length > 1 ? "s" : ""}${within}`;
    } else if (query) {
      this.#status.textContent = `No results for “${query}”${within}. Try one of these:`;
      this.#offerBothGames(engine, query);
      this.#help.append(...this.#suggest(engine.suggest(query, this.#game)));
    } else {
      this.#status.textContent = "Type a rule, a term or a question, such as:";
      this.#help.append(...this.#suggest(EXAMPLES));
    }
  }

  #offerBothGames(engine: Engine, query: string): void {
    if (!this.#game || engine.search(query).length === 0) return;
    const widen = () => {
      this.#box.focus();
      this.#narrow("");
    };
    this.#help.append(button("Search both games", widen));
  }

  #suggest(queries: string[]): Node[] {
    return suggestions(queries, (query) => this.open(query));
  }

  #click(event: MouseEvent): void {
    const link = (event.target as Element).closest("a");
    if (!link || isModified(event)) return;
    event.preventDefault();
    this.#dialog.close();
    const hit = this.#hits[[...this.#list.querySelectorAll("a")].indexOf(link)];
    this.#actions.leave(new URL(link.href), this.#box.value, hit);
  }

  #press(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const { key, target } = event;
    const stops = [this.#box, ...this.#body.querySelectorAll<HTMLElement>("a, button")];
    const at = Math.max(stops.indexOf(target as HTMLElement), 0);
    if (key === "ArrowDown" || key === "ArrowUp") {
      stops.at((at + (key === "ArrowDown" ? 1 : -1)) % stops.length)?.focus();
    } else if (key === "Enter" && target === this.#box) {
      this.#impatient = this.#loading;
      this.#list.querySelector("a")?.click();
    } else if (key === "Escape") {
      // A search box would use the first press to empty itself.
      this.close();
    } else {
      const edits = /^(\S|Backspace)$/.test(key) && !event.ctrlKey && !event.metaKey;
      if (edits) this.#box.focus();
      return;
    }
    event.preventDefault();
  }
}

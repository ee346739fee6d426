/** Tapping a term shows its meaning, and tapping dice rolls them, without moving the page. */

import { freshSeed, remedy, runtime } from "../../calculators/browser/runtime";
import { anchorLinks, button, fetchPage, isModified, make, onClick } from "./dom";
import { navigate } from "./router";

/** Opens beside `source`, at whichever end of the window does not cover it. */
function popUp(source: HTMLElement, title: string, ...actions: HTMLElement[]): HTMLElement {
  document.querySelector(".pop-up")?.remove();
  const body = make("div", { ariaLive: "polite" });
  const box = make(
    "div",
    {
      className: "pop-up md-typeset",
      popover: "auto",
      role: "dialog",
      ariaLabel: title,
      tabIndex: -1,
    },
    make("h2", {}, title),
    body,
    make(
      "div",
      { className: "actions" },
      ...actions,
      button("Close", () => box.hidePopover(), "quiet"),
    ),
  );
  box.classList.toggle("high", source.getBoundingClientRect().top > innerHeight * 0.6);
  box.addEventListener("beforetoggle", (event) => {
    if ((event as ToggleEvent).newState === "open") return;
    if (box.contains(document.activeElement)) source.focus({ preventScroll: true });
    setTimeout(() => box.remove());
  });
  box.addEventListener("click", (event) => {
    if ((event.target as Element).closest("a")) box.hidePopover();
  });
  document.querySelector(".page")?.append(box);
  box.showPopover();
  box.focus({ preventScroll: true });
  return body;
}

const glossaries = new Map<string, Document>();

async function explain(link: HTMLAnchorElement): Promise<void> {
  const url = new URL(link.href);
  const glossary = glossaries.get(url.pathname) ?? (await fetchPage(url).catch(() => undefined));
  const term = glossary?.getElementById(url.hash.slice(1));
  if (!glossary || !term?.nextElementSibling) return navigate(url);
  glossaries.set(url.pathname, glossary);
  const meaning = document.importNode(term.nextElementSibling, true);
  anchorLinks(meaning, url);
  if (link.isConnected) popUp(link, term.textContent ?? "").append(meaning);
}

function rollDice(source: HTMLElement): void {
  const dice = source.dataset.dice as string;
  const body = popUp(source, dice, button("Roll again", roll));

  async function roll(): Promise<void> {
    if (runtime.status.phase !== "ready") body.replaceChildren("Starting Python…");
    try {
      const { total, working } = await runtime.ask("roll", { dice, seed: freshSeed() });
      body.replaceChildren(
        make("b", { className: "rolled" }, total),
        " ",
        make("small", {}, working),
      );
    } catch {
      const { message, label, act } = remedy(roll);
      body.replaceChildren(make("p", {}, message), button(label, act));
    }
  }
  void roll();
}

export function startPopUps(): void {
  onClick("a[data-term]", (link, event) => {
    if (isModified(event)) return;
    event.preventDefault();
    void explain(link as HTMLAnchorElement);
  });
  onClick("[data-dice]", rollDice);
}

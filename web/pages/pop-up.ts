/** Terms, dice and the rules behind an answer open in a sheet, without moving the page. */

import { pythonFailure, runtime } from "../python/runtime";
import {
  button,
  fetchPage,
  freshSeed,
  isModified,
  isSitePage,
  make,
  NoSuchPage,
  onClick,
  ROOT,
} from "../ui/dom";
import { failureNotice } from "../ui/failure";
import { passageOf } from "./passage";
import { closeSheets, openSheet } from "./pop-up-sheet";

const ANSWER_LINK = ":is(crux-calculator, crux-try, [data-passages]) a[href]";
/** These pages are tools, and hold no passage to read. */
const TOOLS = /^(calculators|screen|sheet)\//;

const pages = new Map<string, Document>();

async function pageAt(url: URL): Promise<Document> {
  const page = pages.get(url.pathname) ?? (await fetchPage(url));
  pages.set(url.pathname, page);
  return page;
}

function showPassage(link: HTMLAnchorElement): void {
  const url = new URL(link.href);
  const isTerm = link.matches("[data-term]:not(.house-rule)");
  // Whoever is in the middle of an answer stays with it, however many links they follow.
  const inAnswer = link.matches(ANSWER_LINK);
  const sheet = openSheet(link, isTerm && !link.closest(".pop-up") ? "term" : "passage");
  sheet.head(link.textContent ?? "", "");
  sheet.body.toggleAttribute("data-passages", inAnswer);
  if (!isTerm) {
    sheet.actions.prepend(make("a", { className: "onward", href: url.href }, "Open the page"));
  }

  async function fill(): Promise<void> {
    sheet.body.replaceChildren(make("p", { className: "loading" }, "Loading…"));
    try {
      const passage = passageOf(await pageAt(url), url);
      if (!passage) throw new NoSuchPage(url.href);
      sheet.head(passage.title, passage.origin, passage.game);
      sheet.body.replaceChildren(passage.text);
    } catch (error) {
      sheet.body.replaceChildren(
        error instanceof NoSuchPage
          ? make("p", {}, "This passage has moved. Search will find it.")
          : failureNotice({
              message: "This could not be loaded. Check your connection.",
              act: fill,
            }),
      );
    }
  }
  void fill();
}

function rollDice(source: HTMLElement): void {
  const dice = source.dataset.dice as string;
  const { head, body, actions } = openSheet(source, "dice");
  head(dice, "");
  // The build found that they are past the limits.
  if (source.dataset.refusal) {
    body.append(source.dataset.refusal);
    return;
  }
  actions.prepend(button("Roll again", roll));

  async function roll(): Promise<void> {
    if (runtime.status.phase !== "ready") {
      body.replaceChildren(make("p", { className: "loading" }, "Fetching the dice…"));
    }
    try {
      const { total, working } = await runtime.ask("roll", { dice, seed: freshSeed() });
      body.replaceChildren(
        make("b", { className: "rolled" }, total),
        " ",
        make("small", {}, working),
      );
    } catch {
      body.replaceChildren(failureNotice(pythonFailure(roll)));
    }
  }
  void roll();
}

export function startPopUps(): void {
  onClick(`a[data-term], ${ANSWER_LINK}`, (link, event) => {
    const url = new URL((link as HTMLAnchorElement).href);
    const address = url.pathname.slice(ROOT.pathname.length);
    if (isModified(event) || !isSitePage(url) || TOOLS.test(address)) return;
    event.preventDefault();
    showPassage(link as HTMLAnchorElement);
  });
  onClick("[data-dice]", rollDice);
  onClick(".pop-up a[href]", (_, event) => isModified(event) || closeSheets());
}

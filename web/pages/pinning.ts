/** Pins a page, or a section of one, to the screen. */

import { blankCard, type RuleCard, shortened } from "../campaign/card";
import * as store from "../campaign/store/store";
import { onClick, ROOT } from "../ui/dom";
import { confirmSaved } from "./confirm-saved";
import { blocksUnder } from "./passage";

const LONGEST_EXCERPT = 220;

function excerpt(heading: Element, isPage: boolean): string {
  const summary = isPage && document.querySelector(".page-head .summary")?.textContent;
  const blocks = blocksUnder(heading);
  const prose = blocks.filter((block) => block.matches("p, ul, ol, blockquote"));
  const words = summary || prose.map((block) => block.textContent).join(" ");
  return shortened(words.replace(/\s+/g, " ").trim(), LONGEST_EXCERPT);
}

function pin(pinButton: HTMLElement): void {
  const anchor = pinButton.dataset.pin as string;
  const folder = location.pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  const address = folder + (anchor && `#${encodeURIComponent(anchor)}`);
  const pinned = store.cards().find((card) => card.kind === "rule" && card.address === address);
  if (pinned) {
    confirmSaved("Already pinned", pinned);
    return;
  }
  const title = document.querySelector("h1") as Element;
  const heading = pinButton.closest(".pinnable")?.firstElementChild ?? title;
  const name = [...new Set([title, heading])].map((each) => each.textContent?.trim()).join(": ");
  const card: RuleCard = {
    ...blankCard(name),
    kind: "rule",
    address,
    game: pinButton.closest<HTMLElement>("[data-game]")?.dataset.game ?? "",
    excerpt: excerpt(heading, !anchor),
  };
  store.add(card);
  confirmSaved("Pinned to the screen", card);
}

export const startPinning = () => onClick("[data-pin]", pin);

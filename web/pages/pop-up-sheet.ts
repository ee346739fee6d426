/** The sheet that rises over a page. It is modal, so a tap outside it presses nothing. */

import { button, make } from "../ui/dom";
import { openModal } from "../ui/modal";

export interface Sheet {
  /** `origin` names the game and the page that it comes from. */
  head(title: string, origin: string, game?: string): void;
  body: HTMLElement;
  actions: HTMLElement;
}

/** Room that is enough for the sheet to stay at the foot of the window, under the thumb. */
const AMPLE_SHARE = 0.4;

/** Goes to whichever end of the window leaves the sentence around `source` in view. */
function keepClearOf(source: HTMLElement, dialog: HTMLElement): void {
  const block = source.closest("p, li, td, dt")?.getBoundingClientRect();
  const { top, bottom } =
    block && block.height < innerHeight / 2 ? block : source.getBoundingClientRect();
  const below = innerHeight - bottom;
  const high = below < top && below < innerHeight * AMPLE_SHARE;
  dialog.classList.toggle("high", high);
  dialog.style.setProperty("--room", `${high ? top : below}px`);
}

/** A `passage` takes the room that it needs. The other kinds are brief, and keep clear of `source`. */
export function openSheet(source: HTMLElement, kind: "term" | "dice" | "passage"): Sheet {
  const earlier = source.closest<HTMLDialogElement>(".pop-up");
  const origin = make("div", { className: "origin" });
  const heading = make("h2");
  const body = make("div", { className: "sheet-body", tabIndex: 0 });
  body.setAttribute("aria-live", "polite");
  const actions = make("div", { className: "actions" });
  // A rule that a ruling leads to takes its place, where dice float over it.
  const replaced = kind === "dice" ? null : earlier;
  replaced?.classList.add("covered");
  // Safari does not focus what is tapped, and a dialog gives the focus back to where it was.
  source.focus({ preventScroll: true });
  const dialog = openModal(
    {
      className: `pop-up md-typeset ${kind}`,
      onOutsideTap: closeSheets,
      onClose: () => replaced?.classList.remove("covered"),
    },
    make("header", {}, origin, heading),
    body,
    actions,
  );
  if (earlier) actions.append(button("Back", () => dialog.close(), "quiet"));
  actions.append(button("Close", closeSheets, "quiet"));
  if (kind !== "passage") keepClearOf(source, dialog);
  dialog.focus({ preventScroll: true });

  function head(title: string, from: string, game?: string): void {
    heading.textContent = title;
    origin.textContent = from;
    dialog.setAttribute("aria-label", title);
    if (game) dialog.dataset.game = game;
  }
  return { head, body, actions };
}

export function closeSheets(): void {
  const sheets = document.querySelectorAll<HTMLDialogElement>("dialog.pop-up");
  for (const sheet of [...sheets].reverse()) sheet.close();
}

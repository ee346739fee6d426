/** <crux-write-back>: sends what play has done to saved things back to their cards, on request. */

import { render } from "preact";
import { own, quoted, titleOf, trackedValue, trackerOf, type WorkedCard } from "../campaign/card";
import { useCards } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import { confirmSaved } from "../pages/confirm-saved";
import type { Tracker } from "../python/protocol";
import { shield } from "../ui/double-tap";
import { useRedraw, useWhileShown } from "../ui/hooks";
import { CatchUp } from "./catch-up";
import type { CruxCalculator } from "./element";
import { cardIn, slotsOf } from "./slots";

function setTracked(card: WorkedCard, name: string, value: number | undefined): void {
  store.change(card, ({ tracked }) => {
    const others = Object.entries(tracked).filter(([each]) => each !== name);
    return {
      tracked: Object.fromEntries(value === undefined ? others : [...others, [name, value]]),
    };
  });
}

interface Props {
  card: WorkedCard;
  tracker: Tracker;
  /** Where play has left it, if play has touched it. */
  played?: number;
}

/** It is there before anything has happened, so that nothing moves when something does. */
function Offer({ card, tracker, played }: Props) {
  const now = trackedValue(card, tracker);
  const next = Math.min(tracker.high, Math.max(tracker.low, played ?? now));
  function send(tap: MouseEvent): void {
    const before = own(card.tracked, tracker.name);
    shield(tap);
    setTracked(card, tracker.name, next);
    const undo = { label: "Undo", act: () => setTracked(card, tracker.name, before) };
    confirmSaved(
      `${quoted(card)}: ${tracker.label} is now ${next.toLocaleString("en")}`,
      card,
      undo,
    );
  }
  return (
    <p>
      <span>
        <b>{titleOf(card)}</b>: {tracker.label} {now.toLocaleString("en")}
        {next !== now && ` → ${next.toLocaleString("en")}`}
      </span>
      <button type="button" class="button" disabled={next === now} onClick={send}>
        Update card
      </button>
    </p>
  );
}

function Offers({ calculator }: { calculator: CruxCalculator }) {
  const redraw = useRedraw();
  useCards();
  useWhileShown((signal) => {
    for (const news of ["settled", "bound"]) document.addEventListener(news, redraw, { signal });
  });
  const changes = calculator.view?.changes ?? [];
  const offers = slotsOf(calculator).flatMap((slot) => {
    const card = cardIn(calculator, slot);
    if (!card) return [];
    const played = new Map(
      changes.filter(([key]) => key === slot.key).map(([, name, to]) => [name, to]),
    );
    const names = [...new Set([...Object.keys(slot.tracked), ...played.keys()])];
    const lines = names.flatMap((name) => {
      const tracker = trackerOf(card, name);
      const key = `${slot.key} ${name}`;
      return tracker ? <Offer key={key} {...{ card, tracker }} played={played.get(name)} /> : [];
    });
    const catchUp = <CatchUp key={slot.key} {...{ calculator, slot, card, played }} />;
    return lines.length ? [...lines, catchUp] : [];
  });
  return <>{offers}</>;
}

export class CruxWriteBack extends HTMLElement {
  connectedCallback(): void {
    render(<Offers calculator={this.closest("crux-calculator") as CruxCalculator} />, this);
  }

  disconnectedCallback(): void {
    render(null, this);
  }
}

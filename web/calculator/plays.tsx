/** Above the answer: what this voyage or battle does to each saved thing, and the button to record it. */

import { titleOf, type WorkedCard } from "../campaign/card";
import { historyWith, keepSavedUpToDate, type Play, playOf, record } from "../campaign/link/plays";
import { filledSlots } from "../campaign/link/slots";
import { gaugeOf, numberText } from "../campaign/state";
import { useCards } from "../campaign/store/hooks";
import { confirmSaved } from "../pages/confirm-saved";
import { Button } from "../ui/controls";
import { shielded } from "../ui/double-tap";
import { useEmitter } from "../ui/hooks";
import type { CalculatorPage } from "./cards";

/** Where a number stands, and where it would with the play recorded. */
function standing(card: WorkedCard, key: string, play?: Play) {
  const now = gaugeOf(card, key);
  const next = play ? gaugeOf({ ...card, history: historyWith(card, play.entry) }, key) : now;
  return { label: now?.tracker.label ?? key, now: now?.value ?? 0, next: next?.value ?? 0 };
}

/** Records these plays. Gives what to tell the GM, and the function that takes them all back. */
export function recordAll(page: CalculatorPage, plays: Play[]) {
  const told = plays.flatMap((play) =>
    Object.keys({ ...play.recorded?.by, ...play.entry.by }).map((key) => {
      const { label, next } = standing(play.card, key, play);
      return `${titleOf(play.card)}: ${label} ${numberText(next)}`;
    }),
  );
  const undoings = plays.map(record);
  if (plays.length) keepSavedUpToDate(page.question);
  const undo = () => {
    for (const each of undoings) each();
  };
  return { told: told.join(". "), undo };
}

/** A row is there before anything has happened, so that nothing moves when something does. */
export function Plays({ page }: { page: CalculatorPage }) {
  useEmitter(page.changed);
  useCards();
  function update(play: Play): void {
    const { told, undo } = recordAll(page, [play]);
    page.untilNextEdit(confirmSaved(told, play.card, { label: "Undo", act: undo }));
  }
  const rows = filledSlots(page.form, page.question).flatMap(({ slot, card }) =>
    slot.trackers.map((key) => {
      const play = playOf(page.view, slot, card);
      const { label, now, next } = standing(card, key, play);
      return (
        <p key={`${slot.key} ${key}`}>
          <span>
            <b>{titleOf(card)}</b>: {label} {numberText(now)}
            {next !== now && `\u00a0→\u00a0${numberText(next)}`}
          </span>
          <Button look="" disabled={!play?.isDue} act={shielded(() => play && update(play))}>
            {play?.recorded && !play.isDue ? "On the card" : "Update card"}
          </Button>
        </p>
      );
    }),
  );
  return <>{rows}</>;
}

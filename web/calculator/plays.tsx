/** Above the answer: what this voyage or battle does to each saved thing, and the button to record it. */

import { quoted, titleOf, type WorkedCard } from "../campaign/card";
import { historyWith, type Play, playOf, record } from "../campaign/link/plays";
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

/** Gives the function that takes them all back. */
export function recordAndTell(plays: Play[]): () => void {
  const told = plays.flatMap((play) =>
    Object.keys({ ...play.recorded?.by, ...play.entry.by }).map((key) => {
      const { label, next } = standing(play.card, key, play);
      return `${quoted(play.card)}: ${label} is now ${numberText(next)}`;
    }),
  );
  const undoings = plays.map(record);
  const undo = () => {
    for (const each of undoings) each();
  };
  if (plays[0]) confirmSaved(told.join(". "), plays[0].card, { label: "Undo", act: undo });
  return undo;
}

/** A row is there before anything has happened, so that nothing moves when something does. */
export function Plays({ page }: { page: CalculatorPage }) {
  useEmitter(page.changed);
  useCards();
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
          <Button
            look=""
            disabled={!play?.isDue}
            act={shielded(() => play && recordAndTell([play]))}
          >
            {play?.recorded && !play.isDue ? "On the card" : "Update card"}
          </Button>
        </p>
      );
    }),
  );
  return <>{rows}</>;
}

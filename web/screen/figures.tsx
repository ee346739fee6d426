/** What a worked card shows: the numbers in its row, its steppers and its stat block. */

import {
  captionOf,
  isTick,
  isWorked,
  ownTrackers,
  titleOf,
  trackedState,
  trackedValue,
  trackersOf,
  usedCards,
  type WorkedCard,
} from "../campaign/card";
import { useCard } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import type { Figures, Tracker } from "../python/protocol";
import { Stepper } from "./stepper";

/** What fits in one of a stat block's three columns, on the narrowest card. */
const COLUMN_LETTERS = 9;
const MOST_IN_A_ROW = 2;
const LONGEST_ROW_LABEL = 3;

const hasShortLabel = ({ label }: Tracker) => label.length <= LONGEST_ROW_LABEL;

/** A row has room for a label as short as "POW", or for a longer one on its own. */
function Gauge({ card, tracker, alone }: { card: WorkedCard; tracker: Tracker; alone: boolean }) {
  const value = trackedValue(card, tracker);
  // What follows a colon says what the state does.
  const [state] = trackedState(tracker, value).split(":");
  const isLabelled = alone || hasShortLabel(tracker);
  return (
    <span class={state ? "in-state" : undefined}>
      {isLabelled && <small>{(alone && state) || tracker.label} </small>}
      <b>{value.toLocaleString("en").replace("-", "−")}</b>
      {isLabelled && card.kind !== "maker" && (
        <small>/{tracker.high.toLocaleString("en")}</small>
      )}{" "}
    </span>
  );
}

export function RowFigures({ card }: { card: WorkedCard }) {
  const all = ownTrackers(card, store.find);
  // Those labelled like the first: HP and PP, and not Hero Points.
  const trackers = all
    .filter((each) => hasShortLabel(each) === hasShortLabel(all[0] as Tracker))
    .slice(0, MOST_IN_A_ROW);
  if (card.refused) return <small class="refused">Needs a look</small>;
  if (!trackers.length) return <small class="gist">{card.figures?.headline}</small>;
  return (
    <span class="gauges">
      {all
        .filter((each) => isTick(each) && trackedValue(card, each) === each.high)
        .map(({ label }) => (
          <span key={label} class="in-state">
            <small>{label}</small>{" "}
          </span>
        ))}
      {trackers.map((tracker) => (
        <Gauge key={tracker.name} card={card} tracker={tracker} alone={trackers.length === 1} />
      ))}
    </span>
  );
}

/** A voyage or a battle shows the steppers of the saved things in it, and keeps no copy. */
function UsedSteppers({ id }: { id: string }) {
  const card = useCard(id);
  if (!isWorked(card)) return null;
  return (
    <>
      {trackersOf(card).map((tracker) => (
        <Stepper
          key={tracker.name}
          card={card}
          tracker={tracker}
          label={`${titleOf(card)}: ${tracker.label}`}
        />
      ))}
    </>
  );
}

export const Steppers = ({ card }: { card: WorkedCard }) => (
  <div class="card-trackers">
    {usedCards(card).map((id) => (
      <UsedSteppers key={id} id={id} />
    ))}
    {ownTrackers(card, store.find).map((tracker) => (
      <Stepper key={tracker.name} card={card} tracker={tracker} />
    ))}
  </div>
);

function Lines({ figures, look }: { figures: Figures; look: string }) {
  const span = (label: string, value: string) =>
    Math.min(3, Math.ceil(Math.max(value.length, label.length / 3, 1) / COLUMN_LETTERS));
  return (
    <dl class={look}>
      {figures.lines.map(([label, value], place) => (
        <div key={place} style={{ gridColumn: `span ${span(label, value)}` }}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function StatBlock({ card }: { card: WorkedCard }) {
  const { figures, ledger, refused, problem } = card;
  return (
    <div class="card-figures">
      {refused ? (
        <p class="card-caption refused">
          This cannot be worked out now, and has been kept as it was. {problem}
        </p>
      ) : (
        <p class="card-caption">{figures ? captionOf(card) : "No figures yet."}</p>
      )}
      {figures && <Lines figures={figures} look={card.kind === "maker" ? "ledger" : "stats"} />}
      {ledger && <p class="card-caption">{ledger.headline}</p>}
      {ledger && <Lines figures={ledger} look="ledger" />}
    </div>
  );
}

/** The numbers and conditions that a card shows in its row, while it is shut. */

import type { WorkedCard } from "../campaign/card";
import {
  conditionsIn,
  creaturesOf,
  type Gauge,
  gaugeOf,
  numberText,
  stateText,
} from "../campaign/state";
import { ownGauges } from "../campaign/things";

const MOST_IN_A_ROW = 2;
const LONGEST_ROW_LABEL = 3;

/** A row has room for two labels as short as "POW", or for a longer one on its own. */
const hasShortLabel = ({ tracker }: Gauge) => tracker.label.length <= LONGEST_ROW_LABEL;

export function Gauges({ gauges, withLimits = true }: { gauges: Gauge[]; withLimits?: boolean }) {
  const numbers = gauges.filter(({ tracker }) => !tracker.condition);
  const shown = numbers
    .filter((each) => hasShortLabel(each) === hasShortLabel(numbers[0] as Gauge))
    .slice(0, MOST_IN_A_ROW);
  const isAlone = shown.length === 1;
  return (
    <span class="gauges">
      {conditionsIn(gauges)
        .slice(0, MOST_IN_A_ROW)
        .map((label) => (
          <span key={label} class="in-state">
            <small>{label}</small>{" "}
          </span>
        ))}
      {shown.map((gauge) => {
        const [{ tracker, value }, state] = [gauge, stateText(gauge)];
        const isLabelled = isAlone || hasShortLabel(gauge);
        return (
          <span key={gauge.key} class={state ? "in-state" : undefined}>
            {isLabelled && <small>{(isAlone && state) || tracker.label} </small>}
            <b>{numberText(value)}</b>
            {isLabelled && withLimits && <small>/{numberText(tracker.high)}</small>}{" "}
          </span>
        );
      })}
    </span>
  );
}

export function RowFigures({ card }: { card: WorkedCard }) {
  if (card.refused) return <small class="refused">Needs a look</small>;
  const [gauges, creatures] = [ownGauges(card), creaturesOf(card)];
  if (gauges.length) return <Gauges gauges={gauges} withLimits={card.kind !== "maker"} />;
  if (!creatures.length) return <small class="gist">{card.figures?.headline}</small>;
  return (
    <span class="gauges">
      <span>
        <small>Standing </small>
        <b>{creatures.filter(({ prefix }) => gaugeOf(card, `${prefix}hp`)?.value).length}</b>
        <small>/{creatures.length}</small>
      </span>
    </span>
  );
}

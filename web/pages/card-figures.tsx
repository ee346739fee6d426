/** The figures that Python last gave for a card. */

import { captionOf, type WorkedCard } from "../campaign/card";
import type { Figures } from "../python/protocol";

/** What fits in one of a stat block's three columns, on the narrowest card. */
const COLUMN_LETTERS = 9;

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

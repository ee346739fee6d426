/** Draws the sections that Python describes, and the numbers that stay in view above them. */

import type { WorkedCard } from "../campaign/card";
import { conditionsIn, gaugeOf, gaugesOf } from "../campaign/state";
import { Remarks } from "../play/dialog";
import type { Action, Inputs, SheetSection, Tile } from "../python/protocol";
import { Button } from "../ui/controls";
import { ROOT } from "../ui/dom";

type Act = (action: Action) => void;

const opens = (label: string, dialog: string, values: Inputs = {}): Action => ({
  ...{ label, dialog, values },
  instant: false,
});

export const anchorOf = (title: string) => `sheet-${title.toLowerCase()}`;

/** `whose` is for a screen reader, to which "Damage" alone would not say which weapon's. */
function TileView({ tile, whose, act }: { tile: Tile; whose?: string; act: Act }) {
  const { label, value, detail, action, address } = tile;
  const words = (
    <>
      <span>{label}</span> <b>{value}</b> {detail && <small>{detail}</small>}
    </>
  );
  if (!action) {
    return (
      <a class="tile" href={`${ROOT}${address}`}>
        {words}
      </a>
    );
  }
  return (
    <button type="button" class="tile" onClick={() => act(action)}>
      {whose && <i class="spoken">{whose} </i>}
      {words}
    </button>
  );
}

export function Section({ section, act }: { section: SheetSection; act: Act }) {
  const { title, aside, grid, rows, remarks, actions } = section;
  return (
    <section id={anchorOf(title)} aria-label={title} data-passages>
      <header>
        <h3>{title}</h3> <p class="aside">{aside}</p>
      </header>
      <div class="tile-grid">
        {grid.map((tile, place) => (
          <TileView key={place} {...{ tile, act }} />
        ))}
      </div>
      <div class="tile-rows">
        {rows.map((row, place) => (
          <div key={place} class="tile-row">
            {row.map((tile, place) => (
              <TileView key={place} {...{ tile, act }} whose={place ? row[0]?.label : ""} />
            ))}
          </div>
        ))}
      </div>
      <Remarks remarks={remarks} />
      <div class="actions">
        {actions.map((action) => (
          <Button key={action.label} act={() => act(action)}>
            {action.label}
          </Button>
        ))}
      </div>
    </section>
  );
}

const VITALS: [key: string, action: Action][] = [
  ["hp", opens("HP", "hit")],
  ["pp", opens("PP", "adjust", { number: "pp" })],
  ["hero_points", opens("Hero Points", "adjust", { number: "hero_points" })],
];

interface VitalsProps {
  card: WorkedCard;
  /** Python's words for them, once it has given any. */
  conditions?: string[];
  titles: string[];
  act: Act;
}

/** The numbers come from the card itself, so they never wait for Python. */
export function Vitals({ card, conditions, titles, act }: VitalsProps) {
  const held = conditions ?? conditionsIn(gaugesOf(card));
  return (
    <div class="vitals">
      {VITALS.map(([key, action]) => {
        const gauge = gaugeOf(card, key);
        const most = key === "hero_points" ? undefined : gauge?.tracker.high;
        return (
          <button
            key={key}
            type="button"
            class="tile"
            data-vital={key}
            style={most && gauge ? { "--left": `${(100 * gauge.value) / most}%` } : undefined}
            onClick={() => act(action)}
          >
            <span>{action.label}</span>{" "}
            <b>
              {gauge?.value ?? "–"}
              {most !== undefined && <small>/{most}</small>}
            </b>
          </button>
        );
      })}
      <button
        type="button"
        class="tile"
        data-vital="conditions"
        data-held={held.length > 0 || undefined}
        onClick={() => act(opens("Conditions", "conditions"))}
      >
        <span class={held.length ? "spoken" : undefined}>Conditions</span>{" "}
        <small>{held.join(", ") || "None"}</small>
      </button>
      <nav aria-label="On this sheet">
        {titles.map((title) => (
          <a key={title} href={`#${anchorOf(title)}`}>
            {title}
          </a>
        ))}
        <Button look="" act={() => act(opens("Rest", "rest"))}>
          Rest
        </Button>
      </nav>
    </div>
  );
}

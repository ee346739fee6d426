/** The fighters in turn order: a row each, with like creatures folded into one. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action, Board, Group, Row } from "../python/protocol";

interface Context {
  board: Board;
  /** The attack that is waiting for its target. */
  aiming?: Action;
  act(action: Action): void;
}

const about = (dialog: string, who: string, instant = false): Action => ({
  label: "",
  dialog,
  values: { who },
  instant,
});

/** What a fighter's row and their token in a folded group have in common. */
function tappable(row: Row, { board, aiming, act }: Context) {
  const aimed = aiming && { ...aiming, values: { ...aiming.values, at: row.name } };
  return {
    type: "button" as const,
    "aria-current": board.turn === row.name || undefined,
    "data-fighter": row.name,
    "data-down": !row.up || undefined,
    "data-dead": row.dead || undefined,
    style: { "--left": `${(100 * row.hp) / row.most}%` },
    disabled: board.over || Boolean(aiming && (row.dead || aiming.values.by === row.name)),
    onClick: () => act(aimed ?? about("fighter", row.name)),
  };
}

/** A row's figures and marks, as a screen reader should say them. */
function Spoken({ row }: { row: Row }) {
  const parts = [
    row.name,
    `${row.hp} of ${row.most} ${row.points}`,
    ...row.conditions,
    ...row.reminders,
  ];
  return <span class="spoken">{parts.concat(row.reacted ? "Reaction spent" : []).join(", ")}</span>;
}

/** The names of a creature's abilities. Its Abilities button says what they do. */
function Reminders({ rows }: { rows: Row[] }) {
  const names = [...new Set(rows.flatMap((row) => row.reminders))];
  return names.length ? <small class="reminders">{names.join(" · ")}</small> : null;
}

function Initiative({ group, rows, context }: { group: Group; rows: Row[]; context: Context }) {
  if (group.initiative === null) return <span class="initiative" />;
  const names = rows.map(({ name }) => name);
  return (
    <button
      type="button"
      class="initiative"
      aria-label={`Initiative ${group.initiative}, ${names.length > 1 ? group.kind : names[0]}`}
      disabled={context.board.over || Boolean(context.aiming)}
      onClick={() => context.act(about("initiative", names.join("\n")))}
    >
      {group.initiative}
    </button>
  );
}

function FighterRow({ row, group, context }: { row: Row; group: Group; context: Context }) {
  return (
    <li class="row" data-party={row.party || undefined}>
      <Initiative group={group} rows={[row]} context={context} />
      <button class="fighter" {...tappable(row, context)}>
        <span aria-hidden>
          <b>{row.name}</b>
          <small>{row.conditions.join(" · ")}</small>
          <Reminders rows={[row]} />
        </span>
        <span class="hp" aria-hidden>
          <b>{row.hp}</b>/{row.most}
          {row.points !== "HP" && ` ${row.points}`}
        </span>
        <Spoken row={row} />
      </button>
      <button
        type="button"
        class="reaction"
        aria-label={`${row.name}'s Reaction spent`}
        aria-pressed={row.reacted}
        disabled={context.board.over || !row.up || Boolean(context.aiming)}
        onClick={() => context.act(about("reaction", row.name, true))}
      >
        R
      </button>
    </li>
  );
}

function Token({ row, kind, context }: { row: Row; kind: string; context: Context }) {
  return (
    <button
      class="token"
      data-marked={(row.up && row.conditions.length > 0) || undefined}
      data-reacted={row.reacted || undefined}
      {...tappable(row, context)}
    >
      <b aria-hidden>{row.name.slice(kind.length)}</b>
      <small aria-hidden>
        {row.hp} {row.points}
      </small>
      <Spoken row={row} />
    </button>
  );
}

/** Such as "#2, 5 Bleeding, Wounded · #3 Dead". Of those who are down, the gravest is enough. */
function conditionsOf({ kind, rows }: Group): string {
  const numbers = new Map<string, string[]>();
  for (const { name, conditions, up } of rows) {
    const state = up ? conditions.join(", ") : conditions[0];
    if (state) numbers.set(state, [...(numbers.get(state) ?? []), name.slice(kind.length).trim()]);
  }
  return [...numbers].map(([state, who]) => `#${who.join(", ")} ${state}`).join(" · ");
}

function Crowd({ group, context }: { group: Group; context: Context }) {
  const [isOpen, setOpen] = useState(false);
  const { kind, rows } = group;
  return (
    <li class="crowd">
      <div class="row" data-party={rows[0]?.party || undefined}>
        <Initiative group={group} rows={rows} context={context} />
        <button
          type="button"
          class="heading"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <span>
            <b>
              {kind} ×{rows.length}
            </b>
            {!isOpen && <small>{conditionsOf(group)}</small>}
            {!isOpen && <Reminders rows={rows} />}
          </span>
          <span class="standing">{rows.filter(({ up }) => up).length} up</span>
        </button>
      </div>
      {isOpen ? (
        <ul>
          {rows.map((row) => (
            <FighterRow key={row.name} row={row} group={group} context={context} />
          ))}
        </ul>
      ) : (
        <div class="tokens">
          {rows.map((row) => (
            <Token key={row.name} row={row} kind={kind} context={context} />
          ))}
        </div>
      )}
    </li>
  );
}

export function Roster(context: Context) {
  const list = useRef<HTMLUListElement>(null);
  const { board, aiming } = context;
  // An address that names a card has scrolled to it.
  const follows = useRef(!location.hash);
  useLayoutEffect(() => {
    if (follows.current)
      list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    follows.current = true;
  }, [board.turn]);
  // The weapon's button has gone, so a keyboard carries on from the first target.
  useLayoutEffect(() => {
    const first = list.current?.querySelector<HTMLElement>("[data-fighter]:enabled");
    if (aiming) first?.focus({ preventScroll: true });
  }, [aiming]);
  return (
    <ul ref={list} class="roster" aria-label="Fighters" data-aiming={aiming ? true : undefined}>
      {board.groups.map((group) => {
        const first = group.rows[0] as Row;
        return group.rows.length > 1 ? (
          <Crowd key={first.name} group={group} context={context} />
        ) : (
          <FighterRow key={first.name} row={first} group={group} context={context} />
        );
      })}
    </ul>
  );
}

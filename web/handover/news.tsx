/** Says in a player's words what a link brings to a character who is here already. */

import type { CalculatorCard, Entry } from "../campaign/card";
import { isBelonging } from "../campaign/merge/histories";
import { same } from "../campaign/merge/versions";
import {
  amountText,
  changesText,
  changeText,
  effectOf,
  type Thing,
  trackerOf,
} from "../campaign/state";

const MOST_LISTED = 6;

/** Such as "40 SP", "3 IP", "Torch ×2" or "HP −6". */
function gainText(thing: Thing, key: string, amount: number): string {
  const tracker = trackerOf(thing, key);
  if (!tracker || amount < 0 || !isBelonging(key)) return changeText(thing, key, amount);
  if (key === "coins") return amountText(amount, tracker);
  if (key === "goods") return `Goods worth ${amountText(amount, tracker)}`;
  if (key === "ip") return `${amount} IP`;
  return amount > 1 ? `${tracker.label} ×${amount}` : tracker.label;
}

export const gainsText = (thing: Thing, by: Entry["by"]) => changesText(thing, by, gainText);

/** Each entry that is added, mended or taken back, the latest first. */
export function newsOf(before: CalculatorCard, after: CalculatorCard) {
  const [old, next] = [before, after].map(
    ({ history }) => new Map(history.map((it) => [it.id, it])),
  );
  return [...new Set([...before.history, ...after.history].map(({ id }) => id))]
    .map((id) => ({ id, was: old?.get(id), now: next?.get(id) }))
    .filter(
      ({ was, now }) => !same(was?.by ?? {}, now?.by ?? {}) || !same(was?.inputs, now?.inputs),
    )
    .reverse();
}

interface Props {
  before: Thing;
  after: Thing;
  news: ReturnType<typeof newsOf>;
}

export function News({ before, after, news }: Props) {
  // A purchase with IP moves no number, and its source says it all.
  const told = (thing: Thing, entry?: Entry) =>
    entry ? gainsText(after, effectOf(thing, entry)) || (entry.inputs ? entry.source : "") : "";
  const lines = news.flatMap((entry) => {
    const [was, now] = [told(before, entry.was), told(after, entry.now)];
    const source = (entry.now ?? entry.was)?.source;
    if (was === now) return [];
    return (
      <li key={entry.id}>
        {!now && "Taken back: "}
        <b>{now || was}</b>
        {now && was && ` in place of ${was}`}
        {source && source !== (now || was) && `, ${source}`}
      </li>
    );
  });
  return (
    <div>
      <ul>{lines.slice(0, MOST_LISTED)}</ul>
      {lines.length > MOST_LISTED && (
        <details class="fold">
          <summary>{lines.length - MOST_LISTED} earlier</summary>
          <ul>{lines.slice(MOST_LISTED)}</ul>
        </details>
      )}
    </div>
  );
}

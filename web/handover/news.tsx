/** Says in a player's words what a link brings to a character who is here already. */

import type { CalculatorCard, Entry } from "../campaign/card";
import { isBelonging } from "../campaign/merge/histories";
import { same } from "../campaign/merge/versions";
import { amountText, changesText, changeText, type Thing, trackerOf } from "../campaign/state";

const MOST_LISTED = 6;

/** Such as "40 SP", "3 IP", "Torch ×2" or "HP −6". */
function gainText(thing: Thing, key: string, amount: number): string {
  const tracker = trackerOf(thing, key);
  if (!tracker || amount < 0 || !isBelonging(key)) return changeText(thing, key, amount);
  if (key === "coins") return amountText(amount, tracker);
  if (key === "ip") return `${amount} IP`;
  return amount > 1 ? `${tracker.label} ×${amount}` : tracker.label;
}

export const gainsText = (thing: Thing, by: Entry["by"]) => changesText(thing, by, gainText);

/** Each entry that is added, mended or taken back, the latest first. */
export function newsOf(before: CalculatorCard, after: CalculatorCard) {
  const [old, next] = [before, after].map(
    ({ history }) => new Map(history.map((it) => [it.id, it])),
  );
  return [...new Map([...(old ?? []), ...(next ?? [])]).values()]
    .map(({ id, source }) => ({
      id,
      source,
      was: old?.get(id)?.by ?? {},
      by: next?.get(id)?.by ?? {},
    }))
    .filter(({ was, by }) => !same(was, by))
    .reverse();
}

export function News({ thing, news }: { thing: Thing; news: ReturnType<typeof newsOf> }) {
  const lines = news.flatMap(({ id, source, ...changes }) => {
    const [was, now] = [gainsText(thing, changes.was), gainsText(thing, changes.by)];
    if (was === now) return [];
    return (
      <li key={id}>
        {!now && "Taken back: "}
        <b>{now || was}</b>
        {now && was && ` in place of ${was}`}
        {source && `, ${source}`}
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

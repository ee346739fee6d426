/** A number on a card that goes up and down in play. */

import { useRef, useState } from "preact/hooks";
import { endRun, setByHand } from "../campaign/by-hand";
import { isCharacter, isEnchantment, type WorkedCard } from "../campaign/card";
import { type Gauge, stateText } from "../campaign/state";
import * as store from "../campaign/store/store";
import type { Tracker } from "../python/protocol";
import { Field } from "../ui/controls";
import { useLimits } from "./maker-limits";

/** A longer step, to save taps. Past four digits the number needs the room, and is typed. */
function strideFor({ start, high, optional }: Tracker): number {
  if (optional || (high < 100 && start < 10) || high >= 10_000) return 0;
  return high < 100 ? 5 : high < 1000 ? 10 : 100;
}

function readWhole(text: string): number {
  const typed = text.normalize("NFKC").trim().replace(/[−–]/, "-");
  const readable = /^[+-]?(\d+|\d{1,3}([, ]\d{3})+)$/.test(typed);
  return readable ? Number(typed.replace(/[, ]/g, "")) : Number.NaN;
}

interface Props {
  card: WorkedCard;
  gauge: Gauge;
  label: string;
}

export function Stepper({ card, gauge, label }: Props) {
  const { key, tracker, value } = gauge;
  const { low, high } = tracker;
  const limits = useLimits();
  /** What is in the box, for as long as the card has the value that it `stands` for. */
  const [draft, setDraft] = useState<{ text: string; stands: number; isFinished?: boolean }>();
  const beforeTyping = useRef(value);
  const typed = draft && (draft.stands === value || limits.checking) ? draft : undefined;
  const isInRange = (number: number) => number >= low && number <= high;

  function move(to: (value: number) => number): void {
    const edit = setByHand(key, to);
    const needsMaker = to(value) > value || limits.checking;
    const takesIp = key === "ip" && (to(value) < value || limits.checking);
    if (isEnchantment(card) && store.find(card.maker) && needsMaker)
      void limits.attempt(card, edit);
    else if (isCharacter(card) && takesIp) void limits.attempt(card, edit);
    else store.change(card, edit);
  }

  /** Each number is saved as it is typed. One that turns out wrong takes back its first digits. */
  function type(text: string): void {
    if (!typed || typed.isFinished) beforeTyping.current = value;
    const stands = isInRange(readWhole(text)) ? readWhole(text) : beforeTyping.current;
    setDraft({ text, stands });
    if (stands !== value) move(() => stands);
  }

  const step = (by: number) => (
    <button
      key={by}
      type="button"
      class={Math.abs(by) > 1 ? "stride" : undefined}
      aria-label={`${by < 0 ? "Lower" : "Raise"} ${label}${Math.abs(by) > 1 ? ` by ${Math.abs(by)}` : ""}`}
      onClick={() => {
        setDraft(undefined);
        move((now) => now + by);
      }}
    >
      {by < 0 ? "−" : "+"}
      {Math.abs(by) > 1 && Math.abs(by)}
    </button>
  );

  const stride = card.kind === "maker" ? 0 : strideFor(tracker);
  const isWrong = typed?.isFinished && !isInRange(readWhole(typed.text));
  const error = isWrong
    ? `Use a whole number from ${low} to ${high.toLocaleString("en")}.`
    : limits.refusal;
  return (
    <Field
      label={label}
      look={stride || high >= 1000 ? "tracker" : "tracker narrow"}
      error={error}
      busy={limits.checking}
    >
      {(ties) => (
        <>
          <div class="stepper">
            {(stride ? [-stride, -1] : [-1]).map(step)}
            <input
              {...ties}
              value={typed?.text ?? String(value)}
              autocomplete="off"
              maxLength={20}
              // An iPhone's number pad has no minus key.
              inputMode={low < 0 ? "text" : "numeric"}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => type(event.currentTarget.value)}
              onChange={() => {
                endRun();
                setDraft((now) => now && { ...now, isFinished: true });
              }}
            />
            {(stride ? [1, stride] : [1]).map(step)}
          </div>
          <p class="tracked-state" aria-live="polite">
            {stateText(gauge)}
          </p>
        </>
      )}
    </Field>
  );
}

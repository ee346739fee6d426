/** One character's sheet. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type CalculatorCard, titleOf } from "../campaign/card";
import { reopeningAddress } from "../campaign/link/card-address";
import * as store from "../campaign/store/store";
import { StatBlock } from "../pages/card-figures";
import { Remarks } from "../play/dialog";
import { latestOnly } from "../python/requests";
import { progressText, pythonFailure, runtime } from "../python/runtime";
import { Entries } from "../screen/history";
import { TextField } from "../ui/controls";
import { shield } from "../ui/double-tap";
import { FailureNotice } from "../ui/failure";
import { useEmitter } from "../ui/hooks";
import { Dock } from "./dock";
import { mending, usePlaying } from "./playing";
import { anchorOf, Section, Vitals } from "./sections";
import { lastView, viewOf } from "./session";

const MORE = "More";

function useView(card: CalculatorCard, stamp: string) {
  const [shown, setShown] = useState(() => lastView(card.id));
  const [hasAnswered, setAnswered] = useState(false);
  const [failed, setFailed] = useState(false);
  const refresh = useMemo(
    () =>
      latestOnly(
        viewOf,
        (view) => {
          setShown(view);
          setAnswered(true);
          setFailed(false);
        },
        () => setFailed(true),
      ),
    [],
  );
  useLayoutEffect(() => void refresh(card.id), [stamp]);
  // The card has changed elsewhere since this view was kept.
  const isOutdated = !hasAnswered && shown?.stamp !== stamp;
  return { view: shown?.view, isOutdated, failed, retry: () => void refresh(card.id) };
}

function Waiting({ card }: { card: CalculatorCard }) {
  useEmitter(runtime.statusChanged);
  return (
    <section>
      <p role="status">{progressText("Getting ready")}…</p>
      <StatBlock card={card} />
    </section>
  );
}

/** A result appears under the thumb, so a second tap would press one of its buttons. */
function shieldResult(tap: MouseEvent): void {
  if ((tap.target as Element).closest("button.tile, .button, .second-thoughts")) shield(tap);
}

interface Props {
  card: CalculatorCard;
  /** It changes whenever what the sheet shows may have. */
  stamp: string;
  children: ComponentChildren;
}

export function Sheet({ card, stamp, children }: Props) {
  const { view, isOutdated, failed, retry } = useView(card, stamp);
  const playing = usePlaying(card.id);
  const { act } = playing;
  const sections = view?.sections ?? [];
  const isPlayable = !view || sections.length > 0;
  return (
    <div class="character" onClickCapture={shieldResult}>
      <header>
        <h2>{titleOf(card)}</h2> <p class="game">{view?.kind !== titleOf(card) && view?.kind}</p>
      </header>
      {isPlayable && (
        <Vitals
          {...{ card, act }}
          conditions={isOutdated ? undefined : view?.conditions}
          titles={[...sections.map(({ title }) => title), MORE]}
        />
      )}
      {failed && <FailureNotice {...pythonFailure(retry)} />}
      {Boolean(view?.warnings.length) && (
        <div class="banner">
          <div>
            <Remarks remarks={view?.warnings ?? []} />
          </div>
          <a class="onward" href={reopeningAddress(card)}>
            Mend
          </a>
        </div>
      )}
      <div class="sections" aria-busy={isOutdated || undefined}>
        {!view && <Waiting card={card} />}
        {sections.map((section) => (
          <Section key={section.title} {...{ section, act }} />
        ))}
        <section id={anchorOf(MORE)} aria-label={MORE} class="more">
          <header>
            <h3>{MORE}</h3>
          </header>
          {children}
          <TextField
            label="Notes"
            control="box"
            value={card.note}
            set={(note) => store.change(card, () => ({ note }))}
          />
          <p class="printed-note">{card.note}</p>
          <h3>History</h3>
          <Entries
            card={card}
            changed={() => playing.show(undefined)}
            mend={(entry) => act(mending(entry), { entry: entry.id, replaced: entry })}
          />
        </section>
      </div>
      {isPlayable && <Dock {...{ card, playing }} offers={view?.offers ?? []} />}
    </div>
  );
}

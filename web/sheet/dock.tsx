/** The foot of the sheet: the last result, what is urgent, and the dice for the next roll. */

import type { WorkedCard } from "../campaign/card";
import { rewrite } from "../campaign/rewriting";
import { Remarks } from "../play/dialog";
import type { Action } from "../python/protocol";
import { progressText, pythonFailure, runtime } from "../python/runtime";
import { StorageWarning } from "../screen/storage-warning";
import { Button } from "../ui/controls";
import { FailureNotice } from "../ui/failure";
import { useEmitter } from "../ui/hooks";
import type { Playing } from "./playing";

const NET_DICE = [-3, -2, -1, 1, 2, 3];

interface Props {
  card: WorkedCard;
  playing: Playing;
  offers: Action[];
}

function DiceStrip({ dice, setDice, realDice, keepRealDice }: Playing) {
  return (
    <fieldset class="dice-strip" aria-label="Dice for the next roll">
      {NET_DICE.map((count) => (
        <button
          key={count}
          type="button"
          aria-pressed={dice === count}
          onClick={() => setDice(dice === count ? 0 : count)}
        >
          {count > 0 ? `+${count}B` : `${count}P`}
        </button>
      ))}
      <button type="button" aria-pressed={realDice} onClick={() => keepRealDice(!realDice)}>
        <small>Real dice</small>
      </button>
    </fieldset>
  );
}

export function Dock({ card, playing, offers }: Props) {
  useEmitter(runtime.statusChanged);
  const { result, problem, awaited, failed, act, show, setProblem } = playing;
  const isWaiting = awaited && runtime.status.phase === "starting";
  const notice = isWaiting ? `${awaited.label}: ${progressText("getting ready")}…` : problem;
  const done = notice ? undefined : result?.done;
  const entry = card.history.findLast(({ id }) => id === result?.entry);

  async function undo(): Promise<void> {
    const { refusal, note } = await rewrite(card.id, result?.entry ?? "", result?.replaced);
    if (!refusal) show(undefined);
    setProblem(refusal ?? note);
  }
  const amendments = (done && result?.amendments) || [];
  const isOffered = ({ label }: Action) => amendments.some((each) => each.label === label);
  const buttons = [
    ...amendments.map((each) => [each, result] as const),
    ...offers.filter((each) => !isOffered(each)).map((each) => [each, undefined] as const),
  ];
  return (
    <div class="sheet-dock" data-passages>
      <StorageWarning />
      {failed && <FailureNotice {...pythonFailure(failed)} />}
      <div class={`last ${done?.tone ?? "plain"}`} hidden={!(done || notice)}>
        <div class="second-thoughts">
          {done && result?.again && (
            <button type="button" onClick={() => act(result.again as Action, result)}>
              Change
            </button>
          )}
          {done && (entry || result?.replaced) && (
            <button type="button" onClick={undo}>
              Undo
            </button>
          )}
          <button type="button" aria-label="Hide this result" onClick={() => show(undefined)}>
            ×
          </button>
        </div>
        <div data-roll-result role="status">
          {done && <b>{done.headline}</b>}
          {done ? <Remarks remarks={done.working} /> : <p>{notice}</p>}
        </div>
      </div>
      {buttons.length > 0 && (
        <div class="offers">
          {buttons.map(([action, redoing]) => (
            <Button key={action.label} look="" act={() => act(action, redoing)}>
              {action.label}
            </Button>
          ))}
        </div>
      )}
      <DiceStrip {...playing} />
    </div>
  );
}

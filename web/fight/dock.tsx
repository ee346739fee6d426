/** What stays under the thumb: the last step in words, this turn's choices, Undo and Next turn. */

import type { Action, Board } from "../python/protocol";
import { StorageWarning } from "../screen/storage-warning";
import { ROOT } from "../ui/dom";
import { redo, type Shown, storedLog, undo } from "./session";

interface Props {
  board: Board;
  undone: Shown["undone"];
  /** Said in place of the last step. */
  notice?: string;
  aiming?: Action;
  act(action: Action): void;
  stopAiming(): void;
}

export function Dock({ board, undone, notice, aiming, act, stopAiming }: Props) {
  const last = undone.at(-1);
  const button = (action: Action, look = "") => (
    <button key={action.label} type="button" class={`button ${look}`} onClick={() => act(action)}>
      {action.label}
    </button>
  );
  return (
    <div class="dock">
      <StorageWarning />
      {board.offers.length > 0 && !aiming && (
        <div class="strip offers">{board.offers.map((each) => button(each))}</div>
      )}
      <div class="told">
        <p role="status">{notice || (last ? `Undone: ${last.told}` : board.told)}</p>
        {last && (
          <button type="button" class="button quiet" onClick={redo}>
            Redo
          </button>
        )}
      </div>
      {aiming ? (
        <div class="strip aiming">
          <p role="status">
            <b>Tap a target</b> for {aiming.values.by}'s {aiming.values.weapon}
          </p>
          <button type="button" class="button quiet" onClick={stopAiming}>
            Cancel
          </button>
        </div>
      ) : (
        <div class="strip" key={board.turn}>
          {board.turn && <b>{board.turn}</b>}
          {board.plunder.map(([label, inputs]) => (
            <a
              key={label}
              class="onward"
              href={`${ROOT}calculators/plunder/?${new URLSearchParams(inputs)}`}
            >
              {label}
            </a>
          ))}
          {board.actions.map((each) =>
            button(each, ["attack", "together"].includes(each.dialog) ? "" : "quiet"),
          )}
        </div>
      )}
      <div class="onwards">
        <button
          type="button"
          class="button quiet"
          disabled={!storedLog().length}
          onClick={() => {
            stopAiming();
            void undo();
          }}
        >
          Undo
        </button>
        {board.delay && button(board.delay, "quiet")}
        <button type="button" class="button primary" onClick={() => act(board.next)}>
          {board.next.label}
        </button>
      </div>
    </div>
  );
}

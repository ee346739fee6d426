/** <crux-fight>: the fight tracker on the GM screen. It draws, and Python decides every rule. */

import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useCard } from "../campaign/store/hooks";
import * as storage from "../campaign/store/storage";
import * as store from "../campaign/store/store";
import { draftFor, PlayDialog } from "../play/dialog";
import type { Action } from "../python/protocol";
import { pythonFailure } from "../python/runtime";
import { openDialog } from "../ui/dialog";
import { shield } from "../ui/double-tap";
import { FailureNotice } from "../ui/failure";
import { useEmitter, useWhileShown } from "../ui/hooks";
import { Dock } from "./dock";
import { Roster } from "./roster";
import { answer, catchUp, changed, current, FIGHT, storedLog, touchesFighters } from "./session";

const OPEN = "fight-open";
const tool = (label: string, dialog: string): Action => ({
  label,
  dialog,
  values: {},
  instant: false,
});
const ADD = tool("Add", "add");
const TOOLS = [ADD, tool("± HP", "several"), tool("Log", "log"), tool("End", "end")];

/** A link such as a boarding's names some foes, who are offered with the saved party. */
function takeInvitation(): Action | undefined {
  const address = new URL(location.href);
  const { fight: lines, encounter, ...others } = Object.fromEntries(address.searchParams);
  if (lines === undefined && !encounter) return;
  address.search = "";
  history.replaceState(history.state, "", address);
  if (lines === undefined) return { ...tool("", "encounter"), values: others };
  return { ...ADD, values: { ...others, way: "lines", lines, party: "1" } };
}

function Tracker() {
  useEmitter(changed);
  const [isOpen, setOpen] = useState(storage.read(OPEN) !== null);
  const [aiming, setAiming] = useState<Action>();
  const dialog = useRef<HTMLDialogElement | undefined>(undefined);
  const [problem, setProblem] = useState("");
  useCard(FIGHT);
  const log = storedLog();
  const { board, undone, mended, failed } = current();

  function open(wanted: boolean): void {
    storage.write(OPEN, wanted ? "1" : null);
    setOpen(wanted);
  }

  async function act(action: Action): Promise<void> {
    const needsTarget = action.dialog === "attack" && !action.values.at;
    setAiming(needsTarget ? action : undefined);
    setProblem("");
    if (needsTarget) return dialog.current?.close();
    // A mend always opens on the dice that are in the log.
    const draft = draftFor(action, action.dialog === "mend" ? {} : storedLog());
    const reply = await answer({ ...draft, pressed: action.instant ? "" : undefined });
    const isShown = reply && !action.instant && (reply.dialog.title || !reply.dialog.problem);
    dialog.current?.close();
    if (isShown) {
      const form = <PlayDialog {...{ draft, act, answer }} first={reply.dialog} />;
      dialog.current = openDialog(form, "play-dialog");
    } else setProblem(reply?.dialog.problem ?? "");
    if (action.dialog === "clear" && reply?.done) open(false);
  }

  // A `:has()` this high up would be looked at again after every edit on every page.
  useLayoutEffect(() => {
    document.body.classList.toggle("fighting", isOpen);
    return () => document.body.classList.remove("fighting");
  }, [isOpen]);
  useLayoutEffect(() => {
    if (isOpen || (log.length && !board)) void catchUp();
  }, [log, isOpen]);
  useWhileShown(
    (signal) =>
      store.changed.on((changes) => isOpen && touchesFighters(changes) && catchUp(), signal),
    [isOpen],
  );
  useLayoutEffect(() => {
    const invitation = takeInvitation();
    if (!invitation) return;
    open(true);
    if (invitation.dialog !== "encounter") return void act(invitation);
    void catchUp().then(() => {
      const now = current().board;
      return act({ ...invitation, instant: now?.over || !now?.groups.length });
    });
  }, []);

  const isEmpty = !(board ? board.groups.length : log.length);
  const toggle = (
    <button
      type="button"
      class={isOpen ? "title" : "button"}
      aria-expanded={isOpen}
      onClick={() => {
        open(!isOpen);
        if (!isOpen && isEmpty) void act(ADD);
      }}
    >
      {isOpen ? (board?.title ?? "Fight") : isEmpty ? "Start a fight" : "Back to the fight"}
    </button>
  );
  return (
    <section
      class={isOpen ? "fight" : undefined}
      aria-label="Fight"
      onClickCapture={shieldIfItMoves}
      onKeyDown={(event) => event.key === "Escape" && setAiming(undefined)}
    >
      <header>
        {toggle}
        {isOpen &&
          TOOLS.map((each) => (
            <button
              key={each.dialog}
              type="button"
              class="button quiet"
              disabled={(board?.over || isEmpty) && !["add", "log"].includes(each.dialog)}
              onClick={() => act(each)}
            >
              {each.label}
            </button>
          ))}
      </header>
      {isOpen && failed && <FailureNotice {...pythonFailure(catchUp)} />}
      {isOpen && !board && !failed && <p role="status">Getting the fight ready…</p>}
      {isOpen && board && (
        <>
          <Roster board={board} aiming={aiming} act={act} />
          <Dock
            {...{ board, undone, aiming, act }}
            notice={problem || mended}
            stopAiming={() => {
              setAiming(undefined);
              setProblem("");
            }}
          />
        </>
      )}
    </section>
  );
}

/** These give way to another button, or take a step, so a second tap would not be harmless. */
function shieldIfItMoves(tap: MouseEvent): void {
  const pressed = (tap.target as Element).closest(".button, .title, [data-fighter], .initiative");
  if (pressed) shield(tap);
}

export class CruxFight extends HTMLElement {
  connectedCallback(): void {
    render(<Tracker />, this);
  }

  disconnectedCallback(): void {
    render(null, this);
  }
}

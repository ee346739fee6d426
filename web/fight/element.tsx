/** <crux-fight>: the fight tracker on the GM screen. It draws, and Python decides every rule. */

import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useCard, useRedraw } from "../campaign/store/hooks";
import * as storage from "../campaign/store/storage";
import { remedy } from "../python/runtime";
import { shield } from "../ui/tap-shield";
import { Dock } from "./dock";
import type { Action, Sheet } from "./protocol";
import { Roster } from "./roster";
import { answer, catchUp, current, FIGHT, storedLog, subscribe } from "./session";
import { type Draft, draftFor, SheetDialog } from "./sheet";

const OPEN = "fight-open";
const tool = (label: string, sheet: string): Action => ({ label, sheet, values: {} });
const ADD = tool("Add", "add");
const TOOLS = [ADD, tool("± HP", "several"), tool("Log", "log"), tool("End", "end")];

/** A link such as a boarding's names some foes, who are offered with the saved party. */
function takeInvitation(): Action | undefined {
  const address = new URL(location.href);
  const lines = address.searchParams.get("fight");
  if (lines === null) return;
  address.searchParams.delete("fight");
  history.replaceState(history.state, "", address);
  return { ...ADD, values: { way: "lines", lines, party: "1" } };
}

function Failure() {
  const { message, label, act } = remedy(catchUp);
  return (
    <p class="banner" role="alert">
      {message}{" "}
      <button type="button" class="button" onClick={act}>
        {label}
      </button>
    </p>
  );
}

function Tracker() {
  const redraw = useRedraw();
  const [isOpen, setOpen] = useState(storage.read(OPEN) !== null);
  const [aiming, setAiming] = useState<Action>();
  const [asked, setAsked] = useState<{ draft: Draft; first: Sheet }>();
  const [problem, setProblem] = useState("");
  useCard(FIGHT);
  const log = storedLog();
  const { board, undone, failed } = current();

  function open(wanted: boolean): void {
    storage.write(OPEN, wanted ? "1" : null);
    setOpen(wanted);
  }

  async function act(action: Action): Promise<void> {
    const needsTarget = action.sheet === "attack" && !action.values.at;
    setAiming(needsTarget ? action : undefined);
    setProblem("");
    if (needsTarget) return setAsked(undefined);
    const draft = draftFor(action);
    const reply = await answer({ ...draft, pressed: action.instant ? "" : undefined });
    const isShown = reply && !action.instant && (reply.sheet.title || !reply.sheet.problem);
    setAsked(isShown ? { draft, first: reply.sheet } : undefined);
    if (!isShown) setProblem(reply?.sheet.problem ?? "");
    if (action.sheet === "clear" && reply?.done) open(false);
  }

  useLayoutEffect(() => subscribe(redraw), []);
  // A `:has()` this high up would be looked at again after every edit on every page.
  useLayoutEffect(() => {
    document.body.classList.toggle("fighting", isOpen);
    return () => document.body.classList.remove("fighting");
  }, [isOpen]);
  useLayoutEffect(() => {
    if (isOpen || (log.length && !board)) void catchUp();
  }, [log, isOpen]);
  useLayoutEffect(() => {
    const invitation = takeInvitation();
    if (!invitation) return;
    open(true);
    void act(invitation);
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
              key={each.sheet}
              type="button"
              class="button quiet"
              disabled={(board?.over || isEmpty) && !["add", "log"].includes(each.sheet)}
              onClick={() => act(each)}
            >
              {each.label}
            </button>
          ))}
      </header>
      {isOpen && failed && <Failure />}
      {isOpen && !board && !failed && <p role="status">Getting the fight ready…</p>}
      {isOpen && board && (
        <>
          <Roster board={board} aiming={aiming} act={act} />
          <Dock
            {...{ board, undone, problem, aiming, act }}
            stopAiming={() => {
              setAiming(undefined);
              setProblem("");
            }}
          />
        </>
      )}
      {asked && (
        <SheetDialog key={asked.draft} {...asked} act={act} close={() => setAsked(undefined)} />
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

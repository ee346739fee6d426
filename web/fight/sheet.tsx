/** A sheet over the fight, for one question. Python lays it out afresh after every change. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Inputs } from "../python/protocol";
import { freshSeed } from "../python/runtime";
import { ROOT } from "../ui/dom";
import { Field } from "./controls";
import type { Action, Control, Remark, Sheet } from "./protocol";
import { answer, current, storedLog } from "./session";

/** What has been typed on a sheet. Its seed is kept too, so that closing it rolls nothing afresh. */
export interface Draft {
  sheet: string;
  values: Inputs;
  seed: number;
}

const drafts = new WeakMap<string[], Map<string, Draft>>();

/** A sheet that is closed and opened again is as it was left, until the fight moves on. */
export function draftFor({ sheet, values }: Action): Draft {
  const [log, key] = [storedLog(), JSON.stringify([sheet, values])];
  const known = drafts.get(log) ?? new Map<string, Draft>();
  const draft = known.get(key) ?? { sheet, values, seed: freshSeed() };
  drafts.set(log, known.set(key, draft));
  return draft;
}

const Remarks = ({ remarks }: { remarks: Remark[] }) => (
  <>
    {remarks.map(([text, address], at) => (
      <p key={at}>
        {text}{" "}
        {address && (
          <a href={`${ROOT}${address}`}>{address.startsWith("rulings") ? "Ruling" : "Rule"}</a>
        )}
      </p>
    ))}
  </>
);

interface Props {
  draft: Draft;
  first: Sheet;
  act(action: Action): void;
  close(): void;
}

export function SheetDialog({ draft, first, act, close }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const isConfirming = useRef(false);
  const [sheet, setSheet] = useState(first);
  const [values, setValues] = useState(draft.values);
  const [insists, setInsists] = useState(false);
  const [added, setAdded] = useState("");

  const focus = (selector: string) => dialog.current?.querySelector<HTMLElement>(selector)?.focus();
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement as HTMLElement | null];
    element?.showModal();
    // A phone's keyboard would hide the rest of the sheet.
    if (matchMedia("(pointer: fine)").matches) focus("input:not([type]), textarea");
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);

  async function change(now: Inputs): Promise<void> {
    draft.values = now;
    setValues(now);
    const reply = await answer({ ...draft });
    if (reply && draft.values === now) setSheet(reply.sheet);
  }

  async function confirm(pressed: string): Promise<void> {
    if (isConfirming.current) return;
    isConfirming.current = true;
    const reply = await answer({ ...draft, pressed });
    isConfirming.current = false;
    setInsists(!reply?.done);
    if (!reply || (reply.done && !reply.sheet.staysWith)) return close();
    if (reply.done) {
      draft.seed = freshSeed();
      setAdded(current().board?.told ?? "");
      await change(reply.sheet.staysWith as Inputs);
    } else setSheet(reply.sheet);
    const wanted = reply.done ? "input:not([type]), textarea" : "[aria-invalid]";
    requestAnimationFrame(() => focus(wanted));
  }

  const fields = (controls: Control[]) => (
    <div class="fields">
      {controls.map((control) => (
        <Field
          key={control.name}
          control={control}
          value={values[control.name]}
          insists={insists}
          set={(value) => change({ ...draft.values, [control.name]: value })}
        />
      ))}
    </div>
  );
  const inFold = (fold: string) => sheet.controls.filter((control) => control.fold === fold);
  const folds = [...new Set(sheet.controls.map(({ fold }) => fold))].filter(Boolean);
  const main = sheet.confirms.at(-1);
  // Among other buttons, these stand by their fields, where a keyboard leaves them in view.
  const hasMore = sheet.actions.length > 0;
  const confirms = sheet.confirms.map((label) => (
    <button
      key={label}
      type={label === main ? "submit" : "button"}
      class={label === main ? "button primary" : "button"}
      onClick={label === main ? undefined : () => confirm(label)}
    >
      {label}
    </button>
  ));
  return (
    <dialog
      ref={dialog}
      class="fight-sheet md-typeset"
      aria-label={sheet.title}
      onClose={(event) => event.currentTarget.isConnected && close()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (main) void confirm(main);
        }}
      >
        <h2 tabIndex={-1} autofocus>
          {sheet.title}
        </h2>
        <div class="body" data-passages tabIndex={sheet.controls.length ? undefined : 0}>
          <Remarks remarks={sheet.intro} />
          {fields(inFold(""))}
          {folds.map((fold) => (
            <details
              key={fold}
              class="fold"
              open={inFold(fold).some(({ error }) => error && insists) || undefined}
            >
              <summary>{fold}</summary>
              {fields(inFold(fold))}
            </details>
          ))}
          {hasMore && <div class="actions">{confirms}</div>}
          <div class="remarks">
            <Remarks remarks={sheet.remarks} />
          </div>
          <div class="actions">
            {sheet.actions.map((action) => (
              <button
                key={action.label}
                type="button"
                class="button quiet"
                onClick={() => act(action)}
              >
                {action.label}
              </button>
            ))}
          </div>
        </div>
        <p class={sheet.problem ? "problem" : "added"} role="status">
          {sheet.problem || added}
        </p>
        <footer>
          <button type="button" class="button quiet" onClick={close}>
            {main && !added && !hasMore ? "Cancel" : "Close"}
          </button>
          {!hasMore && confirms}
        </footer>
      </form>
    </dialog>
  );
}

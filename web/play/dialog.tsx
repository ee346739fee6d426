/** A dialog for one question of the tracker or the sheet. Python lays it out afresh after every change. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { catchBack } from "../pages/router";
import type { Action, Control, DialogView, Inputs, Question, Remark } from "../python/protocol";
import { Button } from "../ui/controls";
import { freshSeed, ROOT } from "../ui/dom";
import { shield } from "../ui/double-tap";
import { Pad } from "../ui/pad";
import { ControlView } from "./controls";

/** What has been typed on a dialog. Its seed is kept too, so that closing it rolls nothing afresh. */
export interface Draft {
  dialog: string;
  values: Inputs;
  seed: number;
}

const drafts = new WeakMap<object, Map<string, Draft>>();

/** A dialog that is closed and opened again is as it was left, for as long as `state` is the same. */
export function draftFor({ dialog, values }: Action, state: object): Draft {
  const key = JSON.stringify([dialog, values]);
  const known = drafts.get(state) ?? new Map<string, Draft>();
  const draft = known.get(key) ?? { dialog, values, seed: freshSeed() };
  drafts.set(state, known.set(key, draft));
  return draft;
}

const LINK_WORDS: Record<string, string> = { rulings: "Ruling", calculators: "Open it" };

export const Remarks = ({ remarks }: { remarks: Remark[] }) => (
  <>
    {remarks.map(([text, address], at) => (
      <p key={at}>
        {text}{" "}
        {address && (
          <a href={`${ROOT}${address}`}>{LINK_WORDS[address.split("/")[0] as string] ?? "Rule"}</a>
        )}
      </p>
    ))}
  </>
);

const mainKey = ({ confirms }: DialogView) => Object.keys(confirms).at(-1);

const FIRST_BOX = "input:not([type]), textarea";

export interface Answered {
  dialog: DialogView;
  /** It was confirmed, and what it asked for has been done. */
  done: boolean;
  /** What came of that, for a dialog that stays open. */
  told?: string;
}

interface Props {
  draft: Draft;
  first: DialogView;
  act(action: Action): void;
  /** Asks Python. It resolves to nothing if Python has failed. */
  answer(question: Question): Promise<Answered | undefined>;
}

export function PlayDialog({ draft, first, act, answer }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const pad = useRef<Pad | undefined>(undefined);
  const isSubmitting = useRef(false);
  const [view, setView] = useState(first);
  const [values, setValues] = useState(draft.values);
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const [added, setAdded] = useState("");

  const dialog = () => form.current?.closest("dialog");
  const close = () => dialog()?.close();
  const focus = (selector: string) => form.current?.querySelector<HTMLElement>(selector)?.focus();
  useLayoutEffect(() => dialog()?.setAttribute("aria-label", view.title), [view.title]);
  useLayoutEffect(() => {
    catchBack();
    focus("h2");
    // A phone's keyboard would hide the rest of the dialog.
    const isNeeded = first.controls.some((control) => control.takes_focus);
    if (isNeeded || matchMedia("(pointer: fine)").matches)
      form.current?.querySelector<HTMLElement>(FIRST_BOX)?.focus({ preventScroll: true });
    pad.current = new Pad(form.current as HTMLElement, {
      answered: () => drawn.current,
      press: (sets) => change({ ...draft.values, ...sets }, true),
    });
  }, []);

  /** Resolves once the reply to the latest change is on show. */
  const drawn = useRef<Promise<unknown>>(Promise.resolve());
  function change(now: Inputs, isRoll = false): void {
    draft.values = now;
    setValues(now);
    drawn.current = answer({ ...draft }).then((reply) => {
      if (reply && draft.values === now) setView(reply.dialog);
      if (isRoll && reply?.dialog.settled) void submit(mainKey(reply.dialog) as string);
      return new Promise((rendered) => setTimeout(rendered));
    });
  }

  async function submit(pressed: string): Promise<void> {
    if (isSubmitting.current) return;
    isSubmitting.current = true;
    // A die that waits in the pad's box counts, without its OK.
    await pad.current?.enter();
    const reply = await answer({ ...draft, pressed });
    isSubmitting.current = false;
    setWasSubmitted(!reply?.done);
    if (!reply || (reply.done && !reply.dialog.stays_with)) return close();
    if (reply.done) {
      draft.seed = freshSeed();
      setAdded(reply.told ?? "");
      change(reply.dialog.stays_with as Inputs);
      await drawn.current;
    } else setView(reply.dialog);
    requestAnimationFrame(() => focus(reply.done ? FIRST_BOX : "[aria-invalid]"));
  }

  const fields = (controls: Control[]) => (
    <div class="fields">
      {controls.map((control) => (
        <ControlView
          key={control.name}
          control={control}
          value={values[control.name]}
          wasSubmitted={wasSubmitted}
          set={(value) => change({ ...draft.values, [control.name]: value })}
        />
      ))}
    </div>
  );
  const inFold = (fold: string) => view.controls.filter((control) => control.fold === fold);
  const folds = [...new Set(view.controls.map(({ fold }) => fold))].filter(Boolean);
  const main = mainKey(view);
  // Among other buttons, these stand by their fields, where a keyboard leaves them in view.
  const hasActions = view.actions.length > 0;
  const confirms = Object.entries(view.confirms).map(([key, label]) =>
    key === main ? (
      <button key={key} type="submit" class="button primary">
        {label}
      </button>
    ) : (
      <Button key={key} look="" act={() => submit(key)}>
        {label}
      </Button>
    ),
  );
  return (
    <form
      ref={form}
      onClickCapture={(tap) =>
        (tap.target as Element).closest(".button:not(.pad *)") && shield(tap)
      }
      onSubmit={(event) => {
        event.preventDefault();
        if (main) void submit(main);
      }}
    >
      <h2 tabIndex={-1}>{view.title}</h2>
      <div class="body" data-passages tabIndex={view.controls.length ? undefined : 0}>
        <Remarks remarks={view.intro} />
        {fields(inFold(""))}
        {folds.map((fold) => (
          <details
            key={fold}
            class="fold"
            open={inFold(fold).some(({ error }) => error && wasSubmitted) || undefined}
          >
            <summary>{fold}</summary>
            {fields(inFold(fold))}
          </details>
        ))}
        {hasActions && <div class="actions">{confirms}</div>}
        <div class="remarks">
          <Remarks remarks={view.remarks} />
        </div>
        {view.steps.map((step, at) => (
          <button
            key={at}
            type="button"
            class="step"
            disabled={!step.dialog}
            onClick={() => act(step)}
          >
            {step.label}
          </button>
        ))}
        <div class="actions">
          {view.actions.map((action) => (
            <Button key={action.label} act={() => act(action)}>
              {action.label}
            </Button>
          ))}
        </div>
      </div>
      <p class={view.problem ? "problem" : "added"} role="status">
        {view.problem || added}
      </p>
      <footer>
        <Button act={close}>{main && !added && !hasActions ? "Cancel" : "Close"}</Button>
        {!hasActions && confirms}
      </footer>
    </form>
  );
}

/** Offers to make a character, and runs the steps that calculators/play/making/ describes. */

import { type ComponentChildren, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { stampFor } from "../../campaign/answers";
import { freeName } from "../../campaign/arranging";
import { blankCard, type CalculatorCard } from "../../campaign/card";
import { withEntry } from "../../campaign/history";
import * as store from "../../campaign/store/store";
import { type Answered, type Draft, PlayDialog } from "../../play/dialog";
import type { DialogView, NewCharacter, Question } from "../../python/protocol";
import { pythonFailure, runtime } from "../../python/runtime";
import { Button } from "../../ui/controls";
import { openDialog } from "../../ui/dialog";
import { freshSeed, ROOT, randomId } from "../../ui/dom";
import { FailureNotice } from "../../ui/failure";
import { useRedraw } from "../../ui/hooks";
import { sessionValue } from "../../ui/session";
import { whileLoading } from "../../ui/toast";

const READY_MADE = "ready-made";

/** What has been chosen so far. `isOpen` brings the step back after a reload. */
const kept = sessionValue<Draft & { isOpen: boolean }>("making");

/** Whether a step was on show when the page was last left. */
export const isMaking = () => Boolean(kept.get()?.isOpen);

function addCard({ inputs, figures, by }: NewCharacter): CalculatorCard {
  const card: CalculatorCard = {
    ...blankCard(freeName(figures.name)),
    ...{ kind: "calculator", calculator: "character", inputs },
    history: withEntry([], randomId(), "Starting kit", by),
  };
  store.add(card);
  store.keepAnswer(card.id, { figures, stamp: stampFor({ ...card, figures }) });
  return card;
}

interface Props {
  onMade(card: CalculatorCard): void;
  /** Any more buttons. */
  children: ComponentChildren;
}

export function Maker({ onMade, children }: Props) {
  const [hasFailed, setFailed] = useState(false);
  const redraw = useRedraw();
  const panel = useRef<HTMLDivElement>(null);
  const isOpening = useRef(false);

  async function ask(question: Question) {
    const { pressed: _, ...draft } = question;
    kept.set({ ...draft, isOpen: true });
    const reply = await runtime.ask("making", { question }).catch(() => undefined);
    setFailed(!reply);
    return reply;
  }

  function run(draft: Draft, first: DialogView): void {
    const dialog = openDialog(<div />, "play-dialog");
    dialog.dataset.game = "fantasy-crux";
    const page = location.pathname;
    dialog.addEventListener("close", () => {
      // Leaving the page closes it too, and that is no change of mind.
      if (isMaking() && location.pathname === page) kept.set({ ...draft, isOpen: false });
      redraw();
    });
    function show(view: DialogView): void {
      kept.set({ ...draft, isOpen: true });
      const props = { draft, answer, first: view, act() {} };
      render(<PlayDialog key={draft.dialog} {...props} />, dialog);
    }
    async function answer(question: Question): Promise<Answered | undefined> {
      const reply = await ask(question);
      if (!reply || !dialog.open) return void dialog.close();
      if (reply.made) {
        kept.set(undefined);
        dialog.close();
        onMade(addCard(reply.made));
      } else if (question.pressed && reply.step !== draft.dialog) {
        draft.dialog = reply.step;
        show(reply.dialog);
      }
      return { dialog: reply.dialog, done: false };
    }
    show(first);
  }

  /** Goes on from where it was left, unless the player now wants the other way to begin. */
  async function open(way?: string): Promise<void> {
    if (isOpening.current) return;
    const { dialog = "", values = {}, seed = freshSeed() } = kept.get() ?? {};
    const isSameWay = way === undefined || way === values[READY_MADE];
    const draft = isSameWay
      ? { dialog, values, seed }
      : { dialog: "", values: { ...values, [READY_MADE]: way }, seed };
    isOpening.current = true;
    const reply = await whileLoading(ask(draft));
    isOpening.current = false;
    if (reply && panel.current) run({ ...draft, dialog: reply.step }, reply.dialog);
  }

  useEffect(() => {
    scrollTo(0, 0);
    if (isMaking()) void open();
    // So that Python is ready by the time that the player has read this.
    else runtime.ask("making", { question: { dialog: "", values: {}, seed: 0 } }).catch(() => {});
  }, []);

  return (
    <div class="maker" data-game="fantasy-crux" ref={panel}>
      <p>Pick a concept and a race. We suggest the rest, and you can change any of it.</p>
      <div class="actions">
        <Button look="primary" act={() => open("")}>
          {kept.get()?.values[READY_MADE] === "" ? "Carry on" : "Make a character"}
        </Button>
        <Button look="" act={() => open("1")}>
          Pick a ready-made one
        </Button>
        {children}
      </div>
      {hasFailed && <FailureNotice {...pythonFailure(() => open())} />}
      <p>
        For every option, use the <a href={`${ROOT}calculators/character/`}>full calculator</a> and
        save the character there.
      </p>
    </div>
  );
}

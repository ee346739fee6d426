/** Keeps the fight's log in the store, and Python in step with it. One request at a time. */

import { blankCard, type FightCard, fingerprint } from "../campaign/card";
import * as storage from "../campaign/store/storage";
import * as store from "../campaign/store/store";
import type { Board, DialogView, FightReply, Question as FullQuestion } from "../python/protocol";
import { serialQueue } from "../python/requests";
import { PYTHON_BUILD, runtime } from "../python/runtime";
import { Emitter } from "../ui/emitter";
import { moveTrackers, savedFighters } from "./cards";

type Question = Omit<FullQuestion, "cards">;
type Reply = FightReply;

export const FIGHT = "fight";
const BOARD = "fight-board";
/** A long log goes in parts, so that other requests need not wait for all of it. */
const STEPS_AT_ONCE = 500;
const NO_STEPS: string[] = [];

export interface Shown {
  board?: Board;
  failed?: boolean;
  /** The steps that were just undone, the latest last, with what each had told. */
  undone: { step: string; told: string }[];
}

let shown: Shown = { undone: [] };
/** The log that Python worked `shown` out from, and the one that it holds now. */
let shownLog: string[] | undefined;
let sentLog = NO_STEPS;
const queue = serialQueue();
export const changed = new Emitter();

runtime.statusChanged.on(({ phase }) => {
  if (phase !== "ready") sentLog = NO_STEPS;
});

export function storedLog(): string[] {
  const card = store.find(FIGHT);
  return card?.kind === "fight" ? card.log : NO_STEPS;
}

function keep(log: string[]): void {
  const card = store.find(FIGHT) as FightCard | undefined;
  store.put({ ...blankCard("Fight"), ...card, id: FIGHT, kind: "fight", log });
}

const stampOf = (log: string[]) => fingerprint([PYTHON_BUILD, log.length, log.slice(-20)]);

/** Until Python has started, it is the board that was last shown for this log. */
export function current(): Shown {
  if (!shown.board) {
    const kept = storage.readJson(BOARD) as { stamp?: string; board: Board } | undefined;
    if (kept?.stamp === stampOf(storedLog())) shown = { ...shown, board: kept.board };
  }
  return shown;
}

function show(now: Shown): void {
  shown = now;
  changed.emit();
}

function showBoard(board: Board, log: string[], undone: Shown["undone"] = []): void {
  shownLog = log;
  if (log.length) storage.write(BOARD, JSON.stringify({ stamp: stampOf(log), board }));
  show({ board, undone });
}

async function ask(log: string[], question?: Question): Promise<Reply> {
  for (;;) {
    let kept = 0;
    while (kept < sentLog.length && sentLog[kept] === log[kept]) kept++;
    const add = log.slice(kept, kept + STEPS_AT_ONCE);
    const isWhole = kept + add.length === log.length;
    const asked = isWhole && question ? { ...question, cards: savedFighters() } : undefined;
    sentLog = NO_STEPS;
    const reply = await runtime.ask("fight", { keep: kept, add, question: asked });
    sentLog = isWhole ? log : log.slice(0, kept + add.length);
    if (isWhole) return reply;
  }
}

function withLog<Result>(task: (log: string[]) => Promise<Result>): Promise<Result | undefined> {
  return queue(() => task(storedLog())).catch(() => void show({ ...shown, failed: true }));
}

/** Shows the stored log, which another tab or an import may have changed. */
export const catchUp = () =>
  withLog(async (log) => {
    if (log !== shownLog || shown.failed) showBoard((await ask(log)).board as Board, log);
  });

/** Stores a log of this tab's making, unless another tab has been quicker. */
function advance(from: string[], to: string[], board: Board, undone?: Shown["undone"]): boolean {
  store.entry(FIGHT);
  if (storedLog() !== from) return false;
  keep(to);
  showBoard(board, storedLog(), undone);
  return true;
}

function sendToCards(cards: Reply["cards"]): void {
  if (cards) moveTrackers(...cards);
}

/** The dialog for these values. `done` means that it was confirmed, and its step taken. */
export const answer = (question: Question) =>
  withLog(async (log): Promise<{ dialog: DialogView; done: boolean }> => {
    const { dialog, step, drop, board, cards } = (await ask(log, question)) as Required<Reply>;
    if (!step) return { dialog, done: false };
    const done = advance(log, [...log.slice(drop), step], board);
    if (done) sendToCards(cards);
    const problem = done ? "" : "The fight has just changed in another tab. Check it first.";
    return { dialog: { ...dialog, problem }, done };
  });

export const undo = () =>
  withLog(async (log) => {
    const [step, shorter] = [log.at(-1), log.slice(0, -1)];
    if (!step) return;
    const was = log === shownLog ? shown : { board: (await ask(log)).board, undone: [] };
    const { told } = was.board as Board;
    const { cards } = await ask(log);
    const board = (await ask(shorter)).board as Board;
    const done = advance(log, shorter, board, [...was.undone, { step, told }]);
    if (done && cards) moveTrackers(cards[1], cards[0]);
  });

export const redo = () =>
  withLog(async (log) => {
    const last = shown.undone.at(-1);
    if (!last || log !== shownLog) return;
    const longer = [...log, last.step];
    const { board, cards } = (await ask(longer)) as Required<Reply>;
    if (advance(log, longer, board, shown.undone.slice(0, -1))) sendToCards(cards);
  });

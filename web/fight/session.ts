/** Keeps the fight's log in the store, and Python and the fighters' cards in step with it. */

import {
  blankCard,
  type CalculatorCard,
  type Card,
  type Entry,
  type FightCard,
  inOrder,
  isEnchantment,
  isWorked,
  shortHash,
} from "../campaign/card";
import { withStep } from "../campaign/history";
import { MIGRATION, same } from "../campaign/merge/versions";
import * as storage from "../campaign/store/storage";
import * as store from "../campaign/store/store";
import { inPlay } from "../campaign/things";
import type { Answered } from "../play/dialog";
import type { Board, DialogView, Edit, FightReply, Question, Request } from "../python/protocol";
import { serialQueue } from "../python/requests";
import { PYTHON_BUILD, runtime } from "../python/runtime";
import { Emitter } from "../ui/emitter";
import { dropMend, keepMend, lastMend, type Mend, reversed } from "./mends";

export const FIGHT = "fight";
const BOARD = "fight-board";
/** A long log goes in parts, so that other requests need not wait for all of it. */
const STEPS_AT_ONCE = 500;
const NO_STEPS: string[] = [];

export interface Shown {
  board?: Board;
  failed?: boolean;
  /** The steps that were just undone, the latest last. */
  undone: Undone[];
  /** What came of the mend that Undo would take back. */
  mended?: string;
}

interface Undone {
  steps: string[];
  told: string;
  /** Each card's history with the step, and without it. */
  histories: { card: string; done: Entry[]; undone: Entry[] }[];
  /** If it was a mend, the edit that makes it again. */
  remend?: Mend;
}

let shown: Shown = { undone: [] };
/** The log that `shown` was worked out from, and the one that Python holds now. */
let shownLog: string[] | undefined;
let sentLog = NO_STEPS;
/** Whether a fighter's card may have changed since `shown` was worked out. */
let isBehindCards = false;
const queue = serialQueue();
export const changed = new Emitter();

runtime.statusChanged.on(({ phase }) => {
  if (phase !== "ready") sentLog = NO_STEPS;
});

const canFight = (card?: Card): card is CalculatorCard =>
  card?.kind === "calculator" && ["character", "npc"].includes(card.calculator);
const fighterCards = () => inOrder(store.cards().filter(canFight));
/** An enchanted item does, since someone carries it or has PP tied up in it. */
const bearsOnFight = (card?: Card) => isEnchantment(card) || canFight(card);

export const touchesFighters = (changes: store.Changes) =>
  [...changes].some(([id, before]) => [before, store.find(id)].some(bearsOnFight));

store.changed.on((changes) => {
  isBehindCards ||= touchesFighters(changes);
});

export function storedLog(): string[] {
  const card = store.find(FIGHT);
  return card?.kind === "fight" ? card.log : NO_STEPS;
}

function stampOf(log: string[]): string {
  const cards = fighterCards().map(({ stamp, history }) => [stamp, history.length, history.at(-1)]);
  return shortHash([PYTHON_BUILD, log.length, log.slice(-20), cards]);
}

/** Until Python has started, it is the board that was last shown for this log and these cards. */
export function current(): Shown {
  if (!shown.board) {
    const cached = storage.readJson(BOARD) as { stamp?: string; board: Board } | undefined;
    if (cached?.stamp === stampOf(storedLog()))
      shown = { ...shown, board: cached.board, mended: lastMend(storedLog())?.told };
  }
  return shown;
}

function show(now: Shown): void {
  shown = now;
  changed.emit();
}

function showBoard(board: Board, undone: Shown["undone"] = []): void {
  shownLog = storedLog();
  if (shownLog.length) storage.write(BOARD, JSON.stringify({ stamp: stampOf(shownLog), board }));
  show({ board, undone, mended: undone.length ? undefined : lastMend(shownLog)?.told });
}

async function ask(log: string[], request: Omit<Request, "cards">): Promise<FightReply> {
  for (;;) {
    let keep = 0;
    while (keep < sentLog.length && sentLog[keep] === log[keep]) keep++;
    const add = log.slice(keep, keep + STEPS_AT_ONCE);
    const isWhole = keep + add.length === log.length;
    const whole = isWhole ? { ...request, cards: fighterCards().map(inPlay) } : null;
    sentLog = NO_STEPS;
    const reply = await runtime.ask("fight", { keep, add, request: whole });
    sentLog = isWhole ? log : log.slice(0, keep + add.length);
    if (isWhole) return reply;
  }
}

/** Stores a step and what it does to the cards, unless another tab has changed the log first. */
function apply(log: string[], { drop, keep, add, entries }: Edit, editor?: string): boolean {
  const card = store.stored(FIGHT) as FightCard | undefined;
  if (storedLog() !== log) return false;
  const steps = [...log.slice(0, keep), ...add].slice(drop);
  store.put({ ...blankCard("Fight"), ...card, id: FIGHT, kind: "fight", log: steps }, editor);
  for (const entry of entries) {
    // Even in the bin, from which it may come back.
    const thing = store.stored(entry.card);
    if (isWorked(thing)) store.put({ ...thing, history: withStep(thing.history, entry) }, editor);
  }
  return true;
}

/** Python answers a log of an older format with the edit that migrates it. */
async function boardNow(): Promise<Board> {
  for (;;) {
    const log = storedLog();
    isBehindCards = false;
    const { board, edit } = await ask(log, {});
    if (board && log === storedLog()) return board;
    if (edit) apply(log, edit, MIGRATION);
  }
}

/** Shows the stored log and cards, which another tab, a stepper or an import may have changed. */
async function refresh(): Promise<void> {
  const isSameLog = storedLog() === shownLog;
  if (isSameLog && !isBehindCards && !shown.failed) return;
  showBoard(await boardNow(), isSameLog ? shown.undone : []);
}

/** Requests take turns, and each starts from what is stored. */
function inTurn<Result>(task: (log: string[]) => Promise<Result>): Promise<Result | undefined> {
  const started = queue(() => refresh().then(() => task(storedLog())));
  return started.catch(() => void show({ ...shown, failed: true }));
}

export const catchUp = () => inTurn(async () => {});

/** The dialog for these values. */
export const answer = (question: Question) =>
  inTurn(async (log): Promise<Answered> => {
    const reply = await ask(log, { question });
    const { edit, unmend } = reply;
    const dialog = reply.dialog as DialogView;
    if (!edit) return { dialog, done: false };
    const done = apply(log, edit);
    if (done && unmend) keepMend(storedLog(), { edit: unmend, told: reply.told as string });
    const board = reply.board ?? (await boardNow());
    if (done) showBoard(board);
    const problem = done ? "" : "The fight has just changed in another tab. Check it first.";
    return { dialog: { ...dialog, problem }, done, told: board.told };
  });

function historyOf(id: string): Entry[] {
  const card = store.stored(id);
  return isWorked(card) ? card.history : [];
}

export const undo = () =>
  inTurn(async (log) => {
    const mend = lastMend(log);
    if (mend) {
      if (!apply(log, mend.edit)) return;
      dropMend();
      const undone = { steps: [], told: "the mend.", histories: [], remend: reversed(mend, log) };
      return showBoard(await boardNow(), [...shown.undone, undone]);
    }
    const told = shown.board?.told ?? "";
    const { edit, board } = log.length ? await ask(log, { undo: true }) : ({} as FightReply);
    if (!edit) return;
    const before = edit.entries.map(({ card }) => ({ card, done: historyOf(card) }));
    if (!apply(log, edit)) return;
    const histories = before.map((each) => ({ ...each, undone: historyOf(each.card) }));
    showBoard(board ?? (await boardNow()), [
      ...shown.undone,
      { steps: log.slice(edit.keep), told, histories },
    ]);
  });

/** A redone wound goes back to its place in the history, which may be before some healing. */
export const redo = () =>
  inTurn(async (log) => {
    const last = shown.undone.at(-1);
    if (!last) return;
    if (last.remend) {
      if (!apply(log, last.remend.edit)) return;
      keepMend(storedLog(), reversed(last.remend, log));
      return showBoard(await boardNow(), shown.undone.slice(0, -1));
    }
    const { edit, board } = await ask(log, { redo: last.steps });
    const changesIn = (history: Entry[]) => history.map(({ by }) => by);
    const untouched = last.histories.filter((it) =>
      same(changesIn(historyOf(it.card)), changesIn(it.undone)),
    );
    if (!edit || !apply(log, edit)) return showBoard(board as Board);
    for (const { card, done } of untouched)
      store.put({ ...(store.stored(card) as CalculatorCard), history: done });
    showBoard(await boardNow(), shown.undone.slice(0, -1));
  });

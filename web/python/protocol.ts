// Generated from the Python types by `make protocol`. Their comments are there too.

export type Inputs = Record<string, string>;

export const LISTS = ["weapons", "talents", "raises", "cells", "spells"];
export const MADE = "made-";
export const SPENT = ["coins", "goods", "gear:", "hero_points", "pp", "charges"];
export const WITHOUT_DIALOG = ["round", "wake", "cheat-death", "shrug", "dismiss", "forget"];

export type Acted = { dialog: DialogView; done: Done | null; again: Action | null; asked: [string, Record<string, string>] | null; amendments: Action[] };
export type Action = { label: string; dialog: string; values: Record<string, string>; instant: boolean };
export type Affordable = { talents: string[] | null; says: string };
export type Ask = { name: string; label: string; error: string };
export type Board = { title: string; over: boolean; turn: string | null; groups: Group[]; told: string; offers: Action[]; actions: Action[]; plunder: [string, Record<string, string>][]; delay: Action | null; next: Action };
export type CardEntry = { card: string; play: string; source: string; by: Record<string, number>; reverses: boolean; entry?: string };
export type Change = [slot: string, tracker: string, by: number];
export type Control = { name: string; label: string; kind: "number" | "text" | "box" | "pad" | "switch" | "chips" | "list" | "menu" | "ticks"; value: string; width: "full" | "half" | "third"; fold: string; placeholder: string; help: string; error: string; options: Option[]; takes_focus: boolean; all_or_none: boolean };
export type Creatures = { line: number; name: string; count: number; trackers: Tracker[] };
export type DialogView = { title: string; intro: Remark[]; controls: Control[]; remarks: Remark[]; steps: Action[]; actions: Action[]; confirms: Record<string, string>; stays_with: Record<string, string> | null; problem: string; settled: boolean };
export type Done = { source: string; headline: string; working: Remark[]; by: Record<string, number>; inputs: Record<string, string>; tone: "best" | "good" | "plain" | "bad" | "worst"; others: Record<string, Record<string, number>>; is_kept: boolean };
export type Draft = { calculator: string; inputs: Record<string, string>; figures: Figures | null; by: Record<string, number> };
export type Edit = { drop: number; keep: number; add: string[]; entries: CardEntry[] };
export type Excerpt = { errors: FieldError[]; hidden: string[]; blanks: Record<string, number | string>; headline: string; told: Record<string, string>; shown: string };
export type FieldError = { field: string; message: string };
export type FightReply = { board?: Board; dialog?: DialogView; edit?: Edit; told?: string; unmend?: Edit };
export type Figures = { name: string; headline: string; lines: [string, string][]; trackers: Tracker[]; creatures: Creatures[]; offers: ("ship" | "character" | "npc" | "army" | "maker" | "item")[]; rough?: boolean; most_pp?: number };
export type FoundItem = { key: string; name: string; inputs: Record<string, string> };
export type Gift = { to: string[]; source: string; by: Record<string, number> };
export type Giving = { dialog: DialogView; gift?: Gift };
export type Group = { kind: string; initiative: number | null; rows: Row[] };
export type HistoryEntry = { id: string; at: number; source: string; by: Record<string, number>; was?: Record<string, number>; inputs?: Record<string, [string, string]>; others?: Record<string, Record<string, number>>; asked?: [string, Record<string, string>] };
export type LinkedView = { errors: FieldError[]; cautions: Record<string, string>; ignored: string; text: string; headline: string; action: string; answer: string; beside: Record<string, string>; inputs: Record<string, string>; hidden: string[]; blanks: Record<string, number | string>; card: Figures | null; changes: Change[]; items: FoundItem[]; played: Played[] };
export type Links = { things: Record<string, SavedThing>; picked: string[]; adopted: string[]; is_saved: boolean; fresh_id: string };
export type Making = { step: string; dialog: DialogView; made: NewCharacter | null };
export type NewCharacter = { inputs: Record<string, string>; figures: Figures; by: Record<string, number> };
export type Option = [value: string, label: string, detail: string];
export type Played = { slot: string; id: string; by: Record<string, number> };
export type Question = { dialog: string; values: Record<string, string>; seed: number; pressed?: string };
export type QuestionCard = { calculator: string; game: string; inputs: Record<string, string>; reading: string; choices: ReadingChoice[]; headline: string; html: string; asks: Ask[]; roll: string; house_rule: string; rough: boolean };
export type ReadingChoice = { label: string; chosen: boolean };
export type Remark = [text: string, address: string];
export type Request = { cards: SavedThing[]; question?: Question; undo?: boolean; redo?: string[] };
export type Rolled = { total: string; working: string };
export type Row = { name: string; hp: number; most: number; points: string; conditions: string[]; reminders: string[]; party: boolean; up: boolean; dead: boolean; reacted: boolean };
export type SavedThing = { id: string; name: string; calculator: string; inputs: Record<string, string>; history: HistoryEntry[]; uses?: Record<string, SavedThing>; made?: SavedThing[]; held?: SavedThing[]; is_summed?: boolean; last_harm?: HistoryEntry };
export type SheetSection = { title: string; aside: string; grid: Tile[]; rows: Tile[][]; remarks: Remark[]; actions: Action[] };
export type SheetView = { kind: string; conditions: string[]; offers: Action[]; warnings: Remark[]; sections: SheetSection[] };
export type SlotView = { key: string; takes: ("ship" | "character" | "npc" | "army" | "maker" | "item")[]; inputs: string[]; trackers: string[]; name: string; home: string; ids: string };
export type Tile = { label: string; value: string; detail: string; action: Action | null; address: string };
export type Tracker = { name: string; label: string; start: number; low: number; high: number; states: [number, string][]; slot: string; condition: boolean; optional: boolean; ends: string[]; starts: string[]; units: [number, string][] };
export type Trigger = { pattern: string; calculator: string; rule: string };
export type Triggers = { longest: number; kinds: Record<string, string>; word: string; folds: Record<string, string>; phrases: Trigger[] };
export type Wanted = { offered: string[]; told: string[]; shown: string[] };
export type WorkedOut = { figures: Figures | null; ledger?: Figures; errors: FieldError[]; inputs?: Record<string, string>; entries?: HistoryEntry[] };

export interface Operations {
  act: { args: { card: SavedThing; question: Question; real_dice: boolean }; reply: Acted };
  calculate: { args: { name: string; inputs: Record<string, string>; links?: Links | null; hurried?: boolean }; reply: LinkedView };
  card: { args: { card: SavedThing }; reply: WorkedOut };
  dependents: { args: { now: SavedThing; after: SavedThing }; reply: string };
  draft: { args: { name: string; inputs: Record<string, string>; slot?: string; old?: SavedThing | null }; reply: Draft };
  example: { args: { name: string; inputs: Record<string, string>; wanted: Wanted; root: string }; reply: Excerpt };
  fight: { args: { keep: number; add: string[]; request?: Request | null }; reply: FightReply };
  fight_summary: { args: { log: string[] }; reply: string };
  give: { args: { party: [string, string][]; question: Question }; reply: Giving };
  making: { args: { question: Question }; reply: Making };
  question: { args: { query: string; game: string; given: Record<string, string>; seed: number; calculators?: string[]; hurried?: boolean }; reply: QuestionCard | null };
  refusals: { args: { maker: SavedThing; item: SavedThing; was?: SavedThing | null }; reply: string[] };
  roll: { args: { dice: string; seed: number }; reply: Rolled };
  sheet: { args: { card: SavedThing }; reply: SheetView };
  talents: { args: { inputs: Record<string, string> }; reply: Affordable };
  warm: { args: { step: number }; reply: boolean };
}

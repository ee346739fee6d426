// Generated from the Python types by `make protocol`. Their comments are there too.

export type Inputs = Record<string, string>;

export type Action = { label: string; dialog: string; values: Record<string, string>; instant: boolean };
export type Ask = { name: string; label: string; error: string };
export type Board = { title: string; over: boolean; turn: string | null; groups: Group[]; told: string; offers: Action[]; actions: Action[]; plunder: [string, Record<string, string>][]; delay: Action | null; next: Action };
export type Change = [slot: string, tracker: string, value: number];
export type Control = { name: string; label: string; kind: "number" | "text" | "box" | "pad" | "switch" | "chips" | "list" | "menu" | "ticks"; value: string; width: "full" | "half" | "third"; fold: string; placeholder: string; help: string; error: string; options: Option[] };
export type DialogView = { title: string; intro: Remark[]; controls: Control[]; remarks: Remark[]; actions: Action[]; confirms: Record<string, string>; stays_with: Record<string, string> | null; problem: string };
export type Excerpt = { errors: FieldError[]; hidden: string[]; blanks: Record<string, number | string>; headline: string; told: Record<string, string>; shown: string };
export type FieldError = { field: string; message: string };
export type FightReply = { board?: Board; cards?: [Record<string, Record<string, number>>, Record<string, Record<string, number>>] | null; dialog?: DialogView; step?: string; drop?: number };
export type Figures = { name: string; headline: string; lines: [string, string][]; trackers: Tracker[]; offers: Record<string, Record<string, string>> };
export type Group = { kind: string; initiative: number | null; rows: Row[] };
export type LedgerReply = { card: Figures | null; errors: FieldError[]; refusals: string[]; fills: Record<string, string> };
export type Option = [value: string, label: string, detail: string];
export type Question = { dialog: string; values: Record<string, string>; seed: number; cards: SavedCard[]; pressed?: string };
export type QuestionCard = { calculator: string; game: string; inputs: Record<string, string>; reading: string; headline: string; html: string; asks: Ask[]; roll: string; house_rule: string };
export type Remark = [text: string, address: string];
export type Rolled = { total: string; working: string };
export type Row = { name: string; hp: number; most: number; conditions: string[]; party: boolean; up: boolean; dead: boolean; reacted: boolean };
export type SavedCard = { id: string; name: string; calculator: string; inputs: Record<string, string>; tracked: Record<string, number> };
export type SavedItem = { name: string; inputs: Record<string, string>; charges: number | null };
export type SlotView = { key: string; takes: ("ship" | "character" | "npc" | "army" | "maker" | "item")[]; facts: Record<string, string>; tracked: Record<string, string>; name: string; home: string };
export type Tracker = { name: string; label: string; start: number; low: number; high: number; states: [number, string][]; slot: string };
export type Trigger = { pattern: string; calculator: string; rule: string };
export type Triggers = { longest: number; kinds: Record<string, string>; word: string; folds: Record<string, string>; phrases: Trigger[] };
export type View = { errors: FieldError[]; ignored: string; text: string; headline: string; action: string; answer: string; inputs: Record<string, string>; hidden: string[]; blanks: Record<string, number | string>; card: Figures | null; changes: Change[] };
export type Wanted = { offered: string[]; told: string[]; shown: string[] };

export interface Operations {
  calculate: { args: { name: string; inputs: Record<string, string> }; reply: View };
  card: { args: { name: string; inputs: Record<string, string> }; reply: Figures | null };
  example: { args: { name: string; inputs: Record<string, string>; wanted: Wanted; root: string }; reply: Excerpt };
  fight: { args: { keep: number; add: string[]; question?: Question | null }; reply: FightReply };
  ledger: { args: { maker: Record<string, string>; items: SavedItem[]; proposed?: SavedItem | null; was?: SavedItem | null; maker_from?: string }; reply: LedgerReply };
  question: { args: { query: string; game: string; given: Record<string, string>; seed: number; calculators?: string[] }; reply: QuestionCard | null };
  roll: { args: { dice: string; seed: number }; reply: Rolled };
  warm: { args: { step: number }; reply: boolean };
}

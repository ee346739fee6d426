/** The messages between the page, the worker and calculators/bridge.py. */

export type Inputs = Record<string, string>;

export interface Tracker {
  name: string;
  label: string;
  start: number;
  low: number;
  high: number;
  /** A threshold, and what it means to be at or below it. */
  states: [number, string][];
  /** The number belongs to the thing in this slot. */
  slot?: string;
}

export type Thing = "ship" | "character" | "npc" | "army" | "maker" | "item";

/** A place in a form for a saved thing, as calculators/kit/saved.py declares it. */
export interface Slot {
  key: string;
  takes: Thing[];
  /** The input that each fact fills, and that each tracker fills. */
  facts: Record<string, string>;
  tracked: Record<string, string>;
  name: string;
  home: string;
}

export interface Figures {
  name: string;
  headline: string;
  lines: [string, string][];
  trackers: Tracker[];
  offers?: Partial<Record<Thing, Inputs>>;
}

export interface FieldError {
  field: string;
  message: string;
}

export interface SavedItem {
  name: string;
  inputs: Inputs;
  charges: number | null;
}

export interface View {
  errors: FieldError[];
  ignored: string;
  text: string;
  headline: string;
  /** HTML, escaped by Python. */
  action: string;
  answer: string;
  inputs: Inputs;
  hidden: string[];
  blanks: Record<string, number | string>;
  card: Figures | null;
  changes: [slot: string, tracker: string, value: number][];
}

export interface Wanted {
  offered: string[];
  told: string[];
  shown: string[];
}

export interface Excerpt extends Pick<View, "errors" | "hidden" | "blanks" | "headline"> {
  /** HTML, escaped by Python. */
  told: Record<string, string>;
  shown: string;
}

export interface AnswerCard {
  /** Both are empty for a plain roll of dice. */
  calculator: string;
  game: string;
  inputs: Inputs;
  reading: string;
  headline: string;
  /** Escaped by Python. */
  html: string;
  asks: { name: string; label: string; error: string }[];
  roll: string;
  /** An address under the site's root. */
  house_rule: string;
}

export interface Operations {
  excerpt: { args: { name: string; inputs: Inputs; wanted: Wanted; root: string }; reply: Excerpt };
  calculate: { args: { name: string; inputs: Inputs }; reply: View };
  card: { args: { name: string; inputs: Inputs }; reply: Figures | null };
  ledger: {
    args: {
      maker: Inputs | null;
      maker_from?: string;
      items: SavedItem[];
      proposed?: SavedItem;
      was?: SavedItem;
    };
    reply: {
      card: Figures | null;
      errors: FieldError[];
      refusals: string[];
      charges: number | null;
      fills: Inputs;
    };
  };
  question: {
    args: { query: string; game: string; given: Inputs; seed: number };
    reply: AnswerCard | null;
  };
  roll: { args: { dice: string; seed: number }; reply: { total: string; working: string } };
}

/** The worker answers requests in order, each with a `reply` or a `refusal`. */
export type WorkerMessage =
  | { kind: "progress"; share: number }
  | { kind: "ready"; fromSnapshot: boolean }
  | { kind: "kept" }
  | { kind: "failed"; gone: boolean }
  | { kind: "reply"; json: string; heap: number }
  | { kind: "refusal"; reason: string };

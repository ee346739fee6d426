/** The messages between the page, the worker and calculators/browser/bridge.py. */

export type Inputs = Record<string, string>;

export interface Tracker {
  name: string;
  label: string;
  start: number;
  low: number;
  high: number;
  /** A threshold, and what it means to be at or below it. */
  states: [number, string][];
}

export interface Figures {
  name: string;
  headline: string;
  lines: [string, string][];
  trackers: Tracker[];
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
  text: string;
  headline: string;
  /** HTML, escaped by Python. */
  action: string;
  answer: string;
  inputs: Inputs;
  hidden: string[];
  blanks: Record<string, number>;
  card: Figures | null;
}

export interface Operations {
  calculate: { args: { name: string; inputs: Inputs }; reply: View };
  card: { args: { name: string; inputs: Inputs }; reply: Figures | null };
  ledger: {
    args: { maker: Inputs; items: SavedItem[]; proposed?: SavedItem };
    reply: { card: Figures | null; errors: FieldError[]; refusals: string[] };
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

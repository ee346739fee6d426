/** What the tracker and calculators/crux/fight/ say to each other. */

import type { Inputs } from "../python/protocol";

/** A button. It opens a sheet with these values, or confirms it unseen if it is `instant`. */
export interface Action {
  label: string;
  sheet: string;
  values: Inputs;
  instant?: boolean;
}

export interface Row {
  name: string;
  hp: number;
  most: number;
  conditions: string[];
  party: boolean;
  up: boolean;
  dead: boolean;
  reacted: boolean;
}

export interface Group {
  kind: string;
  initiative: number | null;
  rows: Row[];
}

/** Each card's trackers, by its id. */
export type Tracked = Record<string, Record<string, number>>;

export interface Board {
  title: string;
  over: boolean;
  turn: string | null;
  groups: Group[];
  told: string;
  offers: Action[];
  actions: Action[];
  plunder: [label: string, inputs: Inputs][];
  delay: Action | null;
  next: Action;
  /** Only just after the fight's end. */
  cards: { before: Tracked; after: Tracked } | null;
}

export interface Control {
  name: string;
  label: string;
  kind: "number" | "text" | "box" | "die" | "switch" | "chips" | "list" | "menu" | "ticks";
  value: string;
  width: "full" | "half" | "third";
  fold: string;
  placeholder: string;
  help: string;
  error: string;
  rolled: string;
  options: [value: string, label: string, detail: string][];
}

export type Remark = [text: string, address: string];

export interface Sheet {
  title: string;
  intro: Remark[];
  controls: Control[];
  remarks: Remark[];
  actions: Action[];
  confirms: string[];
  staysWith: Inputs | null;
  problem: string;
}

export interface SavedCard {
  id: string;
  name: string;
  calculator: string;
  inputs: Inputs;
  tracked: Record<string, number>;
}

export interface Question {
  sheet: string;
  values: Inputs;
  seed: number;
  pressed?: string;
}

export interface FightOperation {
  args: { keep: number; add: string[]; question?: Question & { cards: SavedCard[] } };
  /** `step` joins the log, whose first `drop` steps are then let go. */
  reply: { board?: Board; sheet?: Sheet; step?: string; drop?: number };
}

declare module "../python/protocol" {
  interface Operations {
    fight: FightOperation;
  }
}

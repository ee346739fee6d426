/** What a calculator's page is working on, and how that stands in its address. */

import type { Inputs } from "../../python/protocol";

export interface Question {
  /** In the query. They hold the whole question, so a copied link needs no card. */
  inputs: Inputs;
  /** The rest are in the hash, which outlasts a reload and Back, but is in no preset or link. */
  /** The id of the card that a save would update. */
  card?: string;
  /** The id of the card in each slot, where that differs from what `card` has. "" is none. */
  slots: Record<string, string>;
  /** The id of a card that has yet to be put in the first slot that takes it. */
  use?: string;
}

// Search's own parameter, and those that chat apps add to shared links.
const NOT_AN_INPUT = /^(q|utm_\w+|fbclid|gclid)$/;
// A link copied out of HTML, perhaps more than once, and perhaps encoded again since.
const ESCAPED_AMPERSAND = /&(amp(;|%3B))+/gi;
const SLOT = "slot-";

export function readInputs(query: string): Inputs {
  const inputs = new Map<string, string>();
  for (const [name, text] of new URLSearchParams(query.replace(ESCAPED_AMPERSAND, "&"))) {
    if (NOT_AN_INPUT.test(name)) continue;
    // Python ignores the space, and so reports the input as given twice.
    inputs.set(inputs.has(name) ? `${name} ` : name, text);
  }
  return Object.fromEntries(inputs);
}

/** Leaves out empty inputs, unless all are: no inputs at all would mean the example. */
export function withoutBlanks(inputs: Inputs): Inputs {
  const filled = Object.entries(inputs).filter(([, text]) => text);
  return filled.length ? Object.fromEntries(filled) : inputs;
}

export function writeQuery(inputs: Inputs): string {
  return `?${new URLSearchParams(inputs).toString().replaceAll("%2C", ",")}`;
}

export function readQuestion({ search, hash }: Location): Question {
  const pairs = hash.includes("=") ? [...new URLSearchParams(hash.slice(1))] : [];
  const { card, use } = Object.fromEntries(pairs);
  const slots = pairs.flatMap(([key, id]) =>
    key.startsWith(SLOT) ? [[key.slice(SLOT.length), id]] : [],
  );
  return { inputs: readInputs(search), card, use, slots: Object.fromEntries(slots) };
}

export function writeHash({ card, use, slots }: Partial<Question>): string {
  const pairs = Object.entries(slots ?? {}).map(([key, id]) => [SLOT + key, id]);
  const hash = new URLSearchParams([
    ...(card ? [["card", card]] : []),
    ...(use ? [["use", use]] : []),
    ...pairs,
  ]).toString();
  return hash && `#${hash}`;
}

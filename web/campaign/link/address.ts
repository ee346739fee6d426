/** A calculator's inputs, as they stand in its address. */

import type { Inputs } from "../../python/protocol";

// Search's own parameter, and those that chat apps add to shared links.
const NOT_AN_INPUT = /^(q|utm_\w+|fbclid|gclid)$/;
// A link copied out of HTML, perhaps more than once, and perhaps encoded again since.
const ESCAPED_AMPERSAND = /&(amp(;|%3B))+/gi;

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

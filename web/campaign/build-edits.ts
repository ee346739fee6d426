/** An entry that also changed the build, such as buying a sword, is undone and redone as a whole. */

import { type Inputs, LISTS } from "../python/protocol";
import type { Entry, WorkedCard } from "./card";
import { isEarlier, oldestFirst, withoutEntry } from "./history";
import { same } from "./merge/versions";

type Edits = NonNullable<Entry["inputs"]>;
type Edited = Pick<WorkedCard, "inputs" | "history">;

/** "Dodge ×2" is Dodge twice. */
function repeated(entry: string): string[] {
  const [, name = entry, times = 1] = /^(.+) ×(\d\d?)$/.exec(entry) ?? [];
  return entry ? Array(Number(times)).fill(name) : [];
}

/** A comma inside brackets is not a separator. */
const listed = (text: string) =>
  text.split(/[,\n](?![^([\n]*[)\]])/).flatMap((each) => repeated(each.trim()));

/** `from`, less one of each of these. */
function less(from: string[], these: string[]): string[] {
  const left = [...these];
  return from.filter((each) => !(left.includes(each) && left.splice(left.indexOf(each), 1)));
}

function editedList(now: string, from: string, to: string): string | undefined {
  const [removed, added] = [less(listed(from), listed(to)), less(listed(to), listed(from))];
  if (less(removed, listed(now)).length) return;
  const separator = [now, from, to].some((text) => text.includes("\n")) ? "\n" : ", ";
  return [...less(listed(now), removed), ...added].join(separator);
}

/** Nothing, if some input has since been changed in a way that an edit cannot follow. */
function withEdits(inputs: Inputs, edits: Edits = {}): Inputs | undefined {
  const edited = { ...inputs };
  for (const [name, [from, to]] of Object.entries(edits)) {
    const now = inputs[name] ?? "";
    const text = now === from ? to : LISTS.includes(name) ? editedList(now, from, to) : undefined;
    if (text === undefined) return;
    if (text) edited[name] = text;
    else delete edited[name];
  }
  return edited;
}

export const CHANGED_SINCE = "What this did has been changed since. Undo the later change first.";

/** A later entry that takes out of the build what this one put in, as a sale does a purchase. */
export function undoingLater({ history }: Edited, entry: Entry): Entry | undefined {
  const given = Object.entries(entry.inputs ?? {}).filter(([name]) => LISTS.includes(name));
  const undoes = (other: Entry) =>
    given.some(([name, [from, to]]) => {
      const [had = [], has = []] = (other.inputs?.[name] ?? []).map(listed);
      return less(had, has).some((each) => less(listed(to), listed(from)).includes(each));
    });
  return history.find((other) => isEarlier(entry, other) && undoes(other));
}

/** The inputs without this entry's edits. */
export function rewound(inputs: Inputs, entry?: Entry): Inputs | undefined {
  if (!entry?.inputs) return inputs;
  const edits = Object.entries(entry.inputs).map(([name, [from, to]]) => [name, [to, from]]);
  return withEdits(inputs, Object.fromEntries(edits));
}

const entryIn = ({ history }: Edited, id: string) => history.findLast((entry) => entry.id === id);

export function undone(card: Edited, id: string): Edited | undefined {
  const inputs = rewound(card.inputs, entryIn(card, id));
  return inputs && { inputs, history: withoutEntry(card.history, id) };
}

/** With this entry in its place, instead of any other version of it. */
export function redone(card: Edited, entry: Entry): Edited | undefined {
  const old = entryIn(card, entry.id);
  const history = oldestFirst([...withoutEntry(card.history, entry.id), entry]);
  if (same(old?.inputs, entry.inputs)) return { inputs: card.inputs, history };
  const before = rewound(card.inputs, old);
  const inputs = before && withEdits(before, entry.inputs);
  return inputs && { inputs, history };
}

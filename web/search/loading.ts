/** Fetches the engine and the index. */

import { ROOT } from "../ui/dom";
import type { Engine } from "./engine";
import type { Index, Section, SiteIndex } from "./sections";

/** As a multiple of the rules' own text. */
const MOST_READ_AT_ONCE = 1.5;

/** The index loaded but the script did not. Browsers remember a failed import until a reload. */
export class ScriptMissing extends Error {}

export interface Loaded {
  index: SiteIndex;
  engine: Engine;
  /** Whether `engine` lacks the text of the owner's notes, and has only their names. */
  isPartial: boolean;
  build(index: Index): Promise<Engine>;
}

export async function loadEngine(onIndex: (index: SiteIndex) => void): Promise<Loaded> {
  const script = import("./engine").catch(() => undefined);
  // Its address never changes, so the HTTP cache may hold an old index, or a failure.
  const response = await fetch(new URL("search.json", ROOT), { cache: "no-cache" });
  if (!response.ok) throw new Error(`The search index gave status ${response.status}`);
  const index: SiteIndex = await response.json();
  onIndex(index);
  const module = await script;
  if (!module) throw new ScriptMissing();
  const { build } = module.Engine;
  const first = firstToRead(index.sections);
  const engine = await build({ ...index, sections: first });
  return { index, engine, isPartial: first !== index.sections, build };
}

/** With many notes, the rules and the notes' names come first, so that neither waits for the rest. */
function firstToRead(sections: Section[]): Section[] {
  const length = (some: Section[]) => some.reduce((total, { lines }) => total + lines.length, 0);
  const rules = sections.filter(({ owners }) => !owners);
  if (length(sections) < MOST_READ_AT_ONCE * length(rules)) return sections;
  const tops = sections.filter(({ owners, heading }) => owners && !heading);
  return [...rules, ...tops.map((top) => ({ ...top, lines: [], terms: [], examples: [] }))];
}

/** Fetches the engine and the index. */

import { ROOT } from "../ui/dom";
import type { Engine } from "./engine";
import type { Index, SiteIndex } from "./sections";

/** The index loaded but the script did not. Browsers remember a failed import until a reload. */
export class ScriptMissing extends Error {}

export interface Loaded {
  index: SiteIndex;
  engine: Engine;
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
  return { index, engine: await build(index), build };
}

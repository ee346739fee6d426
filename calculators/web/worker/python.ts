/** Starts Pyodide on our cut-down standard library, and finds calculators/bridge.py. */

import { type Lockfile, loadPyodide } from "pyodide";
import { info } from "../../../node_modules/pyodide/pyodide-lock.json";

const RULES_PATH = "/lib/rules.zip";

export interface Python {
  handle(message: string): string;
  heap(): number;
  snapshot(): Uint8Array<ArrayBuffer>;
}

interface PrivateApi {
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  _module: { HEAP8: Int8Array };
}

export async function startPython(
  locate: (file: string) => string,
  rules: Promise<Uint8Array>,
  snapshot?: Uint8Array,
): Promise<Python> {
  const pyodide = await loadPyodide({
    indexURL: locate(RUNTIME.pyodide),
    stdLibURL: locate(RUNTIME.stdlib),
    // No package is ever loaded, so the lock file need not be fetched.
    lockFileContents: { info, packages: {} } as Lockfile,
    env: { PYTHONPATH: RULES_PATH },
    fsInit: async (files) => {
      files.mkdirTree("/lib");
      files.writeFile(RULES_PATH, await rules);
    },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  const internals = pyodide as unknown as PrivateApi;
  return {
    handle: pyodide.pyimport("calculators.bridge").handle,
    heap: () => internals._module.HEAP8.length,
    snapshot: () => internals.makeMemorySnapshot(),
  };
}

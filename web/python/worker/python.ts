/** Starts Pyodide on our cut-down standard library, and finds calculators/bridge.py. */

import { type Lockfile, loadPyodide } from "pyodide";
import { info } from "../../../node_modules/pyodide/pyodide-lock.json";
import type { Parts } from "./downloads";
import { instantiate } from "./linking";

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

/** Pyodide has no option to take its files ready-made. The promise rejects if the wasm fails. */
function handOver({ wasm, stdlib }: Parts): Promise<never> {
  return new Promise((_, reject) => {
    self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      const instance = instantiate(wasm, imports as WebAssembly.Imports);
      instance.catch(reject);
      return { module: wasm, instance: await instance };
    };
  });
}

export async function startPython(parts: Parts, snapshot?: Uint8Array): Promise<Python> {
  const failure = handOver(parts);
  const loading = loadPyodide({
    indexURL: new URL(RUNTIME.pyodide, location.href).href,
    // No package is ever loaded, so the lock file need not be fetched.
    lockFileContents: { info, packages: {} } as Lockfile,
    env: { PYTHONPATH: RULES_PATH, CRUX_HOUSE_RULES: parts.houseRules },
    fsInit: async (files) => {
      files.mkdirTree("/lib");
      files.writeFile(RULES_PATH, new Uint8Array(parts.rules));
    },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  const pyodide = await Promise.race([loading, failure]);
  const internals = pyodide as unknown as PrivateApi;
  return {
    handle: pyodide.pyimport("calculators.bridge").handle,
    heap: () => internals._module.HEAP8.length,
    snapshot: () => internals.makeMemorySnapshot(),
  };
}

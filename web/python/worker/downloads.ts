/** Fetches all of Python at once. Pyodide would only log a failed download, then wait for ever. */

import { HOUSE_RULES } from "./from-page";

export class DownloadError extends Error {
  constructor(readonly status: number) {
    super(`A download failed with status ${status}`);
  }
}

export interface Parts {
  wasm: WebAssembly.Module;
  stdlib: ArrayBuffer;
  rules: ArrayBuffer;
  houseRules: string;
}

/** A retry has a query, to get past any error that the HTTP cache is holding. */
const locate = (file: string) => new URL(file + location.search, location.href).href;

export async function download(onShare?: (share: number) => void): Promise<Parts> {
  let received = 0;

  async function count(response: Response): Promise<void> {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      received += part.value.length;
      onShare?.(Math.min(1, received / RUNTIME.size));
    }
  }

  async function get(file: string): Promise<Response> {
    const response = await fetch(locate(file));
    if (!response.ok) throw new DownloadError(response.status);
    // Whoever reads the original hears of any failure.
    if (onShare) count(response.clone()).catch(() => {});
    return response;
  }

  async function loadScript(file: string): Promise<void> {
    try {
      await import(locate(file));
    } catch (error) {
      // An import does not say whether the file has gone.
      await get(file);
      throw error;
    }
  }

  const [wasm, stdlib, rules, houseRules] = await Promise.all([
    get(`${RUNTIME.pyodide}pyodide.asm.wasm`).then(compile),
    get(RUNTIME.stdlib).then(gunzip),
    get(RUNTIME.rules).then(gunzip),
    HOUSE_RULES ? get(HOUSE_RULES).then((response) => response.text()) : "{}",
    loadScript(`${RUNTIME.pyodide}pyodide.asm.js`),
  ]);
  return { wasm, stdlib, rules, houseRules };
}

function gunzip(response: Response): Promise<ArrayBuffer> {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function compile(response: Response): Promise<WebAssembly.Module> {
  // Streaming requires this type, which some servers do not send.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

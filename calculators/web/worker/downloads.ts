/** Fetches all of Python at once. Pyodide would only log a failed download, then wait for ever. */

export class DownloadError extends Error {
  constructor(readonly status: number) {
    super(`A download failed with status ${status}`);
  }
}

export interface Parts {
  wasm: WebAssembly.Module;
  stdlib: ArrayBuffer;
  rules: ArrayBuffer;
}

export const locate = (file: string) => new URL(file, location.href).href;

export async function download(onShare: (share: number) => void): Promise<Parts> {
  let received = 0;

  async function count(response: Response): Promise<void> {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      received += part.value.length;
      onShare(Math.min(1, received / RUNTIME.size));
    }
  }

  async function get(file: string): Promise<Response> {
    let response = await fetch(locate(file));
    // The HTTP cache may be holding an error from before.
    if (!response.ok) response = await fetch(locate(file), { cache: "reload" });
    if (!response.ok) throw new DownloadError(response.status);
    // Whoever reads the original hears of any failure.
    count(response.clone()).catch(() => {});
    return response;
  }

  const bytes = (file: string) => get(file).then((response) => response.arrayBuffer());
  const [wasm, stdlib, rules] = await Promise.all([
    get(`${RUNTIME.pyodide}pyodide.asm.wasm`).then(compile),
    bytes(RUNTIME.stdlib),
    bytes(RUNTIME.rules),
    import(locate(`${RUNTIME.pyodide}pyodide.asm.js`)).catch(async (error) => {
      // An import hides its status, and would meet a cached error again on Retry.
      await get(`${RUNTIME.pyodide}pyodide.asm.js`);
      throw error;
    }),
  ]);
  return { wasm, stdlib, rules };
}

async function compile(response: Response): Promise<WebAssembly.Module> {
  // Streaming insists on this type, which some servers do not send.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Pyodide only logs a failed download, then waits for ever. This watches them on its behalf. */

export class DownloadError extends Error {
  constructor(readonly status: number) {
    super(`A download failed with status ${status}`);
  }
}

/** Reports the bytes received so far. The promise rejects when any part fails to load. */
export function watchDownloads(onBytes: (bytes: number) => void): Promise<never> {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  let received = 0;

  async function count(response: Response): Promise<void> {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      received += part.value.length;
      onBytes(received);
    }
  }

  return new Promise((_, reject) => {
    /** Whoever was waiting goes on waiting, until the page ends this worker. */
    function fail(error: unknown): Promise<never> {
      reject(error);
      return new Promise(() => {});
    }

    self.fetch = async (...request) => {
      const response = await fetch(...request).catch(fail);
      if (!response.ok) return fail(new DownloadError(response.status));
      count(response.clone()).catch(reject);
      return response;
    };

    WebAssembly.instantiateStreaming = async (source, imports) => {
      const response = await source;
      // Streaming insists on this type, which some servers do not send.
      const instance =
        response.headers.get("Content-Type") === "application/wasm"
          ? instantiateStreaming(response, imports)
          : response.arrayBuffer().then((bytes) => WebAssembly.instantiate(bytes, imports));
      return instance.catch(fail);
    };
  });
}

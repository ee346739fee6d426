/** Runs Python off the main thread, passing each message to it as it came. */

// First, because Pyodide looks at the device as it is imported.
import "./from-page";
import { DownloadError, download } from "./downloads";
import type { WorkerMessage } from "./messages";
import { type Python, startPython } from "./python";
import { forgetSnapshot, hasSnapshot, loadSnapshot, saveSnapshot } from "./snapshot";

const QUIET_MS = 400;

const send = (message: WorkerMessage) => postMessage(message);
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

let lastRequest = 0;
let percentSent = 0;

function sendProgress(share: number): void {
  const percent = Math.floor(100 * share);
  if (percent > percentSent) send({ kind: "progress", share: percent / 100 });
  percentSent = percent;
}

async function start(): Promise<Python> {
  // Counting bytes copies them, which is wasted on a return visit.
  const onShare = (await hasSnapshot()) ? undefined : sendProgress;
  const [parts, snapshot] = await Promise.all([download(onShare), loadSnapshot()]);
  if (snapshot) {
    try {
      const restored = await startPython(parts, snapshot);
      send({ kind: "ready", fromSnapshot: true });
      return restored;
    } catch {
      await forgetSnapshot();
    }
  }
  const python = await startPython(parts);
  send({ kind: "ready", fromSnapshot: false });
  // Blocked or full storage only means that the next start is an ordinary one too.
  prepareNextVisit(python).catch(console.warn);
  return python;
}

/** In the gaps between requests, load every calculator, and then keep the memory. */
async function prepareNextVisit(python: Python): Promise<void> {
  lastRequest = performance.now();
  for (let step = 0, more = true; more; step++) {
    do await pause(10);
    while (performance.now() - lastRequest < QUIET_MS);
    more = JSON.parse(python.handle(JSON.stringify({ op: "warm", args: { step } })));
  }
  await saveSnapshot(python.snapshot());
  send({ kind: "kept" });
}

// A killed worker sends no event, but the browser then releases its lock. Plain HTTP has no locks.
const lock = `crux-python-${Math.random()}`;
navigator.locks
  ?.request(lock, () => new Promise(() => send({ kind: "alive", lock })))
  .catch(() => {});

const started = start();
started.catch((error) => {
  console.error(error);
  send({ kind: "failed", gone: error instanceof DownloadError && error.status === 404 });
});

self.onmessage = async ({ data }: MessageEvent<string>) => {
  const python = await started.catch(() => undefined);
  if (!python) return;
  try {
    send({ kind: "reply", json: python.handle(data), heap: python.heap() });
  } catch (error) {
    // After anything but a Python exception, the interpreter cannot be trusted.
    if (error instanceof Error && error.name === "PythonError") {
      send({ kind: "error", reason: error.message });
    } else {
      send({ kind: "failed", gone: false });
    }
  }
  lastRequest = performance.now();
};

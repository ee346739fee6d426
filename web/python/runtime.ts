/** The page's side of the one Python worker, which every calculator, die and card shares. */

import type { Operations, WorkerMessage } from "./protocol";

/** Set by the build, relative to this script. */
declare const WORKER_FILE: string;

declare global {
  interface Window {
    /** A calculator's page starts the worker itself, and keeps its events until we arrive. */
    headStart?: { worker: Worker; heard: Event[] };
    workerName: string;
  }
}

type Status =
  | { phase: "idle" | "ready" }
  | { phase: "starting"; share: number }
  /** `gone`: the site has been updated, and this page's Python is no longer on the server. */
  | { phase: "failed"; gone: boolean };

// A killed worker sends no event, so silence is the only sign.
const PATIENCE_SECONDS = { starting: 40, ready: 6 };

interface Waiter {
  resolve(json: string): void;
  reject(error: Error): void;
}

class Runtime extends EventTarget {
  status: Status = { phase: "idle" };

  #worker: Worker | undefined;
  #waiters: Waiter[] = [];
  #silentSeconds = 0;
  #watchdog = 0;

  /** Starts Python, unless it is already running. */
  start(): void {
    if (this.#worker) return;
    const url = new URL(WORKER_FILE, import.meta.url);
    // The HTTP cache may be holding the error that stopped the last attempt.
    if (this.status.phase === "failed") url.search = `retry=${Date.now()}`;
    const { worker, heard } = window.headStart ?? {
      worker: new Worker(url, { type: "module", name: window.workerName }),
      heard: [],
    };
    window.headStart = undefined;
    const hear = async (event: Event) => {
      if (event instanceof MessageEvent) return this.#receive(event.data);
      const script = await fetch(url).catch(() => undefined);
      this.#fail(script?.status === 404);
    };
    this.#worker = Object.assign(worker, { onmessage: hear, onerror: hear });
    // Ticks, unlike a deadline, stop while a phone has the page asleep.
    this.#silentSeconds = 0;
    this.#watchdog = window.setInterval(() => this.#tick(), 1000);
    this.#announce({ phase: "starting", share: 0 });
    // Whoever is starting this has a request to make first, which a failure must reach.
    queueMicrotask(() => heard.forEach(hear));
  }

  async ask<Op extends keyof Operations>(
    op: Op,
    args: Operations[Op]["args"],
  ): Promise<Operations[Op]["reply"]> {
    this.start();
    const json = await new Promise<string>((resolve, reject) => {
      this.#waiters.push({ resolve, reject });
      this.#worker?.postMessage(JSON.stringify({ op, args }));
    });
    return JSON.parse(json);
  }

  #receive(message: WorkerMessage): void {
    this.#silentSeconds = 0;
    switch (message.kind) {
      case "progress":
        if (this.status.phase === "starting") {
          this.#announce({ phase: "starting", share: message.share });
        }
        break;
      case "ready":
        performance.mark("python-ready", { detail: message });
        this.#announce({ phase: "ready" });
        break;
      case "kept":
        performance.mark("python-kept");
        break;
      case "failed":
        this.#fail(message.gone);
        break;
      case "reply":
        this.#waiters.shift()?.resolve(message.json);
        break;
      case "refusal":
        this.#waiters.shift()?.reject(new Error(message.reason));
    }
  }

  #tick(): void {
    const starting = this.status.phase === "starting";
    if (!starting && !this.#waiters.length) return;
    if (++this.#silentSeconds > PATIENCE_SECONDS[starting ? "starting" : "ready"]) {
      this.#fail(false);
    }
  }

  #fail(gone: boolean): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    clearInterval(this.#watchdog);
    this.#announce({ phase: "failed", gone });
    for (const waiter of this.#waiters.splice(0)) waiter.reject(new Error("Python stopped"));
  }

  #announce(status: Status): void {
    this.status = status;
    this.dispatchEvent(new Event("status"));
  }
}

export const runtime = new Runtime();

export const houseRulesOf = (page: Document) =>
  page.querySelector<HTMLElement>("[data-house-rules]")?.dataset.houseRules ?? "";

/** Changes whenever any of the Python does, or the house rules that it answers by. */
export const PYTHON_BUILD = WORKER_FILE + houseRulesOf(document);

/** Python's own random state would repeat after a snapshot, so seeds come from here. */
export function freshSeed(): number {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return random % 1_000_000_000;
}

/** What to tell someone whose request failed, and the button that mends it. */
export function remedy(retry: () => void): { message: string; label: string; act: () => void } {
  if (runtime.status.phase === "failed" && runtime.status.gone) {
    const message = "The site has been updated since this page was opened.";
    return { message, label: "Reload", act: () => location.reload() };
  }
  const message = "The calculator stopped, or could not be loaded. What you entered is safe.";
  return { message, label: "Retry", act: retry };
}

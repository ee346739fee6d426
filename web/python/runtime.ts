/** The page's side of the one Python worker, which every calculator, die and card shares. */

import { Emitter } from "../ui/emitter";
import type { Failure } from "../ui/failure";
import type { Operations } from "./protocol";
import type { WorkerMessage } from "./worker/messages";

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

/**
 * A worker's death is known from its lock, not from its silence. This limit is for a download that
 * hangs, and for plain HTTP, which has no locks. It is a hundred times the longest single step.
 */
const LONGEST_SILENCE_SECONDS = 150;

interface Request {
  resolve(json: string): void;
  reject(error: Error): void;
}

class Runtime {
  status: Status = { phase: "idle" };
  readonly statusChanged = new Emitter<Status>();

  #worker: Worker | undefined;
  #pending: Request[] = [];
  #silentSeconds = 0;
  #watchdog = 0;
  #isClosed = false;

  /** Starts Python, unless it is already running. */
  start(): void {
    if (this.#worker || this.#isClosed) return;
    const url = new URL(WORKER_FILE, import.meta.url);
    // The HTTP cache may be holding the error that stopped the last attempt.
    if (this.status.phase === "failed") url.search = `retry=${Date.now()}`;
    const { worker, heard } = window.headStart ?? {
      worker: new Worker(url, { type: "module", name: window.workerName }),
      heard: [],
    };
    window.headStart = undefined;
    const hear = async (event: Event) => {
      if (event instanceof MessageEvent) return this.#receive(event.data, worker);
      const script = await fetch(url).catch(() => undefined);
      this.#stop({ phase: "failed", gone: script?.status === 404 });
    };
    this.#worker = Object.assign(worker, { onmessage: hear, onerror: hear });
    // Ticks, unlike a deadline, stop while a phone has the page asleep.
    this.#silentSeconds = 0;
    this.#watchdog = window.setInterval(() => this.#tick(), 1000);
    this.#setStatus({ phase: "starting", share: 0 });
    // Whoever is starting this has a request to make first, which a failure must reach.
    queueMicrotask(() => heard.forEach(hear));
  }

  /** For a page that is about to reload. Nothing more is downloaded, answered or reported. */
  close(): void {
    this.#isClosed = true;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async ask<Op extends keyof Operations>(
    op: Op,
    args: Operations[Op]["args"],
  ): Promise<Operations[Op]["reply"]> {
    this.start();
    const json = await new Promise<string>((resolve, reject) => {
      this.#pending.push({ resolve, reject });
      this.#worker?.postMessage(JSON.stringify({ op, args }));
    });
    return JSON.parse(json);
  }

  #receive(message: WorkerMessage, worker: Worker): void {
    this.#silentSeconds = 0;
    switch (message.kind) {
      case "alive":
        // The browser grants the lock to the page only when the worker has died.
        void navigator.locks.request(message.lock, () => {
          if (worker === this.#worker) this.#onDeath();
        });
        break;
      case "progress":
        if (this.status.phase === "starting") {
          this.#setStatus({ phase: "starting", share: message.share });
        }
        break;
      case "ready":
        performance.mark("python-ready", { detail: message });
        this.#setStatus({ phase: "ready" });
        break;
      case "kept":
        performance.mark("python-kept");
        break;
      case "failed":
        this.#stop({ phase: "failed", gone: message.gone });
        break;
      case "reply":
        this.#pending.shift()?.resolve(message.json);
        break;
      case "error":
        this.#pending.shift()?.reject(new Error(message.reason));
    }
  }

  get #isAwaited(): boolean {
    return this.status.phase === "starting" || this.#pending.length > 0;
  }

  #tick(): void {
    if (this.#isAwaited && ++this.#silentSeconds > LONGEST_SILENCE_SECONDS) this.#onDeath();
  }

  /** If nobody was waiting, nobody need be told: the next request starts a new worker. */
  #onDeath(): void {
    this.#stop(this.#isAwaited ? { phase: "failed", gone: false } : { phase: "idle" });
  }

  #stop(status: Status): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    clearInterval(this.#watchdog);
    this.#setStatus(status);
    for (const request of this.#pending.splice(0)) request.reject(new Error("Python stopped"));
  }

  #setStatus(status: Status): void {
    this.status = status;
    this.statusChanged.emit(status);
  }
}

export const runtime = new Runtime();

export const houseRulesOf = (page: Document) =>
  page.querySelector<HTMLElement>("[data-house-rules]")?.dataset.houseRules ?? "";

/** Changes whenever any of the Python does, or the house rules that it answers by. */
export const PYTHON_BUILD = WORKER_FILE + houseRulesOf(document);

/** What to tell someone whose request failed. */
export function pythonFailure(retry: () => void): Failure {
  if (runtime.status.phase === "failed" && runtime.status.gone) {
    const message = "The site has been updated since this page was opened.";
    return { message, label: "Reload", act: () => location.reload() };
  }
  const message = "The calculator stopped, or could not be loaded. What you entered is safe.";
  return { message, act: retry };
}

/** For a view that is waiting for Python to start. */
export function progressText(otherwise: string): string {
  const share = runtime.status.phase === "starting" ? runtime.status.share : 0;
  return share && share < 1 ? `Getting ready, ${Math.round(share * 100)}%` : otherwise;
}

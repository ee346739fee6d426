/** The page's side of working offline: starts the download, watches it, and offers updates. */

import { runtime } from "../../../calculators/browser/runtime";
import { ROOT } from "../dom";
import { onPage } from "../router";
import { type OfflineState, showOffline } from "./indicator";
import type { Command, News } from "./messages";

const CHECK_EVERY_MS = 20_000;

const state: OfflineState = { ready: false };
let mayDownload = !(navigator as { connection?: { saveData?: boolean } }).connection?.saveData;

const actions = {
  download(): void {
    mayDownload = true;
    set({ failure: undefined, held: false });
    void check({ forUpdates: true });
  },
  async update(): Promise<void> {
    const waiting = (await registration())?.waiting;
    if (!waiting) return location.reload();
    // Only this tab reloads. Another may be in the middle of a game.
    waiting.addEventListener("statechange", () => {
      if (waiting.state === "activated") location.reload();
    });
    command(waiting, "activate");
  },
};

function set(change: Partial<OfflineState>): void {
  showOffline(Object.assign(state, change), actions);
}

function command(worker: ServiceWorker, message: Command): void {
  worker.postMessage(message);
}

/** Ours, and not that of another site further up the same origin. */
async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(ROOT);
  return found?.scope === ROOT.href ? found : undefined;
}

function follow(current: ServiceWorkerRegistration): void {
  const { installing, waiting, active } = current;
  set({ updateWaiting: Boolean(waiting && active) });
  current.onupdatefound = () => follow(current);
  for (const worker of [installing, waiting, active]) {
    if (!worker) continue;
    worker.onstatechange = () => {
      if (worker === installing) {
        // A worker that the browser stopped has no chance to say that it failed.
        const failure = worker.state === "redundant" ? (state.failure ?? "download") : undefined;
        set({ progress: undefined, failure });
      }
      follow(current);
      // Asking any sooner wakes the old worker, and Chrome then keeps it for minutes.
      if (worker.state === "activated") command(worker, "check");
    };
  }
}

async function check({ forUpdates = false } = {}): Promise<void> {
  try {
    let current = await registration();
    if (!(current?.active || current?.installing || current?.waiting)) {
      set({ ready: false, held: !mayDownload });
      if (!mayDownload || state.failure) return;
      current = await navigator.serviceWorker.register(new URL("sw.js", ROOT));
      // Tools that block service workers answer with nothing.
      if (!current) return set({ unsupported: true });
    } else if (forUpdates && mayDownload) {
      // With no connection there is no update to be had, and nothing has gone wrong.
      current.update().catch(() => {});
    }
    follow(current);
    if (current.active?.state === "activated") command(current.active, "check");
  } catch (error) {
    const refused = (error as Error).name === "SecurityError";
    set(refused ? { unsupported: true } : { ready: false, failure: "download" });
  }
}

function hear({ data, source }: MessageEvent<News>): void {
  const worker = source as ServiceWorker;
  // A message can arrive after its download has ended.
  const busy = worker.state === "installing" || (worker.state === "activated" && !state.ready);
  if (data.kind === "progress" && busy) set({ progress: data, failure: undefined });
  if (data.kind === "failed") {
    set({ progress: undefined, failure: data.diskFull ? "disk-full" : "download" });
  }
  if (data.kind !== "checked") return;
  if (data.missing) {
    // A wiped cache does not refill itself.
    set({ ready: false, held: !mayDownload });
    if (mayDownload && !state.failure) command(worker, "repair");
  } else if (!state.ready) {
    set({ ready: true, held: false, progress: undefined, failure: undefined });
    void navigator.storage?.persist?.();
  }
}

/** Resolves once the page has loaded, and Python too if the page is waiting for it. */
async function pageIsUsable(): Promise<void> {
  const next = (target: EventTarget, type: string) =>
    new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
  if (document.readyState !== "complete") await next(window, "load");
  while (["starting", "failed"].includes(runtime.status.phase)) await next(runtime, "status");
  await new Promise((resolve) => setTimeout(resolve, 300));
}

export async function startOffline(): Promise<void> {
  // `mkdocs serve` leaves the indicator out.
  if (!document.querySelector(".offline")) return;
  if (!("serviceWorker" in navigator)) return set({ unsupported: true });
  await pageIsUsable();
  navigator.serviceWorker.onmessage = hear;
  onPage(check);
  addEventListener("online", () => mayDownload && actions.download());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) void check({ forUpdates: true });
  });
  setInterval(() => document.hidden || check(), CHECK_EVERY_MS);
}

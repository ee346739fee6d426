/** The page's side of working offline: starts the download, watches it, and offers updates. */

import { exportFile } from "../campaign/files/export";
import { runtime } from "../python/runtime";
import { ROOT } from "../ui/dom";
import { sessionValue } from "../ui/session";
import { type OfflineState, showOffline } from "./indicator";
import type { CacheStatus, Command } from "./messages";

const CHECK_EVERY_MS = 20_000;
// Firefox stops a worker a minute after its last event, even in the middle of a download.
const CARRY_ON_EVERY_MS = 2000;
/** Time for what the page has already asked for to reach the old worker. */
const SETTLE_MS = 300;
/** Another tab can keep the old worker busy, and the table should not wait for that. */
const LONGEST_UPDATE_MS = 15_000;
const WORKER = new URL("sw.js", ROOT);

const state: OfflineState = { ready: false };
let mayDownload = !(navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
/** The download under way: whose it is, and whether it has stored anything yet. */
let attempt: { worker: ServiceWorker; from: number; gained: boolean } | undefined;
/** Once in a tab, since a host that alters the owner's pictures will fail them every time. */
const hasRetried = sessionValue<boolean>("retried");
let installer: ServiceWorker | null = null;

const actions = {
  exportCards: exportFile,
  download(): void {
    mayDownload = true;
    set({ failure: undefined, held: false });
    void check({ forUpdates: true });
  },
  async saveAll(): Promise<void> {
    const active = (await registration())?.active;
    if (active) command(active, "save-all");
  },
  async update(): Promise<void> {
    fallSilent();
    await pause(SETTLE_MS);
    const waiting = (await registration())?.waiting;
    if (waiting) await Promise.race([activate(waiting), pause(LONGEST_UPDATE_MS)]);
    // Only this tab reloads. Another may be in the middle of a game.
    location.reload();
  },
};

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Chrome stops the old worker before the new one takes over. A request that arrives just then
 * starts the old one again, and the update waits for up to five minutes. So the page makes none.
 */
function fallSilent(): void {
  set({ updating: true });
  document.body.inert = true;
  runtime.close();
}

function activate(waiting: ServiceWorker): Promise<void> {
  command(waiting, "activate");
  return new Promise((resolve) => {
    waiting.addEventListener("statechange", () => waiting.state === "activating" || resolve());
  });
}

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

function endInstall(worker: ServiceWorker): void {
  if (worker.state !== "redundant") {
    set({ progress: undefined, failure: undefined });
  } else if (!state.failure && attempt?.worker === worker && attempt.gained) {
    // The browser stopped it while it was getting somewhere. What it stored is kept.
    setTimeout(() => check({ forUpdates: true }), CARRY_ON_EVERY_MS);
  } else {
    // A worker that the browser stopped has no chance to say that it failed.
    set({ progress: undefined, failure: state.failure ?? "download" });
  }
}

/** A failed update does not say whether the server answered, so this asks again. */
async function findWhetherMoved(): Promise<void> {
  const answer = await fetch(WORKER, { cache: "no-store", redirect: "manual" }).catch(() => {});
  if (answer?.type === "opaqueredirect") set({ moved: "redirected" });
  else if (answer && [404, 410].includes(answer.status)) set({ moved: "gone" });
}

/** Nothing is downloaded until the reader taps, so they are told what it will cost. */
async function hold(): Promise<void> {
  state.size ??= await fetch(new URL("offline.json", ROOT))
    .then(async (response) => (await response.json()).bytes)
    .catch(() => undefined);
  set({ ready: false, held: !mayDownload });
}

function follow(current: ServiceWorkerRegistration): void {
  const { installing, waiting, active } = current;
  set({ updateWaiting: Boolean(waiting && active) });
  installer = installing;
  current.onupdatefound = () => follow(current);
  for (const worker of [installing, waiting, active]) {
    if (!worker) continue;
    worker.onstatechange = () => {
      if (worker === installing) endInstall(worker);
      follow(current);
      // Asking any sooner wakes the old worker, and Chrome then keeps it for minutes.
      if (worker.state === "activated") command(worker, "check");
    };
  }
}

async function check({ forUpdates = false, asksWorker = true } = {}): Promise<void> {
  if (state.updating) return;
  try {
    let current = await registration();
    if (!(current?.active || current?.installing || current?.waiting)) {
      if (!mayDownload) return await hold();
      set({ ready: false });
      if (state.failure) return;
      current = await navigator.serviceWorker.register(WORKER);
      // Tools that block service workers answer with nothing.
      if (!current) return set({ unsupported: true });
    } else if (forUpdates) {
      current.update().then(() => set({ moved: undefined }), findWhetherMoved);
    }
    follow(current);
    if (!asksWorker || current.active?.state !== "activated") return;
    command(current.active, "check");
    if (forUpdates && mayDownload && !hasRetried.get()) {
      hasRetried.set(true);
      command(current.active, "retry");
    }
  } catch (error) {
    const refused = (error as Error).name === "SecurityError";
    set(refused ? { unsupported: true } : { ready: false, failure: "download" });
  }
}

function keepDownloadAlive(): void {
  const repairer = state.progress && attempt?.worker;
  const saver = state.unsaved?.saving && navigator.serviceWorker.controller;
  const worker = installer ?? (repairer || saver);
  if (worker && worker.state !== "redundant" && !state.updating) command(worker, "keep-alive");
}

function hear({ data, source }: MessageEvent<CacheStatus>): void {
  const worker = source as ServiceWorker;
  // A copy of the site further up the same path sends its messages to this page too.
  if (worker.scriptURL !== WORKER.href) return;
  // A message can arrive after its download has ended.
  const busy = worker.state === "installing" || (worker.state === "activated" && !state.ready);
  if (data.kind === "progress" && busy) {
    if (attempt?.worker !== worker) attempt = { worker, from: data.done, gained: false };
    attempt.gained = data.done > attempt.from;
    set({ progress: data, failure: undefined });
  }
  if (data.kind === "failed") {
    set({ progress: undefined, failure: data.diskFull ? "disk-full" : "download" });
  }
  if (data.kind !== "checked") return;
  set({ unsaved: data.unsaved });
  if (data.missing) {
    // A wiped cache does not refill itself.
    set({ ready: false });
    if (!mayDownload) void hold();
    else if (!state.failure) command(worker, "repair");
  } else if (!state.ready) {
    set({ ready: true, held: false, progress: undefined, failure: undefined });
  }
}

/** Resolves once the page has loaded, and Python too if the page is waiting for it. */
async function pageIsUsable(): Promise<void> {
  if (document.readyState !== "complete") {
    await new Promise((loaded) => addEventListener("load", loaded, { once: true }));
  }
  await new Promise<void>((resolve) => {
    const check = () => ["starting", "failed"].includes(runtime.status.phase) || resolve();
    runtime.statusChanged.on(check);
    check();
  });
  // Python is ready a little before its first answer, and on a slow phone well before.
  do await pause(300);
  while (document.querySelector("crux-calculator[data-state=starting], .search [aria-busy]"));
}

export async function startOffline(): Promise<void> {
  // `mkdocs serve` leaves the indicator out.
  if (!document.querySelector(".offline")) return;
  if (!("serviceWorker" in navigator)) return set({ unsupported: true });
  await pageIsUsable();
  navigator.serviceWorker.onmessage = hear;
  void check({ forUpdates: true });
  document.addEventListener("page", () => check());
  addEventListener("online", () => mayDownload && actions.download());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) void check({ forUpdates: true });
  });
  // Another tab may be taking a waiting update, which needs the old worker left alone.
  const checkAgain = () => check({ asksWorker: !(state.ready && state.updateWaiting) });
  setInterval(() => document.hidden || checkAgain(), CHECK_EVERY_MS);
  setInterval(keepDownloadAlive, CARRY_ON_EVERY_MS);
}

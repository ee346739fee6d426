/** Says whether the site will work offline. It floats only when it has something to ask. */

import { button, counted, make, ROOT } from "../ui/dom";
import { sessionValue } from "../ui/session";
import { BYPASS_CACHE, type Unsaved } from "./messages";

export interface OfflineState {
  /** Every file of the rules is in the cache of a worker that is running. */
  ready: boolean;
  unsupported?: boolean;
  /** The browser asks to save data, so nothing is downloaded without a tap. */
  held?: boolean;
  /** The whole download, in bytes. */
  size?: number;
  /** The server answers, but the site is no longer there. */
  moved?: "gone" | "redirected";
  progress?: { done: number; total: number };
  failure?: "disk-full" | "download";
  updateWaiting?: boolean;
  /** Update has been tapped, and the page is about to reload. */
  updating?: boolean;
  unsaved?: Unsaved;
}

export interface OfflineActions {
  download(): void;
  update(): void;
  saveAll(): void;
  exportCards(): void;
}

const FAILURES = {
  "disk-full": "There is not enough storage space on this device",
  download: "The download failed",
};

/** The name of the button whose question the reader has put off with Later. */
const postponed = sessionValue<string>("postponed");
let drawn = "";

function sizeLabel(bytes: number): string {
  return bytes < 100_000 ? `${Math.ceil(bytes / 1000)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function describe(state: OfflineState, actions: OfflineActions): [string, HTMLButtonElement?] {
  const offer = (label: string, name: keyof OfflineActions) =>
    Object.assign(button(label, actions[name]), { name });
  const { ready, progress, failure } = state;
  const kept = ready ? "Ready offline. " : "";
  if (state.updating) return ["Updating…"];
  if (state.unsupported) return ["This browser cannot keep the site offline here."];
  if (state.moved) {
    const news = "This site has moved or closed, so this copy gets no updates.";
    const advice = "Your cards will not follow it by themselves.";
    return [`${news} ${advice}`, offer("Export cards", "exportCards")];
  }
  if (state.updateWaiting) return [`${kept}An update is waiting.`, offer("Update", "update")];
  if (failure) {
    const result = ready
      ? "so the update was not saved"
      : "so the site is not saved for offline use";
    return [`${kept}${FAILURES[failure]}, ${result}.`, offer("Retry", "download")];
  }
  if (progress) {
    const sizes = `${sizeLabel(progress.done)} of ${sizeLabel(progress.total)}`;
    return [ready ? `${kept}Fetching an update: ${sizes}` : `Saving for offline use: ${sizes}`];
  }
  if (state.held) {
    const size = state.size ? ` (${sizeLabel(state.size)})` : "";
    return ["Data saver is on.", offer(`Save for offline${size}`, "download")];
  }
  return [ready ? "Ready offline" : ""];
}

function unsavedLine({ files, bytes, saving }: Unsaved, actions: OfflineActions): HTMLElement {
  const which = `${counted(files, "file")} (${sizeLabel(bytes)})`;
  if (saving) return make("div", { className: "unsaved" }, `Saving ${which}…`);
  const save = button(files === 1 ? "Save it now" : "Save them now", actions.saveAll, "quiet");
  const news = `${which} will be saved only when opened.`;
  return make("div", { className: "unsaved" }, make("span", {}, news), save);
}

/** Safari clears a site's storage after a week unused, unless it has been added as an app. */
function safariAdvice(): HTMLElement | false {
  const { userAgent, maxTouchPoints } = navigator;
  const { standalone } = navigator as { standalone?: boolean };
  const isPhoneOrPad =
    /iPhone|iPad/.test(userAgent) || (standalone === false && maxTouchPoints > 1);
  // Other browsers on a Mac name Safari too, but give no version of it.
  const isMac = /Macintosh.* Version\/\S+ Safari/.test(userAgent);
  const isApp = standalone || matchMedia("(display-mode: standalone)").matches;
  const advice = isPhoneOrPad
    ? "To keep it: Share, then Add to Home Screen"
    : "Safari clears it, and your cards, after 7 days unused. To keep it: File, then Add to Dock";
  const href = new URL("manual/offline/#install", ROOT).href;
  return (isPhoneOrPad || isMac) && !isApp && make("a", { href }, advice);
}

/** The server's redirect knows the new address. A target keeps the router out of it. */
function newAddress(): HTMLElement {
  const href = ROOT.href + BYPASS_CACHE;
  return make("a", { href, target: "_blank", className: "button" }, "Open the new site");
}

export function showOffline(state: OfflineState, actions: OfflineActions): void {
  const root = document.documentElement;
  if (state.ready) root.dataset.offline = "ready";
  else delete root.dataset.offline;
  const share = state.progress ? state.progress.done / (state.progress.total || 1) : 1;
  document.querySelector<HTMLElement>(".masthead")?.style.setProperty("--kept", String(share));

  const [message, action] = describe(state, actions);
  // Once nothing is being asked, the next question is a new one.
  if (state.ready && !action) postponed.set(undefined);
  const dismissed = postponed.get();
  const question = action ? `${action.name} ${state.failure ?? ""}` : "";
  // Redrawing the same thing would take the focus from its button.
  const unsaved = state.ready && state.unsaved?.files ? state.unsaved : undefined;
  const drawing = JSON.stringify([message, question, dismissed, state.moved, state.size, unsaved]);
  if (drawn === drawing) return;
  drawn = drawing;
  const asks = Boolean(question) && question !== dismissed;
  const floats = asks || state.updating;
  const later = () => {
    postponed.set(question);
    showOffline(state, actions);
  };
  const line = make(
    "div",
    { className: floats ? "floating" : "", role: floats ? "status" : null },
    make("span", { className: state.ready && !state.moved ? "kept" : "" }, message),
    action,
    state.moved === "redirected" && newAddress(),
    asks && button("Later", later, "quiet"),
    state.ready && !action && !floats && safariAdvice(),
  );
  const more = unsaved ? [unsavedLine(unsaved, actions)] : [];
  document.querySelector(".offline")?.replaceChildren(line, ...more);
}

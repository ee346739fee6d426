/** Hands the reader a file: as a download, or through the share sheet. */

import { make } from "./dom";

/** "unsure": a download was started where it may silently do nothing. */
export type Delivery = "done" | "cancelled" | "failed" | "unsure";

/** In an app on the Home Screen of an iPhone or iPad, a download may save nothing. */
const isHomeScreenApp = () => "standalone" in navigator && navigator.standalone === true;
const canShare = (file: File) => Boolean(navigator.canShare?.({ files: [file] }));

/** Whether to offer the share sheet as well as `save`. */
export const canSend = () =>
  !isHomeScreenApp() && canShare(new File([""], "a.txt", { type: "text/plain" }));

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Call it straight from a tap. */
export async function share(file: File): Promise<Delivery> {
  try {
    await navigator.share({ files: [file] });
    return "done";
  } catch (error) {
    return (error as Error).name === "AbortError" ? "cancelled" : "failed";
  }
}

export async function save(file: File): Promise<Delivery> {
  if (isHomeScreenApp() && canShare(file)) return share(file);
  download(file);
  return isHomeScreenApp() ? "unsure" : "done";
}

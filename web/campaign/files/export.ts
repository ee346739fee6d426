/** Exports, as the user meets them. */

import { type Delivery, download, save, share } from "../../ui/files";
import { toast } from "../../ui/toast";
import { cardCount, isListed } from "../card";
import * as store from "../store/store";
import { writeFile } from "./json";
import { writeMarkdown } from "./markdown";

function dated(ending: string, type: string, text: string): File {
  const today = new Date().toLocaleDateString("sv");
  return new File([text], `crux-screen-${today}${ending}`, { type });
}

/** Says whether the file is known to have gone. */
export async function deliver(file: File, by: (file: File) => Promise<Delivery>): Promise<boolean> {
  const delivery = await by(file);
  if (delivery === "cancelled") toast("Nothing was exported.");
  if (delivery === "unsure") toast("Check that the file was saved: this app cannot tell.");
  if (delivery === "failed") {
    toast("Nothing was exported.", { label: "Try a download", act: () => download(file) });
  }
  return delivery === "done";
}

async function exportAs(ending: string, type: string, by: typeof save): Promise<void> {
  if (!(await deliver(dated(ending, type, writeFile(store.everything())), by))) return;
  store.noteExport();
  toast(`Exported ${cardCount(store.cards().filter(isListed).length)}`);
}

export const exportFile = () => exportAs(".json", "application/json", save);
/** Chrome shares no file whose name ends in .json. */
export const sendFile = () => exportAs(".json.txt", "text/plain", share);

export const exportMarkdown = () =>
  deliver(dated(".md", "text/markdown", writeMarkdown(store.cards())), save);

export const exportUnreadable = () =>
  deliver(dated("-unreadable.txt", "text/plain", store.unreadable().join("\n\n")), save);

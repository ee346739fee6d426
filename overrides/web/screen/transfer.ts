/** Export and import, as the user meets them. */

import { make } from "../dom";
import { toast } from "../toast";
import { type Card, cardCount, shortened, titleOf } from "./card";
import { openDialog, tickField } from "./dialog";
import { BadFile, type Merge, planMerge, readFile, writeFile } from "./file";
import { writeMarkdown } from "./markdown";
import * as store from "./store";

const MOST_NAMES_LISTED = 30;
const LONGEST_NAME_LISTED = 80;

function download(ending: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  const today = new Date().toLocaleDateString("sv");
  make("a", { href, download: `crux-screen-${today}${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportFile(): void {
  download(".json", "application/json", writeFile(store.cards()));
  store.noteExport();
  toast(`Exported ${cardCount(store.cards().length)}`);
}

export function exportMarkdown(): void {
  download(".md", "text/markdown", writeMarkdown(store.cards()));
}

export function exportUnreadable(): void {
  download("-unreadable.txt", "text/plain", store.unreadable().join("\n\n"));
}

function listing(lead: string, cards: Card[]): Node | false {
  const names = cards
    .slice(0, MOST_NAMES_LISTED)
    .map((card) => shortened(titleOf(card), LONGEST_NAME_LISTED));
  if (cards.length > names.length) names.push(`and ${cards.length - names.length} more`);
  const items = names.map((name) => make("li", {}, name));
  return cards.length > 0 && make("div", {}, make("p", {}, lead), make("ul", {}, ...items));
}

function preview(incoming: Card[]): void {
  const plan = (): Merge => planMerge(store.cards(), incoming);
  const { fresh, differing, same } = plan();
  const replace = tickField("Replace mine with the file's, instead of keeping both");
  const body = [
    listing(`This will add ${cardCount(fresh.length)}:`, fresh),
    listing(`The file has another version of ${cardCount(differing.length)}:`, differing),
    differing.length > 0 && replace.element,
    same > 0 && make("p", {}, `Already here: ${cardCount(same)}.`),
  ];

  function act(): boolean {
    // Another tab may have changed things while the preview was open.
    const merge = plan();
    const cards = [...merge.fresh, ...(replace.control.checked ? merge.differing : merge.copies)];
    store.load(cards);
    toast(`Imported ${cardCount(cards.length)}`);
    return true;
  }
  if (fresh.length + differing.length) openDialog("Import cards", body, { label: "Import", act });
  else openDialog("Nothing to import", same ? body : [make("p", {}, "The file has no cards.")]);
}

export async function importFile(file: File): Promise<void> {
  try {
    preview(await readFile(file));
  } catch (error) {
    const cause = error instanceof BadFile ? error.message : "The file could not be read.";
    const message = make("p", { role: "alert" }, `${cause} Nothing has been changed.`);
    openDialog("Cannot import this file", [message]);
  }
}

/** What a GM does now and then, kept out of the way of the cards. */

import { isListed } from "../campaign/card";
import { exportFile, exportMarkdown, sendFile } from "../campaign/files/export";
import * as store from "../campaign/store/store";
import { OpenFile, pasteLink } from "../handover/opening";
import { printPage } from "../pages/printing";
import { Button } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { canSend } from "../ui/files";
import { reveal } from "./folds";
import { addMaker } from "./makers";

const newMaker = () => addMaker({ onAdded: ({ id }) => reveal(id) });

export function openMenu(): void {
  const hasEntries = store.everything().length > 0;
  const hasCards = store.cards().some(isListed);
  const item = (label: string, purpose: string, act: () => unknown, look?: string) => (
    <li>
      <Button
        look={look}
        act={() => {
          dialog.close();
          return act();
        }}
      >
        {label}
      </Button>
      <p class="aside">{purpose}</p>
    </li>
  );
  const exportLook = store.hasUnexported() ? "primary" : undefined;
  const dialog = openDialog(
    <Dialog title="Your cards">
      <ul class="screen-menu">
        {hasEntries && item("Export", "Back them up in one file", exportFile, exportLook)}
        {hasEntries && canSend() && item("Send", "Pass that file to another app", sendFile)}
        <li onChange={() => dialog.close()}>
          <OpenFile label="Import" arrived={reveal} />
          <p class="aside">Merge a file with what is here</p>
        </li>
        {item("Paste link", "Take in a player's character", () => pasteLink(reveal))}
        {hasCards && item("Markdown", "Save them as text for your notes", exportMarkdown)}
        {hasCards && item("Print", "Every card, unfolded", printPage)}
        {item("New maker", "Add a Shaper who enchants items", newMaker)}
      </ul>
    </Dialog>,
  );
}

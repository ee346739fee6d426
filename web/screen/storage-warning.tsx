/** Says when changes are not backed up, or are not being stored at all. */

import { exportFile } from "../campaign/files/export";
import { isBlocked } from "../campaign/store/storage";
import * as store from "../campaign/store/store";
import { Button } from "../ui/controls";
import { useEmitter } from "../ui/hooks";

const isUnsaved = () => store.hasUnsaved() || isBlocked();

/** Both lines take the same room, so that the first change does not move a card under a thumb. */
export function BackupReminder() {
  useEmitter(store.changed);
  if (isUnsaved()) return null;
  return (
    <p class="backup if-filled" data-due={store.hasUnexported() || undefined}>
      <span>Changes not exported yet. Export is under More.</span>
      <span>Your cards are saved in this browser as you go.</span>
    </p>
  );
}

export function StorageWarning() {
  useEmitter(store.changed);
  if (!isUnsaved()) return null;
  return (
    <p class="banner unsaved" role="alert">
      This browser's storage is full or blocked, so changes last only until this page closes.
      <Button look="primary" act={exportFile}>
        Export now
      </Button>
    </p>
  );
}

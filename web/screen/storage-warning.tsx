/** Says that changes are not being stored, and offers the export that would save them. */

import { exportFile } from "../campaign/files/export";
import { isBlocked } from "../campaign/store/storage";
import * as store from "../campaign/store/store";
import { Button } from "../ui/controls";
import { useEmitter } from "../ui/hooks";

export const isUnsaved = () => store.hasUnsaved() || isBlocked();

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

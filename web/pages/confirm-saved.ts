/** Tells the reader that a card has been saved, or that it could not be stored. */

import type { Card } from "../campaign/card";
import { exportFile } from "../campaign/files/export";
import { cardAddress } from "../campaign/link/card-address";
import * as store from "../campaign/store/store";
import { type ToastAction, toast } from "../ui/toast";
import { navigate } from "./router";

export function confirmSaved(message: string, card: Card, ...actions: ToastAction[]): HTMLElement {
  if (store.hasUnsaved()) {
    const warning = "Storage is full or blocked, so this lasts only until the page closes.";
    return toast(warning, { label: "Export", act: exportFile });
  }
  const act = () => void navigate(cardAddress(card));
  return toast(message, ...actions, { label: "Open screen", act });
}

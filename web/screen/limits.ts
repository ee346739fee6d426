/** Lets an item's card try a change, and shows its maker's refusal for as long as that holds. */

import { useState } from "preact/hooks";
import { type CalculatorCard, isEnchantment } from "../campaign/card";
import { changeWithinLimits, type Edit, NO_PYTHON, refusalOf } from "../campaign/ledger";
import * as store from "../campaign/store/store";
import { useWhileShown } from "../ui/hooks";

export interface Limits {
  attempt(item: CalculatorCard, edit: Edit): Promise<void>;
  refusal: string;
  checking: boolean;
}

export function useLimits(): Limits {
  const [refused, setRefused] = useState<{ id: string; edit: Edit; message: string }>();
  const [checks, setChecks] = useState(0);

  useWhileShown(
    (signal) => {
      if (!refused || refused.message === NO_PYTHON) return;
      store.changed.on(async () => {
        const item = store.find(refused.id);
        const message =
          isEnchantment(item) && (await refusalOf({ ...item, ...refused.edit(item) }));
        if (signal.aborted || message === refused.message) return;
        setRefused(message ? { ...refused, message } : undefined);
      }, signal);
    },
    [refused],
  );

  async function attempt(item: CalculatorCard, edit: Edit): Promise<void> {
    setChecks((count) => count + 1);
    const message = await changeWithinLimits(item, edit);
    setChecks((count) => count - 1);
    setRefused(message ? { id: item.id, edit, message } : undefined);
  }
  return { attempt, refusal: refused?.message ?? "", checking: checks > 0 };
}

/** Lets an item's card try a change, and shows its maker's refusal for as long as that holds. */

import { useState } from "preact/hooks";
import { type CalculatorCard, isEnchantment } from "../campaign/card";
import { changeWithinLimits, type Edit, NO_PYTHON, refusalOf } from "../campaign/makers";
import * as store from "../campaign/store/store";
import { useWhileShown } from "../ui/hooks";

export function useLimits() {
  /** With no `edit`, it was Python that failed, and there is nothing to check again. */
  const [refused, setRefused] = useState<{ id: string; message: string; edit?: Edit }>();
  const [checks, setChecks] = useState(0);

  useWhileShown(
    (signal) => {
      if (!refused?.edit) return;
      const { id, edit } = refused;
      store.changed.on(async () => {
        const item = store.find(id);
        const asked = isEnchantment(item) ? refusalOf({ ...item, ...edit(item) }) : undefined;
        const message = await asked?.catch(() => refused.message);
        if (signal.aborted || message === refused.message) return;
        setRefused(message ? { ...refused, message } : undefined);
      }, signal);
    },
    [refused],
  );

  /** Says whether the change was made. */
  async function attempt(item: CalculatorCard, edit: Edit): Promise<boolean> {
    setChecks((count) => count + 1);
    const outcome = await changeWithinLimits(item, edit).then(
      (message) => ({ message, edit }),
      () => ({ message: NO_PYTHON }),
    );
    setChecks((count) => count - 1);
    setRefused(outcome.message ? { id: item.id, ...outcome } : undefined);
    return !outcome.message;
  }
  return { attempt, refusal: refused?.message ?? "", checking: checks > 0 };
}

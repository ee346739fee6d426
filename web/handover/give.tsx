/** Gives coins, gear and IP to a character or the party. Python describes the dialog. */

import { type CalculatorCard, type Entry, titleOf } from "../campaign/card";
import { characters, likelyParty } from "../campaign/handover/party";
import { withEntry, withoutEntry } from "../campaign/history";
import * as store from "../campaign/store/store";
import { type Answered, draftFor, PlayDialog } from "../play/dialog";
import type { Gift, Question } from "../python/protocol";
import { pythonFailure, runtime } from "../python/runtime";
import { openDialog } from "../ui/dialog";
import { randomId } from "../ui/dom";
import { toast, whileLoading } from "../ui/toast";
import { gainsText } from "./news";
import { handOver } from "./send";

function record({ to, source, by }: Gift, card: CalculatorCard): void {
  const [id, cards] = [randomId(), characters().filter((each) => to.includes(each.id))];
  const changeAll = (edit: (history: Entry[]) => Entry[]) => {
    for (const each of cards) store.change(each, ({ history }) => ({ history: edit(history) }));
  };
  changeAll((history) => withEntry(history, id, source, by));
  toast(
    `${gainsText(card, by)} to ${cards.map(titleOf).join(", ")}`,
    { label: "Undo", act: () => changeAll((history) => withoutEntry(history, id)) },
    { label: "Send", act: () => handOver("GM", ...cards) },
  );
}

let isOpening = false;

export async function offerToGive(card: CalculatorCard): Promise<void> {
  const likely = new Set([card, ...likelyParty()].map(({ id }) => id));
  const party = characters().flatMap((each) =>
    likely.has(each.id) ? [[each.id, titleOf(each)] as [string, string]] : [],
  );
  async function answer(question: Question): Promise<Answered | undefined> {
    try {
      const { dialog, gift } = await runtime.ask("give", { party, question });
      if (gift) record(gift, (store.find(card.id) as CalculatorCard) ?? card);
      return { dialog, done: Boolean(gift) };
    } catch {
      const { message, label = "Retry", act } = pythonFailure(() => offerToGive(card));
      toast(message, { label, act });
    }
  }
  if (isOpening) return;
  isOpening = true;
  const action = { label: "", dialog: "give", values: { to: card.id }, instant: false };
  const draft = draftFor(action, card.history);
  const first = await whileLoading(answer(draft));
  isOpening = false;
  if (!first) return;
  openDialog(
    <PlayDialog {...{ draft, answer }} first={first.dialog} act={() => {}} />,
    "play-dialog",
  );
}

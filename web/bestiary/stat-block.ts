/** A stat block's buttons, on its page or wherever it is pinned. Each hands on an NPC line. */

import { blankCard, type CalculatorCard } from "../campaign/card";
import * as store from "../campaign/store/store";
import { confirmSaved } from "../pages/confirm-saved";
import { navigate } from "../pages/router";
import { freshSeed, ROOT } from "../ui/dom";
import { shield } from "../ui/double-tap";

function open(address: string, parameters: Record<string, string>): void {
  void navigate(new URL(`${address}?${new URLSearchParams(parameters)}`, ROOT));
}

/** The screen works out a card's figures when it first shows it. */
function save(name: string, line: string): void {
  const card: CalculatorCard = {
    ...blankCard(name),
    kind: "calculator",
    calculator: "npc",
    inputs: { line },
    history: [],
  };
  store.add(card);
  confirmSaved(`Saved ${line}`, card);
}

export function startStatBlocks(): void {
  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    const { creature, plural } = form.dataset;
    if (!creature || !plural) return;
    event.preventDefault();
    const count = countIn(form);
    const line = count > 1 ? `${count} ${plural}` : creature;
    const pressed = (event.submitter as HTMLButtonElement).name;
    if (pressed === "save") save(count > 1 ? plural : creature, line);
    else if (pressed === "fight") open("screen/", { fight: line });
    else open("calculators/npc/", { line: creature, seed: String(freshSeed()) });
  });
  // A second tap on Save would make a second card.
  document.addEventListener("click", (tap) => {
    if ((tap.target as Element).closest?.("[data-creature] [name=save]")) shield(tap);
  });
  // The plunder is that of the whole group.
  document.addEventListener("input", ({ target }) => {
    const form = (target as Element).closest<HTMLFormElement>("form[data-creature]");
    const link = form?.querySelector("a");
    if (!form?.checkValidity() || !link) return;
    const address = new URL(link.href);
    address.searchParams.set("group", String(countIn(form)));
    link.href = address.href;
  });
}

const countIn = (form: HTMLFormElement) => Number(new FormData(form).get("count"));

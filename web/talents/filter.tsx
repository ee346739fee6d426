/** <crux-talents>: narrows the table of Talents below it to those that a character can buy. */

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type CalculatorCard, inOrder, titleOf } from "../campaign/card";
import { writeQuery } from "../campaign/link/address";
import { reopeningAddress } from "../campaign/link/card-address";
import { useCards } from "../campaign/store/hooks";
import { withAwards } from "../campaign/things";
import type { Affordable, Inputs } from "../python/protocol";
import { pythonFailure, runtime } from "../python/runtime";
import { Field } from "../ui/controls";
import { ROOT } from "../ui/dom";
import { FailureNotice } from "../ui/failure";

type Props = { readyMade: Record<string, Inputs>; rows: HTMLElement[] };
type Buyer = { key: string; name: string; inputs: Inputs; address: string };

// It outlasts the page, so that Back from a Talent or the calculator finds the same list.
let lastChosen = "";

function useBuyers(readyMade: Props["readyMade"]): Buyer[] {
  const saved = useCards().filter(
    (card): card is CalculatorCard => card.kind === "calculator" && card.calculator === "character",
  );
  return [
    ...inOrder(saved).map((card) => ({
      key: card.id,
      name: titleOf(card),
      inputs: withAwards(card),
      address: reopeningAddress(card),
    })),
    ...Object.entries(readyMade).map(([name, inputs]) => ({
      key: name,
      name: `${name} (ready-made)`,
      inputs,
      address: `${ROOT}calculators/character/${writeQuery(inputs)}`,
    })),
  ];
}

function Filter({ readyMade, rows }: Props) {
  const buyers = useBuyers(readyMade);
  const [chosen, choose] = useState(lastChosen);
  const [answer, setAnswer] = useState<Affordable | "failed">();
  const [tries, setTries] = useState(0);
  const buyer = buyers.find(({ key }) => key === chosen);
  lastChosen = chosen;

  useEffect(() => {
    let isWanted = true;
    const show = (reply?: Affordable | "failed") => {
      if (!isWanted) return;
      setAnswer(reply);
      const open = typeof reply === "object" && reply.talents;
      for (const row of rows) {
        row.hidden = Boolean(open && !open.includes(row.querySelector("a")?.textContent ?? ""));
      }
    };
    show();
    if (buyer) runtime.ask("talents", { inputs: buyer.inputs }).then(show, () => show("failed"));
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(buyer?.inputs), tries]);

  return (
    <>
      <Field label="Show what a character can buy">
        {(control) => (
          <select
            {...control}
            value={buyer?.key ?? ""}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            <option value="">Every Talent</option>
            {buyers.map(({ key, name }) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
          </select>
        )}
      </Field>
      <p role="status">
        {!buyer ? (
          <>
            To list your own, <a href={`${ROOT}calculators/character/`}>build a character</a> and
            save it.
          </>
        ) : typeof answer === "object" ? (
          <>
            {answer.says} <a href={buyer.address}>Open the character</a>
          </>
        ) : (
          !answer && "Getting ready…"
        )}
      </p>
      {answer === "failed" && <FailureNotice {...pythonFailure(() => setTries(tries + 1))} />}
    </>
  );
}

export class CruxTalents extends HTMLElement {
  connectedCallback(): void {
    const table = this.parentElement?.nextElementSibling;
    const rows = [...(table?.querySelectorAll<HTMLElement>("tbody tr") ?? [])];
    render(<Filter readyMade={JSON.parse(this.dataset.readyMade as string)} rows={rows} />, this);
  }

  disconnectedCallback(): void {
    render(null, this);
  }
}

/** One card on the screen: a row that opens to the rest. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type CalculatorCard,
  isCharacter,
  isEnchantment,
  isListed,
  isWorked,
  offers,
  type RuleCard,
  titleOf,
} from "../campaign/card";
import {
  addressOf,
  fightAddress,
  gameOf,
  reopeningAddress,
  usingAddress,
} from "../campaign/link/card-address";
import { useCard } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import { offerToGive } from "../handover/give";
import { handOver } from "../handover/send";
import { StatBlock } from "../pages/card-figures";
import { Button } from "../ui/controls";
import { ROOT } from "../ui/dom";
import { Editor } from "./editor";
import { isCardOpen, keepCardOpen } from "./folds";
import { History } from "./history";
import { HolderChoice } from "./holders";
import { MakerChoice } from "./makers";
import { RowFigures } from "./row-figures";
import { ruleText } from "./rule-text";
import { Steppers } from "./steppers";

function Rule({ card, open }: { card: RuleCard; open: boolean }) {
  const text = useRef<HTMLDivElement>(null);
  async function toggle(fold: HTMLDetailsElement): Promise<void> {
    const passage = fold.open ? await ruleText(addressOf(card)) : "";
    text.current?.replaceChildren(...(fold.open ? [passage] : []));
  }
  return (
    <div class="card-figures">
      <p class="card-caption">{card.excerpt}</p>
      {open && (
        <details class="fold" onToggle={(event) => toggle(event.currentTarget)}>
          <summary>Read it here</summary>
          <div class="card-passage" ref={text} />
        </details>
      )}
    </div>
  );
}

/** Foes who are lines are fresh every time. Those who are saved cards keep their wounds. */
const StartFight = ({ card }: { card: CalculatorCard }) => (
  <div class="actions">
    <a class="button primary" href={fightAddress(card)}>
      Start the fight
    </a>
    {card.inputs.foe_cards && card.inputs.fresh !== "1" && (
      <a class="button" href={fightAddress(card, { fresh: "1" })}>
        With fresh foes
      </a>
    )}
  </div>
);

const SetSail = ({ card }: { card: CalculatorCard }) => (
  <div class="actions">
    <a class="button" href={usingAddress(card, "voyage")}>
      Sail this ship
    </a>
    <a class="button" href={usingAddress(card, "naval")}>
      Take it into a fight
    </a>
  </div>
);

export interface CardProps {
  id: string;
  hidden: boolean;
  editing: boolean;
  setEditing(id: string, editing: boolean): void;
}

/** Its words are in the page even while it is shut, for the browser's Find. Its controls are not. */
export function CardView({ id, hidden, editing, setEditing }: CardProps) {
  const card = useCard(id);
  const [open, setOpen] = useState(() => isCardOpen(id));
  useLayoutEffect(() => keepCardOpen(id, open), [open]);
  if (!isListed(card)) return null;

  function toggle(fold: HTMLDetailsElement): void {
    setOpen(fold.open);
    if (editing && !fold.open) setEditing(id, false);
  }
  const hasMaker = isEnchantment(card) && (offers(card, "item") || card.maker !== undefined);
  return (
    <article
      class="card"
      hidden={hidden}
      id={`card-${id}`}
      aria-label={titleOf(card)}
      data-game={gameOf(card)}
      data-kind={card.kind}
    >
      <details class="fold" open={open} onToggle={(event) => toggle(event.currentTarget)}>
        <summary>
          <h3>{titleOf(card)}</h3>
          {isWorked(card) && <RowFigures card={card} />}
        </summary>
        <div class="card-body">
          {open && isWorked(card) && <Steppers card={card} />}
          {open && card.kind === "calculator" && card.calculator === "encounter" && (
            <StartFight card={card} />
          )}
          {open && card.kind === "calculator" && card.calculator === "ship" && (
            <SetSail card={card} />
          )}
          {isWorked(card) && <StatBlock card={card} />}
          {card.kind === "rule" && <Rule card={card} open={open} />}
          {open && hasMaker && <MakerChoice item={card} />}
          {open && hasMaker && (
            <HolderChoice
              inputs={card.inputs}
              holder={card.holder}
              give={(holder) => store.change(card, () => ({ holder }))}
            />
          )}
          {open && isWorked(card) && <History card={card} />}
          <p class="card-note" hidden={editing}>
            {card.note}
          </p>
          {open && (
            <div class="actions card-actions">
              {(card.kind === "calculator" || card.kind === "rule") && (
                <a class="onward" href={reopeningAddress(card)}>
                  Open {card.kind === "rule" ? "page" : "calculator"}
                </a>
              )}
              {isCharacter(card) && (
                <a class="onward" href={`${ROOT}sheet/?card=${id}`}>
                  Sheet
                </a>
              )}
              {isCharacter(card) && <Button act={() => offerToGive(card)}>Give</Button>}
              {isCharacter(card) && (
                <Button act={() => handOver("GM", card)}>Send to player</Button>
              )}
              <button
                type="button"
                class="button quiet edit"
                aria-expanded={editing}
                onClick={() => setEditing(id, !editing)}
              >
                {editing ? "Done" : "Edit"}
              </button>
            </div>
          )}
          {open && editing && <Editor card={card} />}
        </div>
      </details>
    </article>
  );
}

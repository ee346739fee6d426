/** Above a rolled hoard: shares it among the party's cards, and keeps the shares up with its rolls. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { renewed } from "../campaign/answers";
import { type CalculatorCard, shortHash, titleOf } from "../campaign/card";
import { giveItems, holdersIn, mendItems } from "../campaign/handover/finds";
import { type Hoard, historyWith, shareFor, shareOn } from "../campaign/handover/hoard";
import { characters, likelyParty } from "../campaign/handover/party";
import { editedCard } from "../campaign/link/slots";
import { same } from "../campaign/merge/versions";
import { useCards } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import { gainsText } from "../handover/news";
import { handOver } from "../handover/send";
import { confirmSaved } from "../pages/confirm-saved";
import { HolderMenu } from "../screen/holders";
import { Button, TickField } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { counted } from "../ui/dom";
import { useEmitter } from "../ui/hooks";
import type { CalculatorPage } from "./cards";

/** Without a `share` input, a hoard goes by its dice, so that an earlier link finds its shares. */
function hoardOn({ view }: CalculatorPage): Hoard | undefined {
  const [, kind, worth = 0] = view?.changes[0] ?? [];
  if (!view?.card || !(worth || view.items.length)) return undefined;
  const [{ share, seed, rolls }, { name }] = [view.inputs, view.card];
  const id = share || `hoard-${seed || shortHash(rolls)}-${shortHash(name)}`;
  return { id, name, worth, isGoods: kind === "goods", items: view.items };
}

const holdersOf = (hoard: Hoard) => characters().filter((card) => shareOn(card, hoard));
/** Those who have a share, or an item. */
const receivers = (hoard: Hoard) =>
  characters().filter(
    (card) => shareOn(card, hoard) || Object.values(holdersIn(hoard)).includes(card.id),
  );
const isDue = (card: CalculatorCard, party: CalculatorCard[], hoard: Hoard) =>
  !same(shareOn(card, hoard)?.by, shareFor(card, party, hoard));

function share(hoard: Hoard, party: CalculatorCard[]): void {
  for (const card of characters().filter((each) => isDue(each, party, hoard))) {
    store.change(card, (now) => ({
      history: historyWith(now, hoard, shareFor(now, party, hoard)),
    }));
  }
}

/** A saved hoard keeps up with its page, so that reopening it shows the shares that were given. */
function keepSaved({ form, question }: CalculatorPage): void {
  const [saved, { inputs }] = [editedCard(form, question), question];
  // The page may have gone on to another hoard.
  const isThis =
    saved?.inputs.share === inputs.share || same({ ...saved?.inputs, share: inputs.share }, inputs);
  if (saved && isThis && inputs.share) store.change(saved, () => ({ inputs }));
}

/** From now on the hoard keeps its id, whichever dice are mended. */
function pin(page: CalculatorPage, { id }: Hoard): void {
  const { question } = page;
  if (question.inputs.share !== id)
    page.ask({ ...question, inputs: { ...question.inputs, share: id } });
  keepSaved(page);
}

function ShareDialog({ page, hoard }: { page: CalculatorPage; hoard: Hoard }) {
  useCards();
  const [before] = useState(holdersOf(hoard));
  const [ticked, setTicked] = useState(
    (before.length ? before : likelyParty()).map(({ id }) => id),
  );
  const [heldBefore] = useState(holdersIn(hoard));
  const [held, setHeld] = useState(heldBefore);
  const party = characters().filter(({ id }) => ticked.includes(id));
  function act(): boolean {
    const had = receivers(hoard);
    share(hoard, party);
    giveItems(hoard, held);
    // Whoever wore an item that has moved takes it off.
    for (const { id } of had) renewed(id).catch(() => {});
    const have = receivers(hoard);
    const first = have[0] ?? had[0];
    if (!first) return true;
    pin(page, hoard);
    function undo(): void {
      share(hoard, before);
      giveItems(hoard, heldBefore);
    }
    const told = have.length ? "Shared" : "The shares are taken back";
    page.untilNextEdit(confirmSaved(told, first, { label: "Undo", act: undo }));
    return true;
  }
  return (
    <Dialog title={hoard.name} confirm="Share" act={act}>
      <div hidden={!hoard.worth}>
        {characters().map((card) => {
          const its = shareFor(card, party, hoard);
          return (
            <TickField
              key={card.id}
              label={titleOf(card) + (its ? `: ${gainsText(card, its)}` : "")}
              checked={Boolean(its)}
              set={(isIn) =>
                setTicked(isIn ? [...ticked, card.id] : ticked.filter((id) => id !== card.id))
              }
            />
          );
        })}
      </div>
      {hoard.items.map(({ key, name }) => (
        <HolderMenu
          key={key}
          label={name}
          holder={held[key]}
          give={(holder) => setHeld({ ...held, [key]: holder })}
        />
      ))}
    </Dialog>
  );
}

/** The row is there before the roll, so that nothing moves when the hoard comes. */
export function HoardShares({ page }: { page: CalculatorPage }) {
  useEmitter(page.changed);
  useCards();
  // While Python is working, the last answer stands.
  const last = useRef<Hoard | undefined>(undefined);
  const shown = useRef<Hoard | undefined>(undefined);
  if (page.view) shown.current = hoardOn(page);
  const hoard = shown.current;
  useLayoutEffect(() => {
    if (!hoard) return;
    const was = last.current;
    last.current = hoard;
    if (same(was, hoard)) return;
    if (was?.id === hoard.id && receivers(was).length) {
      share(hoard, holdersOf(hoard));
      mendItems(was, hoard);
      keepSaved(page);
    } else if (!page.question.inputs.share && receivers(hoard).length) pin(page, hoard);
  });
  if (!characters().length) return null;

  async function offer(): Promise<void> {
    // A card from an earlier release has yet to learn of coins.
    await Promise.all(characters().map(({ id }) => renewed(id)));
    const now = hoardOn(page);
    if (now && !document.querySelector("dialog[open]"))
      openDialog(<ShareDialog page={page} hoard={now} />);
  }
  const [holders, given] = hoard ? [holdersOf(hoard), receivers(hoard)] : [[], []];
  const holder = holders.at(-1);
  const least = hoard && holder && gainsText(holder, shareOn(holder, hoard)?.by ?? {});
  const items = hoard ? Object.values(holdersIn(hoard)).filter(Boolean).length : 0;
  const parts = [
    least && `${counted(holders.length, "share")} of ${least}`,
    items && counted(items, "item"),
  ];
  return (
    <p>
      <span>{parts.filter(Boolean).join(", ") || "Put it on the party's cards"}</span>
      {given.length > 0 && <Button act={() => handOver("GM", ...given)}>Send</Button>}
      <Button look="" disabled={!hoard} act={offer}>
        Share
      </Button>
    </p>
  );
}

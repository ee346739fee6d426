/** Above a rolled hoard: shares it among the party's cards, and keeps the shares up with its rolls. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { renewed } from "../campaign/answers";
import { type CalculatorCard, shortHash, titleOf } from "../campaign/card";
import { type Hoard, historyWith, shareFor, shareOn } from "../campaign/handover/hoard";
import { characters, likelyParty } from "../campaign/handover/party";
import { editedCard } from "../campaign/link/slots";
import { same } from "../campaign/merge/versions";
import { useCards } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import { gainsText } from "../handover/news";
import { handOver } from "../handover/send";
import { confirmSaved } from "../pages/confirm-saved";
import { Button, TickField } from "../ui/controls";
import { Dialog, openDialog } from "../ui/dialog";
import { counted, randomId } from "../ui/dom";
import { useEmitter } from "../ui/hooks";
import type { CalculatorPage } from "./cards";

/** Until it has a `share` input, a hoard goes by its seed, so that an earlier link finds its shares. */
function hoardOn({ view }: CalculatorPage): Hoard | undefined {
  const [, kind, worth] = view?.changes[0] ?? [];
  if (!view?.card || worth === undefined) return undefined;
  const [{ share, seed }, { name }] = [view.inputs, view.card];
  const id = share || (seed ? `hoard-${seed}-${shortHash(name)}` : "");
  return { id, name, worth, isGoods: kind === "goods" };
}

const holdersOf = (hoard: Hoard) => characters().filter((card) => shareOn(card, hoard));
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

function ShareDialog({ page, hoard }: { page: CalculatorPage; hoard: Hoard }) {
  useCards();
  const [before] = useState(holdersOf(hoard));
  const [ticked, setTicked] = useState(
    (before.length ? before : likelyParty()).map(({ id }) => id),
  );
  const party = characters().filter(({ id }) => ticked.includes(id));
  function act(): boolean {
    if (!party.length && !before.length) return true;
    const named = { ...hoard, id: hoard.id || randomId() };
    share(named, party);
    page.ask({ ...page.question, inputs: { ...page.question.inputs, share: named.id } });
    keepSaved(page);
    const told = party.length ? `Shared among ${party.length}` : "The shares are taken back";
    const undo = { label: "Undo", act: () => share(named, before) };
    page.untilNextEdit(confirmSaved(told, (party[0] ?? before[0]) as CalculatorCard, undo));
    return true;
  }
  return (
    <Dialog title={hoard.name} confirm="Share" act={act}>
      <div>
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
    const isMended = last.current?.id === hoard.id && !same(last.current, hoard);
    last.current = hoard;
    if (!isMended || !holdersOf(hoard).length) return;
    share(hoard, holdersOf(hoard));
    keepSaved(page);
  });
  if (!characters().length) return null;

  async function offer(): Promise<void> {
    // A card from an earlier release has yet to learn of coins.
    await Promise.all(characters().map(({ id }) => renewed(id)));
    const now = hoardOn(page);
    if (now && !document.querySelector("dialog[open]"))
      openDialog(<ShareDialog page={page} hoard={now} />);
  }
  const holders = hoard ? holdersOf(hoard) : [];
  const holder = holders.at(-1);
  const least = hoard && holder && gainsText(holder, shareOn(holder, hoard)?.by ?? {});
  return (
    <p>
      <span>
        {least ? `${counted(holders.length, "share")} of ${least}` : "Put it on the party's cards"}
      </span>
      {holders.length > 0 && <Button act={() => handOver("GM", ...holders)}>Send</Button>}
      <Button look="" disabled={!hoard} act={offer}>
        Share
      </Button>
    </p>
  );
}

/** Shows what a character's link brings, and merges it once it is accepted. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Answer, type CalculatorCard, isCharacter, titleOf } from "../campaign/card";
import { arriving, type Parcel } from "../campaign/handover/parcel";
import { differences, nameOf } from "../campaign/merge/differences";
import { campaign, takeSteps } from "../campaign/merge/importing";
import { keysIn } from "../campaign/state";
import * as store from "../campaign/store/store";
import { savedThing } from "../campaign/things";
import { StatBlock } from "../pages/card-figures";
import { runtime } from "../python/runtime";
import { openDialog } from "../ui/dialog";
import { useWhileShown } from "../ui/hooks";
import { News, newsOf } from "./news";
import { cardsIn, outlineOf } from "./outline";
import { MergeDialog, type Preview, preview, tell } from "./preview";

/** Called with the character's id, once the link has been accepted or has nothing new. */
export type Arrived = (id: string) => void;

/** A link has no figures. They come from this site's own rules. */
function useAnswer(card: CalculatorCard): Answer {
  const [answer, setAnswer] = useState<Answer>({ figures: card.figures });
  useWhileShown(() =>
    runtime.ask("card", { card: savedThing(card) }).then(
      ({ figures, errors }) =>
        setAnswer(figures ? { figures } : { refused: true, problem: errors[0]?.message }),
      () => {},
    ),
  );
  return answer;
}

/** What becomes of the character and of their items. */
function changesIn({ steps, file, questions }: Preview, character: CalculatorCard) {
  const step = steps.find(({ id }) => id === character.id);
  const mine = campaign().get(character.id);
  const [before, after] = [isCharacter(mine) ? mine : undefined, step?.after ?? mine ?? character];
  const items = outlineOf(
    steps.filter((it) => it !== step),
    file,
    questions,
  );
  const news = before ? newsOf(before, after as CalculatorCard) : [];
  return { before, after: after as CalculatorCard, items, news };
}

interface Props {
  first: Preview;
  character: CalculatorCard;
  from: Parcel["from"];
  elsewhere: ComponentChildren;
  arrived: Arrived;
}

function Receive({ first, character, from, elsewhere, arrived }: Props) {
  const [{ before, after, items, news }] = useState(() => changesIn(first, character));
  const card = { ...after, ...useAnswer(after) };
  const asked = first.questions.map(({ field }) => field);
  // The entries name each piece of gear and each purchase already.
  const named = news
    .flatMap(({ was, now }) => [was, now])
    .flatMap((entry) => [
      ...keysIn(entry).filter((key) => key.startsWith("gear:")),
      ...Object.keys(entry?.inputs ?? {}).map((name) => `inputs.${name}`),
    ]);
  const totals = before ? differences(before, card, first.file, [...asked, ...named]) : [];
  const sides = {
    ...{ mine: "Yours", theirs: `The ${from}'s`, both: "Both count" },
    ...{ allMine: "All yours", allTheirs: `All the ${from}'s` },
  };
  function told(): string {
    store.noteChange();
    if (!before) store.keepAnswer(card.id, { figures: card.figures });
    arrived(card.id);
    return `${before ? "Updated" : "Added"} ${nameOf(card)}`;
  }
  return (
    <MergeDialog
      {...{ first, sides, told }}
      title={`${nameOf(card)}, from the ${from}`}
      confirm="Accept"
    >
      {!before && <p>This character is new here.</p>}
      {!before && <StatBlock card={card} />}
      {before && news.length > 0 && <News {...{ before, news }} after={card} />}
      {totals.length > 0 && <p class="aside">In all: {totals.join("; ")}.</p>}
      {items.added.length > 0 && <p>Enchanted items: {items.added.join(", ")}.</p>}
      {items.changed.map((line, place) => (
        <p key={place}>{line}.</p>
      ))}
      {!before && elsewhere}
    </MergeDialog>
  );
}

/** `elsewhere` offers a way to take the link to another browser. It throws a BadFile. */
export function offerParcel(parcel: Parcel, arrived: Arrived, elsewhere?: ComponentChildren) {
  const incoming = arriving(parcel, campaign(), store.device(), store.lastOrder());
  const [first, character] = [preview(incoming), incoming[0] as CalculatorCard];
  if (cardsIn(first.outline) || first.questions.length || changesIn(first, character).news.length) {
    return openDialog(<Receive {...{ first, character, elsewhere, arrived }} from={parcel.from} />);
  }
  takeSteps(first.steps);
  arrived(character.id);
  return tell("Nothing new", `${titleOf(character)} already has everything in this link.`);
}

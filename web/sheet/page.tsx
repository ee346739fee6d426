/** The sheet's page: the character that this device plays, or the offer to make one. */

import { render } from "preact";
import { useState } from "preact/hooks";
import { keepFresh } from "../campaign/answers";
import { inOrder, isCharacter, titleOf } from "../campaign/card";
import { reopeningAddress } from "../campaign/link/card-address";
import { keepFollowing } from "../campaign/rewriting";
import { useCards } from "../campaign/store/hooks";
import * as storage from "../campaign/store/storage";
import { acceptLinks, OpenFile, pasteLink } from "../handover/opening";
import { handOver } from "../handover/send";
import { discard } from "../screen/deletion";
import { Button, Field } from "../ui/controls";
import { useWhileShown } from "../ui/hooks";
import { isMaking, Maker } from "./making/maker";
import { forgetOldViews, viewStamp } from "./session";
import { Sheet } from "./sheet";

const PLAYING = "playing";

/** A link from the GM screen names the card. It is then this device's until another is chosen. */
function chosenId(): string | null {
  const address = new URL(location.href);
  const linked = address.searchParams.get("card");
  if (linked) {
    storage.write(PLAYING, linked);
    address.searchParams.delete("card");
    history.replaceState(history.state, "", address);
  }
  return storage.read(PLAYING);
}

function SheetPage() {
  const characters = inOrder(useCards().filter(isCharacter));
  const [id, setId] = useState(chosenId);
  const [isNew, setNew] = useState(isMaking);
  const card = characters.find((each) => each.id === id) ?? characters[0];
  // The sheet tells of a failure itself.
  useWhileShown((signal) => keepFresh(signal, () => {}));
  useWhileShown(keepFollowing);

  function play(chosen: string): void {
    storage.write(PLAYING, chosen);
    setId(chosen);
    setNew(false);
    scrollTo(0, 0);
  }
  useWhileShown((signal) => acceptLinks(play, signal));
  const receiving = (
    <div class="actions">
      <Button act={() => pasteLink(play)}>Paste link</Button>
      <OpenFile label="Open file" arrived={play} />
    </div>
  );
  if (!card || isNew) {
    return (
      <>
        <Maker onMade={(made) => play(made.id)}>
          {card && <Button act={() => play(card.id)}>Back to {titleOf(card)}</Button>}
        </Maker>
        {receiving}
      </>
    );
  }
  return (
    <Sheet key={card.id} card={card} stamp={viewStamp(card)}>
      <div class="actions">
        <Button look="" act={() => handOver("player", card)}>
          Hand to GM
        </Button>
      </div>
      {receiving}
      {characters.length > 1 && (
        <Field label="Character">
          {(ties) => (
            <select {...ties} value={card.id} onChange={(event) => play(event.currentTarget.value)}>
              {characters.map((each) => (
                <option key={each.id} value={each.id}>
                  {titleOf(each)}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
      <div class="actions">
        <a class="button quiet" href={reopeningAddress(card)}>
          Edit the build
        </a>
        <button type="button" class="button quiet" data-print>
          Print
        </button>
        <Button act={() => setNew(true)}>New character</Button>
        <Button act={() => discard([card])}>Delete</Button>
      </div>
    </Sheet>
  );
}

export function showSheet(element: HTMLElement): () => void {
  forgetOldViews();
  render(<SheetPage />, element);
  document.body.classList.add("playing");
  return () => {
    render(null, element);
    document.body.classList.remove("playing");
  };
}

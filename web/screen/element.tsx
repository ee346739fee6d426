/** <crux-screen>: shows the stored cards, and keeps up with changes from any tab. */

import { render } from "preact";
import { useState } from "preact/hooks";
import { keepFresh } from "../campaign/answers";
import { isListed } from "../campaign/card";
import { exportFile, exportMarkdown, exportUnreadable, sendFile } from "../campaign/files/export";
import { CARD_HASH } from "../campaign/link/card-address";
import { useCards } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import { acceptLinks, OpenFile, pasteLink } from "../handover/opening";
import { pythonFailure } from "../python/runtime";
import { Button } from "../ui/controls";
import { ROOT } from "../ui/dom";
import { FailureNotice } from "../ui/failure";
import { canSend } from "../ui/files";
import { useWhileShown } from "../ui/hooks";
import { Clearing } from "./bin";
import { reveal } from "./folds";
import { CardList } from "./list";
import { addSample } from "./sample";
import { isUnsaved, StorageWarning } from "./storage-warning";

/** Once Python has failed, it is tried again on request, and not at every keystroke. */
function Freshness() {
  const [failed, setFailed] = useState(false);
  useWhileShown((signal) => failed || keepFresh(signal, () => setFailed(true)), [failed]);
  if (!failed) return null;
  const failure = pythonFailure(() => setFailed(false));
  return (
    <FailureNotice {...failure} message={`Some figures may be out of date. ${failure.message}`} />
  );
}

const Welcome = ({ sample }: { sample: string }) => (
  <div>
    <h2>Nothing here yet</h2>
    <ul>
      <li>
        In any <a href={`${ROOT}calculators/`}>calculator</a>, tap <b>Save to screen</b> to keep a
        ship, an NPC or an item as a card.
      </li>
      <li>On any rule, tap the pin beside a heading.</li>
      <li>In play, step a card's Hit Points, structure or charges up and down.</li>
      <li>To carry a campaign between devices, export it on one and import it on the other.</li>
    </ul>
    <p>
      <Button look="primary" act={() => addSample(sample)}>
        Add a sample
      </Button>
    </p>
  </div>
);

function Transfers({ hasCards }: { hasCards: boolean }) {
  const hasEntries = store.everything().length > 0;
  return (
    <div class="screen-tools">
      {hasEntries && <Button act={exportFile}>Export</Button>}
      {hasEntries && canSend() && <Button act={sendFile}>Send</Button>}
      <OpenFile label="Import" arrived={reveal} />
      <Button act={() => pasteLink(reveal)}>Paste link</Button>
      {hasCards && <Button act={exportMarkdown}>Markdown</Button>}
      {hasCards && (
        <button type="button" class="button quiet" data-print>
          Print
        </button>
      )}
    </div>
  );
}

function Header({ screen }: { screen: HTMLElement }) {
  const hasCards = useCards().some(isListed);
  const state = hasCards ? "filled" : "empty";
  if (screen.dataset.cards !== state) screen.dataset.cards = state;
  return (
    <>
      <StorageWarning />
      {store.unreadable().length > 0 && (
        <p class="banner">
          Some saved data cannot be read. It has been kept, untouched.
          <Button act={exportUnreadable}>Download it</Button>
        </p>
      )}
      {!hasCards && <Welcome sample={screen.dataset.sample as string} />}
      <Transfers hasCards={hasCards} />
      {/* Both lines take the same room, so that the first change does not move a card under a thumb. */}
      {hasCards && !isUnsaved() && (
        <p class="backup" data-due={store.hasUnexported() || undefined}>
          <span>Changes not exported yet. Browsers can lose data.</span>
          <span>Your cards are saved in this browser as you go.</span>
        </p>
      )}
    </>
  );
}

/** Once for each entry in the history, so that Back returns to wherever the reader had got to. */
function revealLinked(): void {
  if (!location.hash.startsWith(CARD_HASH) || history.state?.revealed) return;
  history.replaceState({ ...history.state, revealed: true }, "");
  reveal(location.hash.slice(CARD_HASH.length));
}

export class CruxScreen extends HTMLElement {
  readonly #connection = new AbortController();

  connectedCallback(): void {
    render(
      <>
        <Freshness />
        <Header screen={this} />
        <CardList />
        <Clearing />
      </>,
      this,
    );
    document.addEventListener("page", revealLinked, { signal: this.#connection.signal });
    revealLinked();
    acceptLinks(reveal, this.#connection.signal);
  }

  disconnectedCallback(): void {
    this.#connection.abort();
    render(null, this);
  }
}

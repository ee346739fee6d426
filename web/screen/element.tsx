/** <crux-screen>: shows the stored cards, and keeps up with changes from any tab. */

import { render } from "preact";
import { useState } from "preact/hooks";
import { keepFresh } from "../campaign/answers";
import { isListed } from "../campaign/card";
import { exportUnreadable } from "../campaign/files/export";
import { CARD_HASH } from "../campaign/link/card-address";
import { keepFollowing } from "../campaign/rewriting";
import { useCards } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import { acceptLinks, OpenFile } from "../handover/opening";
import { pythonFailure } from "../python/runtime";
import { Button } from "../ui/controls";
import { ROOT } from "../ui/dom";
import { FailureNotice } from "../ui/failure";
import { useWhileShown } from "../ui/hooks";
import { Clearing } from "./bin";
import { reveal } from "./folds";
import { CardList } from "./list";
import { addSample } from "./sample";
import { StorageWarning } from "./storage-warning";

/** Once Python has failed, it is tried again on request, and not at every keystroke. */
function Freshness() {
  const [failed, setFailed] = useState(false);
  useWhileShown((signal) => failed || keepFresh(signal, () => setFailed(true)), [failed]);
  useWhileShown(keepFollowing);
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
      <li>
        Players hand you their characters from the <a href={`${ROOT}sheet/`}>sheet</a>, which also
        has ready-made ones.
      </li>
      <li>On any rule, tap the pin beside a heading.</li>
      <li>To carry a campaign between devices, export it on one and import it on the other.</li>
    </ul>
    <p class="actions">
      <Button look="primary" act={() => addSample(sample)}>
        Add a sample
      </Button>
      <OpenFile label="Import" arrived={reveal} />
    </p>
  </div>
);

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

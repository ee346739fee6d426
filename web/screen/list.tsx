/** The cards under their groups, and the box that filters them. */

import { Component } from "preact";
import { useCallback, useState } from "preact/hooks";
import {
  blankCard,
  byGroup,
  type Card,
  cardCount,
  groupKey,
  isWorked,
  type ListedCard,
} from "../campaign/card";
import { useCards } from "../campaign/store/hooks";
import * as store from "../campaign/store/store";
import { Button } from "../ui/controls";
import { useRedraw, useWhileShown } from "../ui/hooks";
import { type CardProps, CardView } from "./card-view";
import { isGroupOpen, keepGroupOpen, reveal, revealed } from "./folds";
import { openMenu } from "./menu";
import { BackupReminder } from "./storage-warning";

const RUN = 40;

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const wordsOf = new WeakMap<Card, string>();

function matches(card: ListedCard, wanted: string[]): boolean {
  if (!wordsOf.has(card)) {
    const figures = isWorked(card) ? card.figures : undefined;
    const said = [
      figures?.name,
      figures?.headline,
      ...(figures?.lines.map(([, text]) => text) ?? []),
    ];
    const excerpt = card.kind === "rule" ? card.excerpt : "";
    wordsOf.set(card, plain([card.name, card.group, card.note, excerpt, ...said].join(" ")));
  }
  return wanted.every((word) => wordsOf.get(card)?.includes(word));
}

/** Each card keeps up with its own edits, so the list is drawn only when one comes, goes or moves. */
const rearranges = (changes: store.Changes) =>
  [...changes].some(([id, before]) => {
    const now = store.find(id);
    return before?.order !== now?.order || before?.group !== now?.group;
  });

/** A browser lays out and paints only the run that has changed, however long its group is. */
const inRuns = (cards: ListedCard[]) =>
  Array.from({ length: Math.ceil(cards.length / RUN) }, (_, run) =>
    cards.slice(run * RUN, (run + 1) * RUN),
  );

class Row extends Component<CardProps> {
  override shouldComponentUpdate({ editing, hidden }: CardProps) {
    return editing !== this.props.editing || hidden !== this.props.hidden;
  }

  override render() {
    return <CardView {...this.props} />;
  }
}

export function CardList() {
  const cards = useCards(rearranges);
  const [filter, setFilter] = useState("");
  /** The group that each card being edited was in: it stays put rather than jump at each letter. */
  const [held] = useState(new Map<string, string>());
  const redraw = useRedraw();

  const setEditing = useCallback((id: string, editing: boolean) => {
    const group = store.find(id)?.group ?? "";
    if (!editing && groupKey(held.get(id) ?? group) !== groupKey(group)) reveal(id, ".edit");
    if (editing) held.set(id, group);
    else held.delete(id);
    redraw();
  }, []);

  useWhileShown((signal) => revealed.on(() => setFilter(""), signal));
  for (const id of held.keys()) if (!store.find(id)) held.delete(id);

  function addNote(): void {
    const note: Card = { ...blankCard(""), kind: "note" };
    store.add(note);
    setEditing(note.id, true);
    reveal(note.id, "input");
  }

  const wanted = plain(filter).split(/\s+/).filter(Boolean);
  const groups = byGroup(cards, (card) => held.get(card.id) ?? card.group).map((group) => {
    const isShown = (card: ListedCard) => held.has(card.id) || matches(card, wanted);
    return { ...group, shown: new Set(wanted.length ? group.cards.filter(isShown) : group.cards) };
  });
  const found = groups.reduce((count, { shown }) => count + shown.size, 0);
  return (
    <>
      <div class="screen-tools">
        <div class="field if-filled">
          <input
            type="search"
            placeholder="Filter"
            aria-label="Filter the cards"
            value={filter}
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
        </div>
        <Button act={addNote}>New note</Button>
        <Button act={openMenu}>More</Button>
      </div>
      <BackupReminder />
      <p class="aside found" role="status">
        {wanted.length > 0 && (found ? `${cardCount(found)} found` : "No card has those words.")}
      </p>
      <div class="card-groups">
        {groups.map(({ key, title, cards, shown }) => (
          <details
            key={key}
            class="fold card-group"
            hidden={!shown.size}
            open={wanted.length > 0 || isGroupOpen(key)}
            onToggle={(event) => wanted.length || keepGroupOpen(key, event.currentTarget.open)}
          >
            <summary>
              <h2>{title}</h2> <small>{shown.size}</small>
            </summary>
            <div class="runs">
              {inRuns(cards).map((run, place) => (
                <div key={place} class="run">
                  {run.map((card) => (
                    <Row
                      key={card.id}
                      id={card.id}
                      hidden={!shown.has(card)}
                      editing={held.has(card.id)}
                      setEditing={setEditing}
                    />
                  ))}
                </div>
              ))}
            </div>
          </details>
        ))}
      </div>
    </>
  );
}

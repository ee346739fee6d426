/** The part of a card that renames, groups, annotates, moves and deletes it. Edits save as typed. */

import { button, make } from "../dom";
import { toast } from "../toast";
import { byGroup, type Card, type MakerCard } from "./card";
import { field, groupField, textField, tickField } from "./dialog";
import { forgetQuestions } from "./refresh";
import * as store from "./store";

/** Trades places with the next card of its group, in either direction. */
function move({ id }: Card, by: -1 | 1): void {
  for (const [, members] of byGroup(store.readAll().cards)) {
    const place = members.findIndex((card) => card.id === id);
    const [card, neighbour] = [members[place], members[place + by]];
    if (!card || !neighbour) continue;
    // Cards with the same order would not move by trading it.
    const nudge = card.order === neighbour.order ? by / 4 : 0;
    store.change(card, () => ({ order: neighbour.order + nudge }));
    store.change(neighbour, () => ({ order: card.order }));
  }
}

/** Newest last. Undo brings back one at a time, so that a second deletion loses nothing. */
const deleted: Card[] = [];

function offerUndo(): void {
  const card = deleted.at(-1);
  if (!card) return;
  const act = () => {
    forgetQuestions();
    store.put(deleted.pop() as Card);
    offerUndo();
  };
  toast(`Deleted “${card.name}”`, { label: "Undo", act });
}

function discard({ id }: Card): void {
  const card = store.find(id);
  if (!card) return;
  store.remove(id);
  deleted.push(card);
  offerUndo();
  document.querySelector<HTMLElement>(".toasts button")?.focus({ preventScroll: true });
}

export class Editor {
  readonly element: HTMLElement;
  readonly #fields;
  readonly #enchanter = tickField("Has Enchanter");
  #last: Card | undefined;

  constructor(card: Card) {
    const groups = store.readAll().cards.map((each) => each.group);
    const name = textField("Name");
    const group = groupField("", groups);
    const note = field("Note", make("textarea", { rows: 3 }));
    this.#fields = { name, group, note };

    name.control.oninput = () => store.change(card, () => ({ name: name.control.value }));
    note.control.oninput = () => store.change(card, () => ({ note: note.control.value }));
    // Regrouping moves the card, so it waits for the whole word.
    group.control.onchange = () =>
      store.change(card, () => ({ group: group.control.value.trim() }));
    this.#enchanter.control.onchange = () => {
      const enchanter = this.#enchanter.control.checked ? "1" : "0";
      store.change(card as MakerCard, ({ inputs }) => ({ inputs: { ...inputs, enchanter } }));
    };

    this.element = make(
      "div",
      { className: "card-editor" },
      name.element,
      group.element,
      note.element,
      card.kind === "maker" && this.#enchanter.element,
      make(
        "div",
        { className: "actions" },
        button("Move up", () => move(card, -1), "quiet"),
        button("Move down", () => move(card, 1), "quiet"),
        button("Delete", () => discard(card), "quiet"),
      ),
    );
  }

  show(card: Card): void {
    for (const key of ["name", "group", "note"] as const) {
      const { control } = this.#fields[key];
      if (card[key] !== this.#last?.[key] && control.value !== card[key]) control.value = card[key];
    }
    this.#enchanter.control.checked = card.kind === "maker" && card.inputs.enchanter === "1";
    this.#last = card;
  }
}

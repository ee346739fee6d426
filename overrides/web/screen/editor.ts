/** The part of a card that renames, groups, annotates, moves, copies and deletes it. */

import { button, make } from "../dom";
import { toast } from "../toast";
import { blankCard, type Card, inOrder, isEnchantment, type MakerCard, quoted } from "./card";
import { discard } from "./deletion";
import { field, groupField, textField, tickField } from "./dialog";
import * as store from "./store";

/** An order that falls between the cards that are `by` and `by + 1` places on in its group. */
function orderPast(card: Card, by: number): number {
  const members = inOrder(store.cards().filter(({ group }) => group === card.group));
  const place = members.findIndex(({ id }) => id === card.id) + by;
  const [before, after] = [members[place]?.order, members[place + 1]?.order];
  if (before !== undefined && after !== undefined) return (before + after) / 2;
  return by < 0 ? (after ?? card.order) - 1 : (before ?? card.order) + 1;
}

function duplicate(card: Card): void {
  const taken = new Set(store.cards().map(({ name }) => name));
  const stem = card.name.replace(/ \d+$/, "");
  let number = 2;
  while (taken.has(`${stem} ${number}`)) number++;
  const { id, name } = blankCard(`${stem} ${number}`);
  const copy = { ...card, id, name, order: orderPast(card, 0) };
  // The copy has yet to be checked against the maker's limits.
  store.put(isEnchantment(copy) ? { ...copy, maker: undefined } : copy);
  toast(`Added ${quoted(copy)}`);
}

/** Edits save as they are typed. */
export class Editor {
  readonly element: HTMLElement;
  heldGroup: string;
  readonly #fields = {
    name: textField("Name"),
    group: groupField(""),
    note: field("Note", make("textarea", { rows: 3 })),
  };
  readonly #enchanter = tickField("Has Enchanter");
  #card: Card;

  constructor(card: Card) {
    this.#card = card;
    this.heldGroup = card.group;
    for (const [key, { control }] of Object.entries(this.#fields)) {
      control.oninput = () => store.change(card, () => ({ [key]: control.value.trim() }));
    }
    this.#enchanter.control.onchange = () => {
      const enchanter = this.#enchanter.control.checked ? "1" : "0";
      store.change(card as MakerCard, ({ inputs }) => ({ inputs: { ...inputs, enchanter } }));
    };
    const move = (by: number) => {
      this.heldGroup = this.#card.group;
      store.change(card, (now) => ({ order: orderPast(now, by) }));
    };

    this.element = make(
      "div",
      { className: "card-editor" },
      ...Object.values(this.#fields).map(({ element }) => element),
      card.kind === "maker" && this.#enchanter.element,
      make(
        "div",
        { className: "actions" },
        button("Move up", () => move(-2), "quiet up"),
        button("Move down", () => move(1), "quiet down"),
        button("Duplicate", () => duplicate(this.#card), "quiet"),
        button("Delete", () => discard([card]), "quiet delete"),
      ),
    );
  }

  show(card: Card): void {
    this.#card = card;
    for (const key of ["name", "group", "note"] as const) {
      const { control } = this.#fields[key];
      if (control.value.trim() !== card[key]) control.value = card[key];
    }
    this.#enchanter.control.checked = card.kind === "maker" && card.inputs.enchanter === "1";
  }
}

/** Adds makers, and assigns enchantments to them. Python decides what a maker can bear. */

import { runtime } from "../../../calculators/browser/runtime";
import { make } from "../dom";
import { blankCard, type CalculatorCard, type MakerCard, quoted, titleOf } from "./card";
import { type Field, field, openDialog, textField, tickField } from "./dialog";
import { ledgerQuestion, savedItem } from "./refresh";
import * as store from "./store";

const NEW_MAKER = "+";
const NO_PYTHON = "Python could not be started to check this. Try again.";

/** Assignments take turns, or two could each be given a maker's last free share. */
let assignments = Promise.resolve();

export function addMaker(item?: CalculatorCard, onAdded?: (maker: MakerCard) => void): void {
  runtime.start();
  const name = textField("Name");
  const numbers = {
    pow: textField("POW", item?.inputs.pow),
    int: textField("INT", item?.inputs.int),
  };
  for (const { control } of Object.values(numbers)) control.inputMode = "numeric";
  const enchanter = tickField("Has Enchanter", item?.inputs.enchanter === "1");

  async function act(dialog: HTMLDialogElement): Promise<boolean> {
    const inputs = {
      pow: numbers.pow.control.value,
      int: numbers.int.control.value,
      enchanter: enchanter.control.checked ? "1" : "0",
    };
    const reply = await runtime.ask("ledger", { maker: inputs, items: [] }).catch(() => undefined);
    for (const [key, number] of Object.entries(numbers)) {
      number.showError(reply?.errors.find((error) => error.field === key)?.message ?? "");
    }
    const called = name.control.value.trim();
    name.showError(reply ? (called ? "" : "Give the maker a name.") : NO_PYTHON);
    if (!reply?.card || !called || !dialog.open) return false;
    const maker: MakerCard = {
      ...blankCard(called, item?.group),
      kind: "maker",
      inputs,
      tracked: {},
    };
    store.put({ ...maker, figures: reply.card });
    onAdded?.(maker);
    return true;
  }
  const body = [name, numbers.pow, numbers.int, enchanter].map((each) => each.element);
  openDialog("New maker", body, { label: "Add maker", act });
}

/** Gives the reason, if the maker cannot take the item on. */
async function assign(item: CalculatorCard, makerId: string): Promise<string> {
  const maker = store.find(makerId);
  if (maker?.kind !== "maker") return "That maker has been deleted.";
  const others = store.cards().filter(({ id }) => id !== item.id);
  const question = { ...ledgerQuestion(maker, others), proposed: savedItem(item) };
  const { refusals } = await runtime.ask("ledger", question);
  if (refusals.length) return `${quoted(maker)} cannot make this. ${refusals.join(" ")}`;
  store.change(item, () => ({ maker: maker.id }));
  return "";
}

/** The menu on an enchantment's card that says who made it. */
export class MakerChoice {
  readonly #field: Field<HTMLSelectElement> = field("Maker", make("select"));
  readonly element = this.#field.element;
  #item!: CalculatorCard;
  #listed = "";
  /** The maker whose limits Python is checking. */
  #proposed: string | undefined;

  constructor() {
    const menu = this.#field.control;
    menu.onchange = () => {
      const chosen = menu.value;
      this.#field.showError("");
      if (chosen === NEW_MAKER) addMaker(this.#item, ({ id }) => this.#choose(id));
      else if (chosen) this.#choose(chosen);
      else store.change(this.#item, () => ({ maker: undefined }));
      this.#showChoice();
    };
  }

  show(item: CalculatorCard, makers: MakerCard[]): void {
    this.#item = item;
    const choices = [["", "Nobody"], ...makers.map((maker) => [maker.id, titleOf(maker)])];
    const menu = this.#field.control;
    if (this.#listed !== JSON.stringify(choices)) {
      this.#listed = JSON.stringify(choices);
      const all = [...choices, [NEW_MAKER, "New maker…"]];
      menu.replaceChildren(...all.map(([value, label]) => make("option", { value }, label)));
    }
    this.#showChoice();
  }

  #showChoice(): void {
    const menu = this.#field.control;
    menu.value = this.#proposed ?? this.#item.maker ?? "";
    // A maker who has been deleted is still named, in case of Undo.
    if (menu.selectedIndex < 0) menu.value = "";
    this.element.ariaBusy = this.#proposed ? "true" : null;
  }

  #choose(id: string): void {
    this.#proposed = id;
    this.#showChoice();
    assignments = assignments.then(async () => {
      this.#field.showError(await assign(this.#item, id).catch(() => NO_PYTHON));
      this.#proposed = undefined;
      this.#showChoice();
    });
  }
}

/** Adds makers, and assigns enchantments to them. Python decides what a maker can bear. */

import { remedy, runtime } from "../../../calculators/web/runtime";
import { make } from "../dom";
import { blankCard, type CalculatorCard, type MakerCard } from "./card";
import { type Field, field, openDialog, textField, tickField } from "./dialog";
import { ledgerQuestion, savedItem } from "./refresh";
import * as store from "./store";

const NEW_MAKER = "+";

function addMaker(item?: CalculatorCard, onAdded?: (maker: MakerCard) => void): void {
  runtime.start();
  const name = textField("Name");
  const numbers = {
    pow: textField("POW", item?.inputs.pow),
    int: textField("INT", item?.inputs.int),
  };
  for (const { control } of Object.values(numbers)) control.inputMode = "numeric";
  const enchanter = tickField("Has Enchanter", item?.inputs.enchanter === "1");

  async function act(): Promise<boolean> {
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
    name.showError(reply ? (called ? "" : "Give the maker a name.") : remedy(act).message);
    if (!reply?.card || !called) return false;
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

export const newMaker = () => addMaker();

/** The menu on an enchantment's card that says who made it. */
export class MakerChoice {
  readonly #field: Field<HTMLSelectElement> = field("Maker", make("select"));
  readonly element = this.#field.element;
  #item!: CalculatorCard;
  #listed = "";

  constructor() {
    const menu = this.#field.control;
    menu.onchange = () => {
      const chosen = menu.value;
      menu.value = this.#item.maker ?? "";
      this.#field.showError("");
      if (chosen === NEW_MAKER) addMaker(this.#item, (maker) => void this.#assign(maker));
      else if (chosen) void this.#assign(store.find(chosen) as MakerCard);
      else store.change(this.#item, () => ({ maker: undefined }));
    };
  }

  show(item: CalculatorCard, makers: MakerCard[]): void {
    this.#item = item;
    const choices = [["", "Nobody"], ...makers.map(({ id, name }) => [id, name])];
    const menu = this.#field.control;
    if (this.#listed !== JSON.stringify(choices)) {
      this.#listed = JSON.stringify(choices);
      const all = [...choices, [NEW_MAKER, "New maker…"]];
      menu.replaceChildren(...all.map(([value, label]) => make("option", { value }, label)));
    }
    menu.value = makers.some(({ id }) => id === item.maker) ? (item.maker as string) : "";
  }

  async #assign(maker: MakerCard): Promise<void> {
    const question = ledgerQuestion(maker, store.readAll().cards);
    try {
      const proposed = savedItem(this.#item);
      const { refusals } = await runtime.ask("ledger", { ...question, proposed });
      if (refusals.length) this.#field.showError(`${maker.name} cannot. ${refusals.join(" ")}`);
      else store.change(this.#item, () => ({ maker: maker.id }));
    } catch {
      this.#field.showError("Python could not be started to check this. Try again.");
    }
  }
}

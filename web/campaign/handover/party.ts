/** The characters that the GM can give to. */

import { inOrder, isCharacter, isSample } from "../card";
import { gaugeOf } from "../state";
import * as store from "../store/store";

export const characters = () => inOrder(store.cards().filter(isCharacter));

/** Those who are alive, and not the sample's if there are others. */
export function likelyParty() {
  const living = characters().filter((card) => !gaugeOf(card, "dead")?.value);
  return living.every(isSample) ? living : living.filter((card) => !isSample(card));
}

/** Fits a link into a QR code. It is loaded only when one is shown. */

import { type Bitmap2D, generate } from "lean-qr";
import { type Parcel, withLatest } from "../campaign/handover/parcel";

/** 137 modules across: about 0.4 mm each on a small phone. docs/manual/design.md says why. */
const DENSEST_VERSION = 30;
/** More than a code ever holds. */
const MOST_ENTRIES = 300;
/** With fewer, the other side would seldom have all the rest. */
const FEWEST_ENTRIES = 20;
const TOO_MUCH_DATA = 4;

export interface Code {
  modules: Bitmap2D;
  /** It leaves out the character's earlier history. */
  isPartial: boolean;
}

function modulesOf(link: string): Bitmap2D | undefined {
  try {
    return generate(link, { maxVersion: DENSEST_VERSION });
  } catch (error) {
    if ((error as { code?: number }).code !== TOO_MUCH_DATA) throw error;
  }
}

/** With as much of the history as a phone can read off another. Nothing, if too little fits. */
export async function codeFor(
  parcel: Parcel,
  linkTo: (parcel: Parcel) => Promise<string>,
): Promise<Code | undefined> {
  for (let count = MOST_ENTRIES; count >= FEWEST_ENTRIES; count = Math.floor(count * 0.9)) {
    const part = withLatest(parcel, count);
    const modules = modulesOf(await linkTo(part));
    if (modules) return { modules, isPartial: part !== parcel };
  }
}

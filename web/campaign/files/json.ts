/** The exported JSON file: writing it and reading it. */

import { FORMAT_VERSION, isRecord, type Stored, shortened } from "../card";
import { faultIn, inTodaysFormat, isKnownVersion } from "../store/validation";

const FORMAT = "crux-rules-screen";
/** A browser stores some 5 million letters, which make 16 MB at most. A rescue file holds more. */
const LARGEST_MB = 100;

/** Its message names the cause, for the user. */
export class BadFile extends Error {}

export function writeFile(cards: Stored[]): string {
  const place = (card: Stored) => (card.kind === "gone" ? Number.MAX_VALUE : card.order);
  const lines = [...cards].sort((a, b) => place(a) - place(b)).map((each) => JSON.stringify(each));
  return `{"format":"${FORMAT}","version":${FORMAT_VERSION},"cards":[\n${lines.join(",\n")}\n]}\n`;
}

/** Notepad and PowerShell may have saved it as UTF-16. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  const encoding = littleEndian ? "utf-16le" : bigEndian ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true }).trim();
  } catch {
    throw new BadFile("The file is not UTF-8 text. If you edited it, save it again as UTF-8.");
  }
}

function isCutShort(text: string): boolean {
  // Escapes go first: one pattern for a whole string would overflow on a long one.
  const syntax = text.replace(/\\./g, "").replace(/"[^"]*"?/g, "");
  return syntax.split(/[{[]/).length > syntax.split(/[}\]]/).length;
}

function parse(text: string): unknown {
  if (!text) throw new BadFile("The file is empty.");
  try {
    return JSON.parse(text);
  } catch {
    if (!text.startsWith("{")) {
      const what = text.startsWith("#") ? "Markdown, which is for reading" : "not an export";
      throw new BadFile(`The file is ${what}. Choose the .json file that Export made.`);
    }
    if (isCutShort(text)) {
      throw new BadFile("The file is truncated: it stops part-way through. Export it again.");
    }
    throw new BadFile("The file is damaged: it is not valid JSON. Export it again.");
  }
}

export async function textOf(file: Blob): Promise<string> {
  if (file.size > LARGEST_MB * 1024 * 1024) {
    throw new BadFile(`The file is over the limit of ${LARGEST_MB} MB.`);
  }
  return decode(new Uint8Array(await file.arrayBuffer()));
}

export function readExport(text: string): Stored[] {
  const data = parse(text);
  if (!isRecord(data) || data.format !== FORMAT) {
    throw new BadFile("The file is JSON, but it is not an export of the GM screen.");
  }
  if (typeof data.version === "number" && data.version > FORMAT_VERSION) {
    throw new BadFile(
      `The file is from a newer version of this site (format ${data.version}). Update the site first.`,
    );
  }
  if (!isKnownVersion(data.version)) throw new BadFile("The file's version is missing or wrong.");
  if (!Array.isArray(data.cards)) throw new BadFile("The file has no list of cards.");

  const ids = new Set<string>();
  for (const [place, card] of data.cards.entries()) {
    const fault = faultIn(card, data.version);
    if (fault !== undefined) {
      throw new BadFile(`Card ${place + 1} has a missing or unreadable “${shortened(fault, 40)}”.`);
    }
    if (ids.has(card.id)) throw new BadFile(`Card ${place + 1} has the id of an earlier card.`);
    ids.add(card.id);
  }
  return data.cards.map((card) => inTodaysFormat(card, data.version));
}

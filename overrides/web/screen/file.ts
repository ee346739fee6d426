/** The exported JSON file: writing it, reading it, and working out what it would add. */

import {
  type Answer,
  type Card,
  FORMAT_VERSION,
  fingerprint,
  inOrder,
  isEnchantment,
  shortened,
} from "./card";
import { faultIn, isRecord } from "./validation";

const FORMAT = "crux-rules-screen";
const LARGEST_MB = 5;

/** Its message names the cause, for the user. */
export class BadFile extends Error {}

export function writeFile(cards: Card[]): string {
  const lines = inOrder(cards).map((card) => JSON.stringify(card));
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
  const unclosed = syntax.split(/[{[]/).length > syntax.split(/[}\]]/).length;
  return text.startsWith("{") && unclosed;
}

function parse(text: string): unknown {
  if (!text) throw new BadFile("The file is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    if (isCutShort(text)) {
      throw new BadFile("The file is truncated: it stops part-way through. Export it again.");
    }
    throw new BadFile(`The file is not valid JSON (${(error as Error).message}).`);
  }
}

export async function readFile(file: Blob): Promise<Card[]> {
  if (file.size > LARGEST_MB * 1024 * 1024) {
    throw new BadFile(`The file is over the limit of ${LARGEST_MB} MB.`);
  }
  const data = parse(decode(new Uint8Array(await file.arrayBuffer())));
  if (!isRecord(data) || data.format !== FORMAT) {
    throw new BadFile("The file is JSON, but it is not an export of the GM screen.");
  }
  if (typeof data.version === "number" && data.version > FORMAT_VERSION) {
    throw new BadFile(
      `The file is from a newer version of this site (format ${data.version}). Update the site first.`,
    );
  }
  if (data.version !== FORMAT_VERSION) throw new BadFile("The file's version is missing or wrong.");
  if (!Array.isArray(data.cards)) throw new BadFile("The file has no list of cards.");

  const ids = new Set<string>();
  for (const [place, card] of data.cards.entries()) {
    const fault = faultIn(card);
    if (fault !== undefined) {
      throw new BadFile(`Card ${place + 1} has a missing or unreadable “${shortened(fault, 40)}”.`);
    }
    if (ids.has(card.id)) throw new BadFile(`Card ${place + 1} has the id of an earlier card.`);
    ids.add(card.id);
  }
  return data.cards;
}

/** What a user would call the same card: its place and cached figures do not count. */
function content(card: Card): string {
  const sorted = (record: object) => Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
  const { order, figures, stamp, refused, ...rest } = card as Card & Answer;
  return JSON.stringify(
    sorted(rest).map(([key, part]) => [key, isRecord(part) ? sorted(part) : part]),
  );
}

export interface Merge {
  fresh: Card[];
  /** Cards that are here already but differ, and the same as copies to keep beside those. */
  differing: Card[];
  copies: Card[];
  same: number;
}

export function planMerge(here: Card[], incoming: Card[]): Merge {
  const existing = new Map(here.map((card) => [card.id, card]));
  // A copy's id follows from its content, so importing a file twice adds nothing.
  const copyId = (card: Card) => `${card.id}-${fingerprint(content(card))}`;
  const last = here.reduce((most, card) => Math.max(most, card.order), 0);
  const ordered = inOrder(incoming).map((card, place) => ({
    ...card,
    order: existing.get(card.id)?.order ?? last + place + 1,
  }));

  const fresh = ordered.filter((card) => !existing.has(card.id));
  const differing = ordered.filter((card) => {
    const mine = existing.get(card.id);
    return mine && content(mine) !== content(card) && !existing.has(copyId(card));
  });
  const copyIds = new Map(differing.map((card) => [card.id, copyId(card)]));
  const copies = differing.map((card) => ({
    ...card,
    id: copyId(card),
    name: `${card.name} (imported)`,
    order: card.order + 0.5,
    // Left with its maker, a copy would count twice in their ledger.
    ...(isEnchantment(card) && { maker: copyIds.get(card.maker as string) }),
  }));
  return { fresh, differing, copies, same: incoming.length - fresh.length - differing.length };
}

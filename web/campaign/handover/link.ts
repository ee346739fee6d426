/** Writes a parcel as an address's fragment, and reads it back. docs/manual/screen.md has the layout. */

import { type CalculatorCard, type Entry, FORMAT_VERSION } from "../card";
import { BadFile } from "../files/json";
import { faultIn, inTodaysFormat, isParcel } from "../store/validation";
import type { Parcel } from "./parcel";

export const HANDOVER_HASH = "#handover=";
const LARGEST_MB = 2;
const LARGEST = LARGEST_MB * 1024 * 1024;
const DAMAGED = "The link is damaged or cut off. Ask for it again, or for the file.";
const TOO_LARGE = `The link holds more than the limit of ${LARGEST_MB} MB.`;

/** A history goes as one list for each field, because like beside like compresses better. */
type Packed = Omit<CalculatorCard, "history"> & { history: Record<string, unknown[]> };

function pack(card: CalculatorCard): Packed {
  const rows = card.history.map((it, row, all) => ({ ...it, at: it.at - (all[row - 1]?.at ?? 0) }));
  const fields = [...new Set(rows.flatMap(Object.keys))] as (keyof Entry)[];
  const columns = fields.map((field) => [field, rows.map((entry) => entry[field])]);
  return { ...card, history: Object.fromEntries(columns) };
}

function unpack({ history: columns, ...card }: Packed): CalculatorCard {
  const rows = (columns.id ?? []).map(() => new Map<string, unknown>());
  for (const [field, cells] of Object.entries(columns)) {
    for (const [row, cell] of cells.entries()) if (cell !== null) rows[row]?.set(field, cell);
  }
  let at = 0;
  const history = rows.map((row) => {
    at += row.get("at") as number;
    return Object.fromEntries(row.set("at", at)) as unknown as Entry;
  });
  return { ...card, history };
}

/** Capitals and digits take less room in a QR code, and no chat app reads them as formatting. */
function toBase32(bytes: Uint8Array): string {
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
  const digit = (five: string) => Number.parseInt(five.padEnd(5, "0"), 2).toString(32);
  return bits.replace(/.{1,5}/g, digit).toUpperCase();
}

function fromBase32(digits: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(Math.floor((digits.length * 5) / 8));
  for (let place = 0, bits = 0; place < digits.length; place++) {
    bits = (bits << 5) | Number.parseInt(digits[place] as string, 32);
    const count = (place + 1) * 5;
    if (count % 8 < 5) bytes[Math.floor(count / 8) - 1] = bits >> (count % 8);
  }
  return bytes;
}

export async function writeFragment(parcel: Parcel): Promise<string> {
  const json = new Blob([JSON.stringify({ ...parcel, cards: parcel.cards.map(pack) })]);
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const digits = toBase32(new Uint8Array(await deflated.arrayBuffer()));
  return HANDOVER_HASH + [FORMAT_VERSION, digits.length, digits].join("X");
}

/** Stops as soon as it passes the limit. The stream's checksum catches a changed letter. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  // A browser inflates each chunk whole, and one can grow a thousandfold.
  const chunks = new ReadableStream({
    start(queue) {
      for (let at = 0; at < bytes.length; at += 1024) queue.enqueue(bytes.subarray(at, at + 1024));
      queue.close();
    },
  });
  const reader = chunks.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= LARGEST; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(parts).text();
    parts.push(value);
    size += value.length;
  }
  void reader.cancel();
  throw new BadFile(TOO_LARGE);
}

/** A chat app may have broken the link over lines, quoted it, or escaped it inside one of its own. */
const lettersIn = (text: string) => text.replace(/%(25)*[0-9a-f]{2}|[^0-9a-z]/gi, "");

/** Finds a link from any copy of the site, anywhere in `text`. */
export async function readLink(text: string): Promise<Parcel> {
  if (text.length > LARGEST) throw new BadFile(TOO_LARGE);
  const letters = lettersIn(text);
  const [, version, length, rest = ""] = /handover(\d+)x(\d+)x(.*)/i.exec(letters) ?? [];
  if (!version && !/#handover/i.test(text)) throw new BadFile("That is not a character's link.");
  if (Number(version) > FORMAT_VERSION) {
    throw new BadFile("The link is from a newer version of this site. Update the site first.");
  }
  try {
    const parcel = JSON.parse(await inflate(fromBase32(rest.slice(0, Number(length)))));
    const cards: CalculatorCard[] = parcel.cards.map(unpack);
    const isSound = (card: CalculatorCard, place: number) =>
      !faultIn(card, Number(version)) &&
      card.kind === "calculator" &&
      card.calculator === (place ? "enchantment" : "character");
    const ids = new Set(cards.map(({ id }) => id));
    const isWhole = ids.size > 0 && ids.size === cards.length && isParcel(parcel);
    if (!isWhole || !cards.every(isSound)) throw new BadFile(DAMAGED);
    return { ...parcel, cards: cards.map((card) => inTodaysFormat(card, Number(version))) };
  } catch (error) {
    throw error instanceof BadFile ? error : new BadFile(DAMAGED);
  }
}

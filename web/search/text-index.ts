/** Which sections have a term, scored by BM25+. MiniSearch's own index is too slow to fill. */

import { termsOf } from "./words";

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.7;
const FLOOR = 0.5;

class Field {
  /** For each term, the id of a section once for each time that it has the term. */
  readonly #uses = new Map<string, number[]>();
  /** By id, how many different terms a section has. */
  readonly #lengths: number[] = [];
  #totalLength = 0;

  add(id: number, text: string): void {
    let length = 0;
    for (const term of termsOf(text)) {
      const uses = this.#uses.get(term);
      if (uses?.[uses.length - 1] !== id) length++;
      if (uses) uses.push(id);
      else this.#uses.set(term, [id]);
    }
    this.#lengths[id] = length;
    this.#totalLength += length;
  }

  *scores(term: string): Generator<[id: number, score: number]> {
    const counts = new Map<number, number>();
    for (const id of this.#uses.get(term) ?? []) counts.set(id, (counts.get(id) ?? 0) + 1);
    const sections = this.#lengths.length;
    const rarity = Math.log(1 + (sections - counts.size + 0.5) / (counts.size + 0.5));
    for (const [id, count] of counts) {
      const length = ((this.#lengths[id] as number) * sections) / this.#totalLength;
      const damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * length);
      yield [id, rarity * (FLOOR + (count * (SATURATION + 1)) / (count + damping))];
    }
  }
}

export class TextIndex<Name extends string> {
  readonly #fields: { name: Name; weight: number; field: Field }[];

  constructor(weights: Record<Name, number>) {
    const names = Object.keys(weights) as Name[];
    this.#fields = names.map((name) => ({ name, weight: weights[name], field: new Field() }));
  }

  /** Ids count up from 0. */
  add(section: { id: number } & Record<Name, string>): void {
    for (const { name, field } of this.#fields) field.add(section.id, section[name]);
  }

  /** The best is first. */
  search(term: string): { id: number; score: number }[] {
    const totals = new Map<number, number>();
    for (const { weight, field } of this.#fields) {
      for (const [id, score] of field.scores(term)) {
        totals.set(id, (totals.get(id) ?? 0) + weight * score);
      }
    }
    return [...totals].map(([id, score]) => ({ id, score })).sort((a, b) => b.score - a.score);
  }
}

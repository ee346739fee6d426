/** The index that crux_site/search/ writes. */

import { termsOf } from "./words";

export type Kind = "rule" | "calculator" | "ruling" | "page" | "glossary" | "sheet" | "manual";

export interface Section {
  address: string;
  kind: Kind;
  game: string;
  title: string;
  heading: string;
  aliases: string[];
  calculators: string[];
  defines: string[];
  terms: string[];
  lines: string[];
  examples: string[];
}

export interface Index {
  games: Record<string, string>;
  abbreviations: Record<string, string>;
  sections: Section[];
}

export const pageOf = ({ address }: Section): string => address.split("#")[0] as string;

/** The aliases of a page that name one of its sections, as "boarding" does, move to that section. */
export function withAliasesInPlace(original: Section[]): Section[] {
  const sections = original.map((section) => ({ ...section, aliases: [...section.aliases] }));
  for (const top of sections.filter(({ heading, kind }) => !heading && kind === "rule")) {
    const parts = sections.filter((each) => each !== top && pageOf(each) === top.address);
    top.aliases = top.aliases.filter((alias) => {
      const isAlias = (name: string) => termsOf(name).join() === termsOf(alias).join();
      const named = parts.find(({ address, heading, defines }) =>
        [heading, address.slice(top.address.length), ...defines].some(isAlias),
      );
      named?.aliases.push(alias);
      return !named;
    });
  }
  return sections;
}

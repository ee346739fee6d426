/** The index that crux_site/search/ writes. */

import type { Triggers } from "../python/protocol";
import { termsOf } from "./words";

/** `card` is on the GM screen. */
export type Kind =
  | "rule"
  | "creature"
  | "talent"
  | "calculator"
  | "ruling"
  | "page"
  | "glossary"
  | "sheet"
  | "manual"
  | "developer"
  | "card";

export interface Section {
  address: string;
  kind: Kind;
  game: string;
  title: string;
  heading: string;
  /** Whether the site's owner wrote it. */
  owners?: boolean;
  /** Whether it is one of the GM screen's sample cards. */
  sample?: boolean;
  aliases: string[];
  /** What players say when they want it. Unlike aliases, these are never shown. */
  asked: string[];
  calculators: string[];
  defines: string[];
  terms: string[];
  lines: string[];
  examples: string[];
}

/** The index leaves these out where they are empty. */
export const BLANK = {
  heading: "",
  aliases: [],
  asked: [],
  calculators: [],
  defines: [],
  terms: [],
  examples: [],
};

export interface Index {
  games: Record<string, string>;
  abbreviations: Record<string, string>;
  sections: Section[];
}

export interface SiteIndex extends Index {
  calculations: Triggers;
  /** The address of the author's own rules. */
  fullRules: string;
}

export const isRule = ({ kind }: Section): boolean =>
  kind === "rule" || kind === "creature" || kind === "talent";

export const pageOf = ({ address }: Section): string => address.split("#", 1)[0] as string;

/** The aliases of a page that name one of its sections, as "boarding" does, move to that section. */
export function withAliasesMoved(original: Section[]): Section[] {
  const sections = original.map((section) => ({ ...section, aliases: [...section.aliases] }));
  const tops = sections.filter(({ heading, kind }) => !heading && kind === "rule");
  for (const top of tops.filter(({ aliases }) => aliases.length)) {
    const prefix = `${top.address}#`;
    const parts = sections.filter(({ address }) => address.startsWith(prefix));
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

/** How results, and the lack of them, are shown. */

import { button, make, ROOT } from "../ui/dom";
import type { Hit } from "./engine";
import type { Marked } from "./matcher";
import type { Index, Kind } from "./sections";

const LABELS: Partial<Record<Kind, string>> = {
  manual: "Manual",
  developer: "For developers",
  card: "On your screen",
};

export const withMarks = (pieces: Marked): (Node | string)[] =>
  pieces.map((text, at) => (at % 2 ? make("mark", { className: "found" }, text) : text));

export function resultItem({ section, name, alias, snippet }: Hit, games: Index["games"]) {
  const { address, game, kind, title, heading } = section;
  const label = LABELS[kind] ?? games[game];
  const link = make(
    "a",
    { href: new URL(address, ROOT).href },
    make("b", {}, ...withMarks(name)),
    " ",
    make("small", {}, label && make("span", {}, label), " ", heading && title),
    " ",
    alias && make("i", {}, "Also known as ", ...withMarks(alias)),
    " ",
    make("span", { className: "snippet" }, ...withMarks(snippet)),
  );
  return make("li", { dataset: { game } }, link);
}

/** Queries to tap, and a way round search altogether. */
export function suggestions(queries: string[], searchFor: (query: string) => void): Node[] {
  const buttons = queries.map((query) => button(query, () => searchFor(query), "quiet"));
  const index = make("a", { href: new URL("glossary/a-z/", ROOT).href }, "Browse the A–Z index");
  return [make("div", { className: "actions" }, ...buttons), index];
}

"""Respaces lists and tables, from how people write them to what Python-Markdown needs.

It needs a blank line before each, and four spaces for each level of a list.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown.preprocessors import Preprocessor
from markdown.util import HTML_PLACEHOLDER_RE

from crux_site.notes.comments import CODE_SPAN, CONTAINER
from crux_site.notes.wikilink import WIKILINK

_STEP = 4
_DEEPEST_QUOTE = 20
_ITEM = re.compile(r"(?:(?P<bullet>[-*+])|(?P<number>\d{1,9})[.)])(?: +|$)")
_RULE = re.compile(r"([-*_])(?: *\1){2,} *$")
_HEADING = re.compile(r"#{1,6} ")
_UNDER_TABLE_HEAD = re.compile(r"(?=.*\|)(?=.*-)[ |:-]+$")
_BLOCK_NAME = re.compile(r"\^[A-Za-z0-9-]+ *$")
_CODE_OR_LINK = re.compile(f"{CODE_SPAN}|{WIKILINK.pattern}")


@dataclass(frozen=True)
class _Parent:
    """A list item, or a container such as an admonition. Both measures are of its content."""

    kind: str
    least_indent: int
    usual_indent: int


class BlockSpacing(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return list(_respaced(lines, 0))


def _respaced(lines: list[str], quotes: int) -> Iterator[str]:
    parents: list[_Parent] = []
    # What the last line was: "" if blank, or text, table, apart, or a parent's kind.
    last, at = "", 0
    # Of the first line since a blank one. Python-Markdown reads no line after it as less indented.
    block_margin = ""
    while at < len(lines):
        line, at = lines[at], at + 1
        text = line.lstrip(" ")
        indent = len(line) - len(text)
        if not text:
            last = ""
            yield ""
            continue
        inside = [each for each in parents if indent >= each.least_indent]
        sibling = parents[len(inside)].kind if len(inside) < len(parents) else ""
        in_list = bool(inside) and inside[-1].kind != "container"
        extra = max(0, indent - (inside[-1].usual_indent if inside else 0))
        margin = " " * _STEP * len(inside)
        item = None if _RULE.match(text) else _ITEM.match(text)
        # A wrapped sentence may have a line that starts "1984. ", or is a lone dash.
        if item and last == "text" and not parents and not _starts_a_list(item):
            item = None
        if extra >= _STEP and not (item and (last or in_list)):
            # Code, or the rest of a paragraph.
            yield margin + " " * extra + text
            last = last and "text"
            continue

        if item:
            kind = "bullet" if item["bullet"] else "number"
            is_apart = sibling != kind if sibling or not in_list else last in ("table", "apart")
            is_apart |= len(margin) < len(block_margin)
            marker = item["bullet"] or f"{item['number']}."
            written = [f"{marker} {text[item.end() :]}"]
            inside.append(_Parent(kind, indent + 2, indent + item.end()))
        elif CONTAINER.match(text):
            kind, is_apart, written = "container", False, [text]
            inside.append(_Parent(kind, indent + _STEP, indent + _STEP))
        elif text.startswith(">") and quotes < _DEEPEST_QUOTE:
            quoted = [text]
            while at < len(lines) and lines[at].lstrip(" ").startswith(">"):
                quoted.append(lines[at].lstrip(" "))
                at += 1
            within = _respaced([each[1:].removeprefix(" ") for each in quoted], quotes + 1)
            kind, is_apart, written = "text", True, [f"> {each}" for each in within]
        elif "|" in text and (last == "table" or _is_table_head(lines, at)):
            if last != "table" and not text.strip("| "):
                # A table with no headings may start with a single bar.
                text = re.sub("[-:]", " ", f"|{lines[at].strip('| ')}|")
            kind, is_apart, written = "table", last != "table", [_with_bars_escaped(text)]
        elif _stands_apart(text) or (_RULE.match(text) and (parents or last != "text")):
            kind, is_apart, written = "apart", True, [text]
        else:
            kind, is_apart, written = "text", last in ("table", "apart"), [text]
            if last and not is_apart:
                # It carries on the line above, however little it is indented.
                inside = parents
        if is_apart and last not in ("", "container"):
            yield ""
        if is_apart or not last:
            block_margin = margin
        yield from (margin + each for each in written)
        parents, last = inside, kind


def _starts_a_list(item: re.Match[str]) -> bool:
    return item.end() < len(item.string) and len(item["number"] or "") < 3


def _is_table_head(lines: list[str], next_line: int) -> bool:
    return next_line < len(lines) and bool(_UNDER_TABLE_HEAD.match(lines[next_line]))


def _stands_apart(text: str) -> bool:
    is_put_aside = HTML_PLACEHOLDER_RE.fullmatch(text.rstrip())
    return bool(is_put_aside or _HEADING.match(text) or _BLOCK_NAME.match(text))


def _with_bars_escaped(row: str) -> str:
    """The bar in [[Town|the town]] does not end a cell."""
    return _CODE_OR_LINK.sub(
        lambda found: found[0] if found["ticks"] else re.sub(r"\\?\|", r"\\|", found[0]), row
    )

"""Obsidian's Markdown. A [[link]] becomes a placeholder, filled once every page is known."""

import json
import re
import string
from dataclasses import astuple
from urllib.parse import quote
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor, SubstituteTagInlineProcessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString
from pymdownx.escapeall import EscapeAllPattern  # type: ignore[import-untyped]

from crux_site.markdown.blocks import BlockSpacing
from crux_site.notes.wikilink import WIKILINK, read_wikilink

# Inside braces, #name is an attribute list's id.
_TAG = r"(?<!\S)#(?!\d+(?![\w/-]))(\w[\w/-]*)(?![^{}\n]*\})"
_BLOCK_NAME = r"(?:^|\s)(\^[A-Za-z0-9-]+)\s*\Z"
# An attribute list may have the line after its paragraph.
_LINE_BREAK = r"\n(?! *\{[:.# ][^\n]*\}\s*\Z)"


# Obsidian's other names for the kinds of admonition. It shows any name it lacks as a note.
_CALLOUTS = {
    "abstract": ("summary", "tldr"),
    "bug": (),
    "danger": ("error",),
    "example": (),
    "failure": ("fail", "missing"),
    "info": ("todo",),
    "question": ("faq", "help"),
    "quote": ("cite",),
    "success": ("check", "done"),
    "tip": ("hint", "important"),
    "warning": ("attention", "caution"),
}


def add_obsidian_syntax(md: Markdown, *, is_note: bool) -> None:
    md.registerExtensions(
        ["pymdownx.quotes", "pymdownx.saneheaders"], {"pymdownx.quotes": {"callouts": True}}
    )
    # After fences and blocks of HTML have been put aside.
    md.preprocessors.register(BlockSpacing(md), "block-spacing", 15)
    # Just before the extension makes each callout's name a class.
    md.treeprocessors.register(_CalloutKinds(md), "callout-kinds", 19.995)
    patterns = md.inlinePatterns
    # After code spans, and before escapes, which would take the \| of a link in a table.
    patterns.register(_Wikilinks(WIKILINK.pattern, md), "wikilink", 185)
    # Python-Markdown would leave the backslash before most of these.
    escape = rf"\\([{re.escape(string.punctuation)}])"
    patterns.register(EscapeAllPattern(escape, False, md), "escape", 180)
    patterns.register(_BlockNames(_BLOCK_NAME, md), "block-name", 178)
    patterns.register(_Tags(_TAG, md), "tag", 75)
    if is_note:
        md.registerExtensions(["pymdownx.magiclink"], {})
        patterns.register(SubstituteTagInlineProcessor(_LINE_BREAK, "br"), "nl", 5)


def tag_address(name: str) -> str:
    """Any page opens search on its `q`."""
    return f"?q={quote(f'#{name}')}"


class _CalloutKinds(Treeprocessor):
    def run(self, root: Element) -> None:
        for callout in root.iterfind(".//blockquote[@data-alert]"):
            name = callout.attrib["data-alert"].split()[0]
            kinds = (kind for kind, others in _CALLOUTS.items() if name in (kind, *others))
            callout.set("data-alert", next(kinds, "note"))


class _Wikilinks(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        # A code span in the link has been put aside, and its name needs that text back.
        plain = WIKILINK.match(self.unescape(m[0])) or m
        kind = "data-embed" if m["embed"] else "data-link"
        element = Element("span", {kind: quote(json.dumps(astuple(read_wikilink(plain))))})
        # A heading's anchor is made from these words.
        element.text = AtomicString("") if m["embed"] else read_wikilink(m).words
        return element, m.start(), m.end()


class _BlockNames(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        return Element("span", id=m[1]), m.start(), m.end()


class _Tags(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[Element, int, int]:  # type: ignore[override]
        element = Element("a", {"class": "tag", "href": tag_address(m[1])})
        element.text = AtomicString(m[0])
        return element, m.start(), m.end()

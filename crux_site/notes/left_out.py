"""Decides which of an owner's files are kept out of the site, along with what they have hidden."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from html import unescape
from urllib.parse import unquote

from crux_site.notes.names import folded
from crux_site.pages.article import site_address

# Obsidian's canvases and bases, and copies such as Town.md~ or Town.MD, which MkDocs would not
# read as pages. Published as they are, they would show their comments and name hidden notes.
_RAW_NOTE = re.compile(r"\.(canvas|base|excalidraw|md|markdown)([~#]|\.(bak|old|orig|tmp))?$", re.I)
_ADDRESS = re.compile(
    r"""\b(?:href|src|poster|data)=(?:"([^"]*)"|'([^']*)')|\burl\(\s*["']?([^"')]*)"""
)
_SOURCE_SET = re.compile(r'\bsrcset="([^"]*)"')


def is_raw_note(path: str) -> bool:
    return bool(_RAW_NOTE.search(path))


def named_in(texts: Iterable[str], paths: Collection[str]) -> set[str]:
    """The files whose names are anywhere in the texts, in whatever kind of link or in none."""
    by_name, lengths = defaultdict(list), defaultdict(set)
    for path in paths:
        name = folded(posixpath.basename(path))
        by_name[name].append(path)
        lengths[posixpath.splitext(name)[1]].add(len(name))
    text = "\n".join(texts)
    text = folded(f"\n{text}\n" + re.sub(r"\\(?=\W|_)", "", unquote(unescape(text))))
    names = {
        text[start : ending.end()]
        for ending in re.finditer(r"\.[^\W_]+", text)
        for length in lengths.get(ending[0], ())
        if (start := ending.end() - length) > 0 and not text[start - 1].isalnum()
    }
    return {path for name in names for path in by_name.get(name, ())}


def used_by(address: str, text: str) -> Iterator[str]:
    """The files that the HTML or CSS at this address links to or loads."""
    written = ["".join(found) for found in _ADDRESS.findall(text)]
    written += [each for found in _SOURCE_SET.findall(text) for each in re.split(r"[\s,]+", found)]
    for each in written:
        if target := site_address(address, unescape(each)):
            yield unquote(target)

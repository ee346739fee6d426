"""Parses a page's front matter, more forgivingly than MkDocs does."""

import re
from typing import Any

import yaml

from crux_rules.reading.text import single_spaced

_FENCED = re.compile(r"---[ \t]*\n(?P<yaml>(?:.*\n)*?)(?:---+|\.\.\.)[ \t]*(?:\n|\Z)")
# A key of several words is told from a sentence by being short.
_STARTS_WITH_A_KEY = re.compile(
    r"(?:\s*#.*\n)*\s*(?:[\w-]+:|[\"']?[\w-]+(?: [\w-]+){0,3}[\"']? ?:\s|\{)|\s*\Z"
)


class FrontMatterError(ValueError):
    pass


def split_front_matter(source: str) -> tuple[str, str]:
    """The YAML, and what follows it. Without a key, an opening --- is a horizontal rule."""
    found = _FENCED.match(source)
    if found and (_STARTS_WITH_A_KEY.match(found["yaml"]) or _is_mapping(found["yaml"])):
        return found["yaml"], source[found.end() :]
    return "", source


def _is_mapping(text: str) -> bool:
    try:
        return bool(parse_front_matter(text))
    except FrontMatterError:
        return False


def parse_front_matter(text: str) -> dict[str, Any]:
    """Every value is text, so `title: 1.10` and `aliases: [no]` stay as they were written."""
    try:
        meta = yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise FrontMatterError(
            f"Line {mark.line + 2 if mark else 1} of the front matter is not YAML, so none of it "
            "was used. Put quotes around any text that has a colon in it."
        ) from error
    return meta if isinstance(meta, dict) else {}


def read_front_matter(source: str) -> dict[str, Any]:
    return parse_front_matter(split_front_matter(source)[0])


def without_front_matter(markdown: str) -> str:
    return split_front_matter(markdown)[1]


def one_line(value: object) -> str:
    return "" if value is None or isinstance(value, (list, dict)) else single_spaced(str(value))


def as_list(value: object) -> list[str]:
    """From a list, or from text with commas in it."""
    entries = value if isinstance(value, list) else one_line(value).split(",")
    return list(filter(None, map(one_line, entries)))

"""Parses a page's front matter, more forgivingly than MkDocs does."""

import re
from typing import Any

import yaml
from markdown_it import MarkdownIt
from mdit_py_plugins.front_matter import front_matter_plugin

from crux_rules.reading.text import single_spaced

READER = MarkdownIt().use(front_matter_plugin).disable("inline")

_STARTS_WITH_A_KEY = re.compile(r"\s*([\w-]+:|$)")


class FrontMatterError(ValueError):
    pass


def read_front_matter(source: str) -> dict[str, Any]:
    """Every value is text, so `title: 1.10` and `aliases: [no]` stay as they were written."""
    found = _split(source)
    if found is None:
        return {}
    try:
        meta = yaml.load(found[0], yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 2 if error.problem_mark else 1
        raise FrontMatterError(
            f"Line {line} of the front matter is not YAML, so none of it was used. "
            "Put quotes around any text that has a colon in it."
        ) from error
    return meta if isinstance(meta, dict) else {}


def without_front_matter(markdown: str) -> str:
    """MkDocs leaves in front matter that is empty or faulty, and it would show as text."""
    found = _split(markdown)
    return found[1] if found else markdown


def _split(source: str) -> tuple[str, str] | None:
    match READER.parse(source) if source.startswith("---") else []:
        case [first, *_] if first.type == "front_matter" and first.map:
            # Without a key, the opening --- is a horizontal rule.
            if _STARTS_WITH_A_KEY.match(first.content):
                return first.content, "\n".join(source.split("\n")[first.map[1] :])
    return None


def one_line(value: object) -> str:
    return "" if value is None or isinstance(value, (list, dict)) else single_spaced(str(value))


def as_list(value: object) -> list[str]:
    """From a list, or from text with commas in it."""
    entries = value if isinstance(value, list) else one_line(value).split(",")
    return list(filter(None, map(one_line, entries)))

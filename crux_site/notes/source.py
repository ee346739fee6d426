"""Parts a page's source into what is published and what its author has hidden."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from crux_site.notes.comments import without_comments
from crux_site.pages.front_matter import (
    FrontMatterError,
    one_line,
    parse_front_matter,
    split_front_matter,
)
from crux_site.yaml_text import cut_short_warnings, with_numbers_kept

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")
# Read without YAML, so that a slip elsewhere in the front matter cannot publish a note.
_HIDES = re.compile(
    r"(?:^|[{,])[ \t\"']*(?:"
    rf"(?:publish|published|dg-publish)[\"' \t]*[:=]+[\s\"']*(?:{'|'.join(_NO)})"
    rf"|draft[\"' \t]*[:=]+[\s\"']*(?:{'|'.join(_YES)})"
    r")[\"' \t]*(?:$|[#,}%<])"
    # An Excalidraw drawing is saved as a note.
    r"|^excalidraw-plugin:",
    re.I | re.M,
)
_KEY_AND_VALUE = re.compile(r"^(\w+):[ \t\"']*(\w*)", re.M)
# The front matter, even if it starts late or never ends. Without dashes, the first paragraph.
_HEAD = re.compile(r"\s*(?:---.*?(?:\n---|\Z)|.*?(?:\n[ \t]*\n|\Z))", re.S)
# A link's or a footnote's definition is shown only if published text refers to it.
_DEFINITION = re.compile(r"^ *\[[^\]\n]+\]:.*(?:\n[ \t]+.*)*", re.M)


@dataclass(frozen=True)
class Source:
    """`unpublished` is searched for the names of files that only hidden text uses."""

    written: str
    is_hidden: bool
    front_matter: str
    body: str
    unpublished: str
    meta: Mapping[str, Any] = field(default_factory=dict)
    warnings: Sequence[str] = ()

    @property
    def text(self) -> str:
        """Without the blank line, MkDocs would take an opening `Date: today` for front matter."""
        return f"---\n{self.front_matter}---\n{self.body}" if self.meta else f"\n{self.body}"


def read_source(written: str) -> Source:
    text = re.sub(r"\r\n?", "\n", written.lstrip("\N{ZERO WIDTH NO-BREAK SPACE}"))
    whole_front, whole_body = split_front_matter(text)
    body = without_comments(whole_body)
    front = with_numbers_kept(without_comments(whole_front, has_code=False).text)
    warnings: list[str] = []
    try:
        meta = parse_front_matter(front)
        shown = ("title", "summary", "description", "aliases", "tags")
        warnings += cut_short_warnings(front, first_line=2, keys=shown)
    except FrontMatterError as error:
        meta = {}
        warnings.append(str(error))
    if body.unclosed_at is not None:
        line = text.count("\n", 0, len(text) - len(whole_body) + body.unclosed_at) + 1
        warnings.append(
            f"The comment on line {line} is never closed, so it hides all that follows."
        )

    heads = [text] if whole_front else [text, body.text]
    if any(_HIDES.search(head[0]) for head in map(_HEAD.match, heads) if head):
        return Source(text, True, "", "", text, meta)
    if key := _unclear_key(meta or dict(_KEY_AND_VALUE.findall(front))):
        advice = f"`{key}` is neither true nor false, so the note is left out."
        return Source(text, True, "", "", text, meta, [advice])
    unpublished = "\n".join([whole_front, body.comments, *_DEFINITION.findall(body.text)])
    return Source(text, False, front, body.text, unpublished, meta, warnings)


def _unclear_key(meta: Mapping[str, Any]) -> str:
    allowed = {"publish": _YES, "draft": _NO}
    for key, value in meta.items():
        if value and key.lower() in allowed and one_line(value).lower() not in allowed[key.lower()]:
            return key
    return ""

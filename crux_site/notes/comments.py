"""Takes %%comments%% and <!-- comments --> out of Markdown. Where in doubt, it takes more."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from textwrap import dedent

from markdown_it import MarkdownIt

CODE_SPAN = r"(?<!`)(?P<ticks>`+)(?!`)[^\n]*?(?<!`)(?P=ticks)(?!`)"
# What follows one of these lines is indented, but is not code.
CONTAINER = re.compile(r"!!!|\?\?\?|===[+!]* |: |\[\^[^\]]+\]:")

_MARK = re.compile(r"(?P<mark>%%|<!--)")
_MARK_OR_LITERAL = re.compile(rf"{_MARK.pattern}|\\[\\`<]|{CODE_SPAN}")
_HTML_MARK = re.compile(r"<!--|-->")
# Inside a comment, only `%%` by itself is taken for code.
_CLOSER = re.compile(r"(?<!`)%%|%%(?!`)")
# Its rule for indented code knows nothing of containers, so _code_lines has its own.
_BLOCKS = MarkdownIt().disable(["code", "html_block", "inline", "reference"])
# An admonition or a content tab.
_BOX = re.compile(r"^(?:!!!|\?\?\?|=== ).*\n(?P<inside>(?:(?: {4}.*| *)(?:\n|\Z))*)", re.M)
# These fences hold Markdown: our directives, and the boxes of Obsidian's Admonition plugin.
_NOT_CODE = re.compile(r"\s*(crux\s*$|ad-)")
_CUT = "\0"
_EMPTIED_LINE = re.compile(rf"^[ \t>]*(?:(?:[-*+]|\d+[.)]|#+)[ \t]+)?{_CUT}[ \t{_CUT}]*$\n?", re.M)


@dataclass(frozen=True)
class Uncommented:
    text: str
    comments: str = ""
    # Where a comment starts that is never closed, and so hides all that follows.
    unclosed_at: int | None = None


def without_comments(text: str, *, has_code: bool = True) -> Uncommented:
    if not _MARK.search(text):
        return Uncommented(text)
    comments: list[tuple[int, int]] = []
    kept, done, unclosed_at = [], 0, None
    for start, end in _comments(text, has_code):
        if end is None:
            unclosed_at = start
            # Of three marks on a line, any could be the one that lacks its partner.
            line = text.rfind("\n", 0, start) + 1
            while comments and comments[-1][0] >= line:
                start = comments.pop()[0]
        comments.append((start, end or len(text)))
    for start, end in comments:
        kept.append(text[done:start])
        done = end
    # A blank line in a comment's place would split a list or a table.
    shown = _EMPTIED_LINE.sub("", _CUT.join([*kept, text[done:]])).replace(_CUT, "")
    return Uncommented(shown, "\n".join(text[start:end] for start, end in comments), unclosed_at)


def _comments(text: str, has_code: bool) -> Iterator[tuple[int, int | None]]:
    code = _code_positions(text, 0) if has_code else set()
    position = 0
    while found := (_MARK_OR_LITERAL if has_code else _MARK).search(text, position):
        start, position = found.span()
        if not found["mark"] or text.rfind("\n", 0, start) + 1 in code:
            continue
        end = (_end_of_percents if found[0] == "%%" else _end_of_html)(text, position)
        yield start, end
        if end is None:
            return
        position = end
        # A fence that opens inside a comment ends with it.
        if has_code and re.search("```|~~~", text[start:end]):
            code = _code_positions(text, end)


def _end_of_percents(text: str, position: int) -> int | None:
    """On a later line, a pair of marks is a comment inside this one, and does not close it."""
    first_line = _line_end(text, position)
    while mark := _CLOSER.search(text, position):
        position = _line_end(text, mark.start())
        if position == first_line or len(_CLOSER.findall(text, mark.start(), position)) % 2:
            return mark.end()
    return None


def _end_of_html(text: str, position: int) -> int | None:
    depth, end = 1, None
    for mark in _HTML_MARK.finditer(text, position):
        depth += 1 if mark[0] == "<!--" else -1
        end = mark.end() if mark[0] == "-->" else end
        if depth == 0:
            break
    return end


def _line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    return end if end >= 0 else len(text)


def _code_positions(text: str, start: int) -> set[int]:
    """The position of each line, from `start` on, that is in a block of code."""
    lengths = (len(line) + 1 for line in text[start:].split("\n"))
    positions = list(accumulate(lengths, initial=start))
    return {positions[line] for line in _code_lines(text[start:].expandtabs(4))}


def _code_lines(text: str) -> Iterator[int]:
    lines = text.split("\n")
    is_in_container = has_html = False
    for token in _BLOCKS.parse(text):
        if not token.map:
            continue
        first, end = token.map
        # A fence that is never closed has one line fewer round its content.
        is_closed = token.type == "fence" and token.content.count("\n") == end - first - 2
        if is_closed and not _NOT_CODE.match(token.info):
            yield from range(first + 1, end - 1)
        if token.level == 0:
            margin = [line.lstrip() for line in lines[first:end] if line[:4].strip()]
            has_html |= any(line.startswith("<") for line in margin)
            if margin:
                is_in_container = any(map(CONTAINER.match, margin))
            elif token.type != "fence" and not (is_in_container or has_html):
                yield from range(first, end)
    for box in _BOX.finditer(text):
        first = text.count("\n", 0, box.start("inside"))
        yield from (first + line for line in _code_lines(dedent(box["inside"])))

"""YAML reads `title: Night #3` as "Night" and a comment, which is seldom what was meant."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress

import yaml

# A comment that is meant as one nearly always has a space after its #, and no number next.
_REST = re.compile(r"[ \t]+#(?:[^\s#]| \d).*")
_NUMBERED = re.compile(r"[ \t]+#\d")


def with_numbers_kept(text: str) -> str:
    """Puts quotes round each value that goes on with a # and a number."""
    for _, start, rest in reversed(list(_cut_short(text))):
        if _NUMBERED.match(rest[0]):
            whole = re.split(r"\s+# ", text[start : rest.end()])[0].strip()
            text = text[:start] + json.dumps(whole, ensure_ascii=False) + text[rest.end() :]
    return text


def cut_short_warnings(
    text: str, first_line: int = 1, keys: Collection[str] | None = None
) -> Iterator[str]:
    for key, start, rest in _cut_short(text):
        # After a number or dice, it can only be a comment.
        is_words = not re.match(r"[-+−]?\d[\d,.]*(\w{0,6}|%| \w\w)$", text[start : rest.start()])
        if is_words and (keys is None or key in keys):
            line = text.count("\n", 0, rest.start()) + first_line
            yield (
                f"Line {line} is read only as far as its #, so `{rest[0].strip()}` is lost. "
                "Put quotes around the text to keep it."
            )


def _cut_short(text: str) -> Iterator[tuple[str, int, re.Match[str]]]:
    """Each such value's key, where the value starts, and the rest of its line."""
    key, is_key = "", False
    # Whoever parses the text reports its errors.
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, yaml.BaseLoader) if "#" in text else ():
            rest = _REST.match(text, token.end_mark.index)
            if isinstance(token, yaml.ScalarToken) and is_key:
                key = token.value
            elif isinstance(token, yaml.ScalarToken) and token.plain and rest:
                yield key, token.start_mark.index, rest
            elif isinstance(token, yaml.ValueToken) and rest and key == "title":
                yield key, text.index("#", rest.start()), rest
            is_key = isinstance(token, yaml.KeyToken)

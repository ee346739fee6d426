"""The brackets of an NPC's line, which keep what is inside them from being split."""

from crux_rules.errors import RulesError

CLOSERS = {"(": ")", "[": "]"}

_CONTEXT = 24
_MASKED = "\0"


def check_brackets(line: str) -> None:
    opened: list[int] = []
    for place, character in enumerate(line):
        if character in CLOSERS:
            opened.append(place)
        elif character in CLOSERS.values():
            if not any(CLOSERS[line[each]] == character for each in opened):
                before = line[max(0, place - _CONTEXT) : place + 1]
                raise RulesError(
                    f"The “{character}” at character {place + 1} closes nothing: “…{before}”. "
                    "Remove it, or open its bracket."
                )
            if CLOSERS[line[opened[-1]]] != character:
                break
            opened.pop()
    if opened:
        place = opened[-1]
        raise RulesError(
            f"The “{line[place]}” at character {place + 1} is never closed: "
            f"“{line[place : place + _CONTEXT]}…”. Add its “{CLOSERS[line[place]]}”."
        )


def mask(text: str) -> str:
    """The text, with each character inside its outermost brackets replaced by NULs."""
    masked, depth = [], 0
    for character in text:
        depth -= character in ")]"
        masked.append(_MASKED if depth else character)
        depth += character in CLOSERS
    return "".join(masked)


def first_bracket(text: str) -> tuple[str, str, str]:
    """What stands before, inside and after the first pair of brackets."""
    masked = mask(text)
    start = next((at for at, each in enumerate(masked) if each in CLOSERS), None)
    if start is None:
        return text, "", ""
    end = masked.index(CLOSERS[text[start]], start)
    return text[:start], text[start + 1 : end], text[end + 1 :]

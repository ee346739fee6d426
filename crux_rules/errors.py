"""The two ways in which a request can be wrong."""

from dataclasses import dataclass


class RulesError(ValueError):
    """Something that the rules cannot work out. The message is fit to show to a player."""


@dataclass(frozen=True)
class Breach:
    """A game rule broken by a build that can still be worked out."""

    code: str
    problem: str
    mend: str


def require_between(what: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise RulesError(f"{what} must be from {low:,} to {high:,}.")

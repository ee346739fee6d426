"""Words that the search phrases of several Fantasy Crux calculators share."""

from crux_rules.reading.tokens import BONUS

# Not Exhausted, which The Core Game has too.
CONDITION_WORDS = ("wounded", "fatigued")

_COUNTS = {"one": 1, "two": 2, "three": 3}


def dice_words(name: str) -> dict[str, str]:
    """The ways to give Bonus and Penalty dice to this input: +1B, "a bonus die", "two penalty"."""
    words = {BONUS: name}
    for kind, sign in (("bonus", 1), ("penalty", -1)):
        words[f"{kind} die"] = f"{name}={sign}"
        for word, count in _COUNTS.items():
            for ending in ("", " die", " dice"):
                words[f"{word} {kind}{ending}"] = f"{name}={sign * count}"
    return words

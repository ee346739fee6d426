"""The other ways in which people spell the name of a race or a creature."""

# Endings that make a plural or a variant, each with the ending in the list.
_ENDINGS = {
    "": "",
    "s": "",
    "es": "",
    "ves": "f",
    "ies": "y",
    "men": "man",
    "pi": "pus",
    "gryphon": "griffin",
    "griffon": "griffin",
    "rhino": "rhinoceros",
    "ork": "orc",
    "lizardman": "lizardfolk",
    "lizardmen": "lizardfolk",
    "merman": "merfolk",
    "mermen": "merfolk",
    "mermaid": "merfolk",
    "mermaids": "merfolk",
}


def spelt_as_listed(spelt: str) -> list[str]:
    """Each name that this could stand for. All are in lower case, with no spaces."""
    return [spelt.removesuffix(end) + one for end, one in _ENDINGS.items() if spelt.endswith(end)]

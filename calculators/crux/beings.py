"""A choice among races or creatures, by any of the names that people use for them."""

from calculators.kit.fields import Choice
from crux_rules.errors import RulesError
from crux_rules.reading.spelling import name_key, quote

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


class BeingChoice(Choice[str]):
    """The options are keyed by `row_key`. A label is a name, and perhaps " · " and a detail."""

    def read(self, text: str) -> str:
        spelt = name_key(text)
        keys = {name_key(key): key for key in self.options}
        for ending, listed in _ENDINGS.items():
            if spelt.endswith(ending) and (key := keys.get(spelt.removesuffix(ending) + listed)):
                return key
        near = [key for each, key in keys.items() if len(spelt) > 2 and spelt[:4] in each]
        names = " or ".join(self.options[key].partition(" · ")[0] for key in near[:3])
        hint = f"Did you mean {names}?" if near else self.otherwise()
        noun = self.label.lower()
        raise RulesError(f"{quote(text)} is not a {noun} in the book or the house rules. {hint}")

    def otherwise(self) -> str:
        return f"Use {self.accepts()}."

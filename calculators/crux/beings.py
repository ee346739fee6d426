"""A choice among races or creatures, by any of the names that people use for them."""

from calculators.kit.fields import Choice
from crux_rules.errors import RulesError
from crux_rules.reading.beings import spelt_as_listed
from crux_rules.reading.spelling import name_key, quote


class BeingChoice(Choice[str]):
    """The options are keyed by `row_key`. A label is a name, and perhaps " · " and a detail."""

    def read(self, text: str) -> str:
        spelt = name_key(text)
        keys = {name_key(key): key for key in self.options}
        for listed in spelt_as_listed(spelt):
            if key := keys.get(listed):
                return key
        near = [key for each, key in keys.items() if len(spelt) > 2 and spelt[:4] in each]
        names = " or ".join(self.options[key].partition(" · ")[0] for key in near[:3])
        hint = f"Did you mean {names}?" if near else self.otherwise()
        noun = self.label.lower()
        raise RulesError(f"{quote(text)} is not a {noun} in the book or the house rules. {hint}")

    def otherwise(self) -> str:
        return f"Use {self.accepts()}."

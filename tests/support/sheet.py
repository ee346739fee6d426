"""A character sheet, driven through the bridge as the browser does."""

from calculators.crux.character.presets import PRESETS
from crux_rules.crux.adventuring.belongings import gaining
from crux_rules.house_rules import BOOK
from tests.support.campaign import ask, change, saved, state

# HP 14, MWL 7, AP 2, CON 13, +1D6, carries 32. Close Combat 59%, Dodge 42%, Perception 44%.
ORC = PRESETS["Orc warrior"]


class Sheet:
    def __init__(self, inputs=ORC, house=BOOK, gear=None, **changes):
        for name, count in (gear or {}).items():
            changes |= gaining(name, count)
        self.card, self.house = saved("Grum", "character", inputs, **changes), house

    @property
    def state(self):
        return state(self.card, house=self.house)

    @property
    def view(self):
        return ask("sheet", self.house, card=self.card)

    def section(self, title):
        return next(each for each in self.view["sections"] if each["title"] == title)

    def tile(self, title, label):
        section = self.section(title)
        tiles = [*section["grid"], *(row[0] for row in section["rows"])]
        return next(each for each in tiles if each["label"] == label)

    def ask(self, dialog, pressed=None, real_dice=False, seed=1, **values):
        """`rolls` may be a dict of the dice that were typed, by key."""
        if isinstance(values.get("rolls"), dict):
            values["rolls"] = ",".join(f"{key}.{die}" for key, die in values["rolls"].items())
        question = {
            "dialog": dialog,
            "values": {k: str(v) for k, v in values.items()},
            "seed": seed,
        }
        question |= {} if pressed is None else {"pressed": pressed}
        self.reply = ask("act", self.house, card=self.card, question=question, real_dice=real_dice)
        return self.reply

    def refusal(self, dialog, **values):
        reply = self.ask(dialog, "ok", **values)
        assert reply["done"] is None
        errors = [each["error"] for each in reply["dialog"]["controls"]]
        return " ".join(filter(None, [reply["dialog"]["problem"], *errors]))

    def do(self, dialog, **values):
        done = self.ask(dialog, "ok", **values)["done"]
        assert done, self.reply["dialog"]
        self._before = {**self.card, "history": [*self.card["history"]]}
        change(self.card, **done["by"])
        for item in self.card.get("held", ()):
            change(item, **done["others"].get(item["id"], {}))
        inputs = self.card["inputs"] | done["inputs"]
        self.card["inputs"] = {name: text for name, text in inputs.items() if text}
        return done

    def tap(self, action, **values):
        return self.do(action["dialog"], **action["values"] | values)

    def amend(self, label, **values):
        """Takes one of the last result's offers, in its place."""
        action = next(each for each in self.reply["amendments"] if each["label"] == label)
        self.card = self._before
        return self.tap(action, **values)


def told(done):
    return " ".join(text for text, _ in done["working"])

"""Saved cards, and a calculator that uses them, driven through the bridge as the browser does."""

import json
from itertools import count

from calculators.bridge import operation
from calculators.catalogue import load
from calculators.play.things import Thing
from crux_rules.house_rules import BOOK
from tests.support import taps

_IDS = count()


def ask(op, house=BOOK, **args):
    """Both ways through JSON."""
    return json.loads(
        json.dumps(operation(op)(**json.loads(json.dumps(args)), house=house), default=vars)
    )


def saved(name, calculator, inputs, **changes):
    card = {
        "id": name,
        "name": name,
        "calculator": calculator,
        "inputs": dict(inputs),
        "history": [],
    }
    return change(card, **changes) if changes else card


def put_entry(card, entry_id, by):
    history = card["history"]
    entry = next((each for each in history if each["id"] == entry_id), None)
    if entry is None:
        history.append(entry := {"id": entry_id, "at": len(history) + 1, "source": ""})
    entry["by"] = by
    return card


def change(card, **by):
    """As a stepper does."""
    return put_entry(card, f"tap{next(_IDS)}", by)


def state(card, prefix="", house=BOOK):
    return Thing(card, house).state.values(prefix)


SHAPER = {
    "str": "10",
    "con": "12",
    "dex": "11",
    "siz": "12",
    "int": "15",
    "pow": "14",
    "cha": "10",
    "shaper": "1",
    "shaping_points": "26",
    "cells": "Unmake·Flesh, Alter·Flesh",
    "spells": "Wither [Unmake·Flesh; I2, R1]\nOwl Eyes [Alter·Flesh; I2, D1; Night Vision]",
}


def potion_by(maker, holder):
    """A 1D4 healing potion, as the browser sends it with each of their cards."""
    inputs = {"kind": "one-use", "technique": "alter", "form": "flesh", "intensity": "1"}
    potion = saved("Potion", "enchantment", inputs)
    holder["held"] = [potion]
    maker["made"] = [potion]
    renewed(maker)
    return potion


def renewed(card):
    """Its figures, once the entries that it lacks are stored, as the page does."""
    while entries := (worked := ask("card", card=card)).get("entries"):
        card["history"] += entries
    return worked["figures"]


class Page:
    """`things` gives the card to pick for each slot."""

    def __init__(self, name, inputs=None, house=BOOK, adopt=False, **things):
        self.name, self.house, self.things = name, house, things
        self.inputs = dict(inputs or load(name).example)
        self.refresh(**{"adopted" if adopt else "picked": list(things)})

    def refresh(self, **arrivals):
        links = {"things": self.things, "picked": [], "adopted": [], "is_saved": False}
        links |= {"fresh_id": f"play{next(_IDS)}", **arrivals}
        self.view = ask("calculate", self.house, name=self.name, inputs=self.inputs, links=links)
        self.inputs = self.view["inputs"]
        return self

    def edit(self, **sets):
        own = {*self.inputs.get("own", "").split(","), *sets}
        inputs = (
            self.inputs | {name: str(text) for name, text in sets.items()} | {"own": ",".join(own)}
        )
        self.inputs = {name: text for name, text in inputs.items() if text}
        self.refresh()
        for played in self.view["played"]:
            if any(each["id"] == played["id"] for each in self.things[played["slot"]]["history"]):
                put_entry(self.things[played["slot"]], played["id"], played["by"])
        return self

    def update_cards(self):
        for played in self.view["played"]:
            if played["by"]:
                put_entry(self.things[played["slot"]], played["id"], played["by"])
        return self.refresh()

    def _go_to(self, inputs):
        names = {*self.inputs, *inputs}
        return self.edit(
            **{n: inputs.get(n, "") for n in names if inputs.get(n) != self.inputs.get(n)}
        )

    def roll(self, *dice):
        for die in dice:
            self._go_to(taps.enter(self.name, self.inputs, die, house=self.house))
        return self

    def tap(self, label):
        return self._go_to(taps.tap(self.name, self.inputs, label, house=self.house))

    @property
    def figures(self):
        return taps.answer(self.name, self.inputs, self.house).figures()

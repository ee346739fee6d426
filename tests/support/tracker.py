"""The fight tracker's Python, driven as the page drives it."""

import json

from calculators.play.fight import Tracker
from crux_rules.crux.combat import read_event, replay
from crux_rules.house_rules import BOOK
from tests.support.campaign import put_entry

_DICE = ("attack", "defence", "damage")


class Table:
    def __init__(self, *cards, house=BOOK, log=()):
        self.tracker, self.cards, self.log = Tracker(house), cards, list(log)
        self.steps_taken = 0

    def request(self, **request):
        self.tracker.follow(0, self.log)
        reply = self.tracker.answer(json.loads(json.dumps({"cards": self.cards, **request})))
        return json.loads(json.dumps(reply, default=vars))

    def ask(self, dialog, pressed=None, /, **values):
        if dialog == "add" and "name" in values:
            values.setdefault("side", "Foes" if "count" in values else "The party")
        dice = [f"{key}.{values.pop(key)}" for key in _DICE if key in values]
        texts = {"rolls": ",".join(dice)} | {name: str(value) for name, value in values.items()}
        question = {"dialog": dialog, "values": texts, "seed": self.steps_taken}
        return self.request(question=question | ({} if pressed is None else {"pressed": pressed}))

    def attempt(self, dialog, pressed="", /, **values):
        """Says whether the step was taken."""
        self.reply = self.ask(dialog, pressed, **values)
        if "edit" in self.reply:
            self.steps_taken += 1
            self.store(self.reply["edit"])
        return "edit" in self.reply

    def do(self, dialog, pressed="", /, **values):
        assert self.attempt(dialog, pressed, **values), self.reply["dialog"]
        return self

    def undo(self):
        return self.store(self.request(undo=True)["edit"])

    def refresh(self):
        reply = self.request()
        if "edit" in reply:
            return self.store(reply["edit"])
        self.board = reply["board"]
        return self

    def store(self, edit):
        self.log = [*self.log[: edit["keep"]], *edit["add"]][edit["drop"] :]
        for step in edit["entries"]:
            card = next(each for each in self._every_card() if each["id"] == step["card"])
            history = card["history"]
            own = [each for each in history if each["id"].startswith(step["play"])]
            is_open = own and (step["reverses"] or own[-1] is history[-1])
            entry = own[-1] if is_open else {"id": f"{step['play']}-{self.steps_taken}", "by": {}}
            if "entry" in step:
                found = (each for each in own if each["id"] == step["entry"])
                entry = next(found, {"id": step["entry"], "by": {}})
            by = {
                key: entry["by"].get(key, 0) + step["by"].get(key, 0)
                for key in entry["by"] | step["by"]
            }
            put_entry(card, entry["id"], {key: amount for key, amount in by.items() if amount})
            history[:] = [each for each in history if each["by"] or "was" in each]
        return self.refresh()

    def _every_card(self):
        return [*self.cards, *(item for card in self.cards for item in card.get("held", ()))]

    def control(self, name, dialog, pressed=None, /, **values):
        controls = self.ask(dialog, pressed, **values)["dialog"]["controls"]
        [only] = [each for each in controls if each["name"] == name]
        return only

    def steps(self):
        """The log's lines, the latest first."""
        return self.ask("log")["dialog"]["steps"]

    def mend(self, words, pressed="ok", /, **values):
        """The latest step that is told with these words."""
        step = next(each for each in self.steps() if words in each["label"])
        return self.do(step["dialog"], pressed, **step["values"], **values)

    def row(self, name):
        """Their HP and conditions, as the board shows them."""
        [row] = [
            row for group in self.board["groups"] for row in group["rows"] if row["name"] == name
        ]
        return row["hp"], row["conditions"]

    @property
    def fight(self):
        return replay(map(read_event, self.log))

    def __getitem__(self, name):
        return self.fight[name]

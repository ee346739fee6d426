"""Converts dice saved in the first release's inputs to entries of the `rolls` log.

Those inputs listed dice by position: the third number of `captain_rolls` was for the third storm.
A naval `log` held them too: "bb-as34-bh27" gave ship A's Sailing test and ship B's first shot.
Nothing else knows these forms. Calculators are imported only when there is something to convert.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from calculators.catalogue import load
from calculators.kit.fields import InputError, Inputs
from calculators.kit.rolls.log import FORCED, LoggedRoll, RollLog, Rolls, typed_roll
from calculators.kit.rolls.rolling import Rolling, read_total
from crux_rules.errors import RulesError
from crux_rules.house_rules import HouseRules
from crux_rules.reading.spelling import d100_rolls, name_key, whole_number, words
from crux_rules.reading.text import tidy

# Each list, and what its dice were for, as the keys of their rolls spell it.
_LISTS = {
    "voyage": {
        "storm_rolls": "",
        "lookout_rolls": "lookout",
        "damage_rolls": "damage",
        "captain_rolls": "captain",
    },
    "naval": {
        "a_shot_rolls": "ah",
        "a_damage_rolls": "ad",
        "b_shot_rolls": "bh",
        "b_damage_rolls": "bd",
    },
}
_LOGGED_DIE = re.compile(r"-([ab][sohdrg])(100|[1-9][0-9]?)(?=[-.]|$)")

Queues = dict[str, list[int]]


def without_old_dice(name: str, inputs: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The inputs with any old dice left out, and the names of those that held some."""
    if name not in _LISTS:
        return dict(inputs), []
    lists = set(map(name_key, _LISTS[name]))
    kept, removed = {}, []
    for key, text in inputs.items():
        if name_key(key) in lists:
            removed += [key] if text.strip() else []
        elif name == "naval" and name_key(key) == "log" and _LOGGED_DIE.search(_compact(text)):
            removed.append(key)
            kept[key] = _LOGGED_DIE.sub("", _compact(text))
        else:
            kept[key] = text
    return kept, removed


def migrate_inputs(name: str, inputs: Mapping[str, str], house: HouseRules) -> dict[str, str]:
    """A saved card's inputs in today's form, with the same results.

    Inputs that have no answer are returned as they are, so that no dice are lost.
    """
    kept, removed = without_old_dice(name, inputs)
    if not removed:
        return kept
    calculator = load(name, house)
    outcome = calculator.evaluate(kept or {"rolls": ""})
    field = calculator.fields["rolls"]
    if outcome.problems or not isinstance(field, Rolls):
        return dict(inputs)
    # Dice that are set aside get the keys that "Use them here" would need, and stay set aside.
    log = outcome.inputs[field]
    question = outcome.inputs.replacing({field: RollLog("", log.entries)})
    old = {name_key(key): inputs[key] for key in removed}
    try:
        lists = {
            purpose: _parse_list(each, old[name_key(each)])
            for each, purpose in _LISTS[name].items()
            if name_key(each) in old
        }
        if name == "voyage":
            entries = _voyage_entries(field, question, lists)
        else:
            entries = _naval_entries(field, question, lists, old.get("log", ""))
    except (RulesError, InputError):
        return dict(inputs)
    # The pad's entries come last, because they replaced the old dice.
    merged = RollLog(log.question_hash, (*entries, *log.entries))
    text = field.write(merged) or field.write(RollLog(field.hash_question(question)))
    return {**outcome.texts, field.name: text}


class _Replay(Rolling):
    """Plays the question again, and gives each roll the next old die in its queue.

    `queue_name` turns a roll's key into the name of its queue.
    """

    def __init__(
        self, field: Rolls, inputs: Inputs, queues: Queues, queue_name: Callable[[str], str]
    ) -> None:
        super().__init__(field, inputs, "")
        self._queues, self._queue_name = queues, queue_name
        self.converted: dict[str, LoggedRoll] = {}

    def ask(self, key: str, sentence: str, hint: str, **options: Any) -> Any:
        if queue := self._queues.get(self._queue_name(key)):
            self.converted[key] = _entry(key, queue.pop(0), options["read"])
            self._by_key.setdefault(key, self.converted[key])
        return super().ask(key, sentence, hint, **options)


def _voyage_entries(field: Rolls, inputs: Inputs, lists: Queues) -> list[LoggedRoll]:
    from calculators.crux.voyage.log import Log

    class Replay(_Replay):
        def ask(self, key: str, sentence: str, hint: str, **options: Any) -> Any:
            # These rolls do not decide which days have storms, so a stand-in for a missing one
            # lets the dice after it find their days.
            stand_in = {"rowers": "100", "damage": "2", "captain": "1"}.get(self._queue_name(key))
            rolled = super().ask(key, sentence, hint, **options)
            return options["read"](stand_in) if rolled is None and stand_in else rolled

    weather = {f"d{day}": roll for day, roll in enumerate(lists.get("", ()), 1)}
    replay = Replay(field, inputs, lists, lambda key: re.sub("^d[0-9]+", "", key))
    Log(inputs, replay)
    later = [typed_roll(key, str(weather[key])) for key in weather if key not in replay.converted]
    return [*replay.converted.values(), *later]


def _naval_entries(field: Rolls, inputs: Inputs, lists: Queues, log: str) -> list[LoggedRoll]:
    from calculators.crux.naval.fields import LOG
    from calculators.crux.naval.fight import Fight

    queues: Queues = defaultdict(list)
    for number, text in enumerate(_compact(log).split("."), 1):
        for purpose, roll in _LOGGED_DIE.findall(text):
            queues[f"{number}-{purpose}"].append(int(roll))
    # The lists were for the round after the last one in the log.
    queues |= {f"{len(inputs[LOG]) + 1}-{purpose}": rolls for purpose, rolls in lists.items()}
    replay = _Replay(field, inputs, queues, lambda key: key.removesuffix("2"))
    ships = dict(zip("ab", Fight(inputs, replay).ships, strict=True))

    # Dice that the fight has not reached yet take the keys that they will be asked for by.
    entries = replay.converted
    for key in sorted(queues, key=lambda key: (int(key.split("-")[0]), key.endswith("d"))):
        warship, letter = ships[key[-2]], key[-1]
        keys = [key, f"{key}2"] if letter in "hd" else [key]
        first_shot = entries.get(f"{key[:-1]}h") if letter == "d" else None
        if first_shot and not warship.shot(False).grade(int(first_shot.typed)).succeeded:
            keys.reverse()
        dice = {"d": warship.ship.weapon_damage, "r": warship.ship.ram_damage}.get(letter)
        free = [each for each in keys if each not in entries]
        for each, roll in zip(free, queues[key], strict=False):
            entries[each] = _entry(each, roll, partial(read_total, dice) if dice else str)
    return list(entries.values())


def _entry(key: str, roll: int, read: Callable[[str], object]) -> LoggedRoll:
    try:
        read(str(roll))
    except RulesError:
        # Old damage counted as written, even after the ship's weapons had changed.
        return typed_roll(key, f"{roll}{FORCED}")
    return typed_roll(key, str(roll))


def _parse_list(name: str, text: str) -> list[int]:
    return list(map(whole_number, words(text)) if "damage" in name else d100_rolls(text))


def _compact(log: str) -> str:
    return tidy(log).replace(" ", "")

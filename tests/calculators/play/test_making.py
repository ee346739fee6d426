"""Making a character in steps, checked against the character calculator."""

import random

import pytest

from calculators.catalogue import load
from calculators.crux.character import fields
from calculators.crux.character.building import built
from calculators.play.making.concepts import CONCEPTS, READY_MADE, listed
from calculators.play.things import Thing
from crux_rules.crux.adventuring import prices
from crux_rules.crux.adventuring.belongings import gear_in
from crux_rules.crux.characters.fighting import character_fighter
from crux_rules.crux.characters.races import RACES
from crux_rules.crux.characters.skills import SKILLS
from crux_rules.crux.characters.talents import TALENTS
from crux_rules.crux.combat.weapons import WEAPON_TABLE, Use
from crux_rules.crux.magic.cells import Cell, Form, Technique
from crux_rules.history import members
from crux_rules.house_rules import BOOK, HouseRules
from tests.support.campaign import ask, saved

GOODS = {each.name: each for each in (*prices.GEAR, *prices.AMMUNITION, *prices.KEEP_A_DAY)}
PAIRS = [(c.name, r) for c in CONCEPTS for r in RACES if r == "Human" or not c.is_shaper]


class Player:
    """Goes through the steps as the page does, and finds a control by how its label starts."""

    def __init__(self, house=BOOK, seed=1, **values):
        self.house, self.question = house, {"dialog": "", "values": values, "seed": seed}
        self.press(None)

    def press(self, key):
        pressed = {"pressed": key} if key else {}
        reply = ask("making", self.house, question=self.question | pressed)
        self.question["dialog"] = self.step = reply["step"]
        self.dialog, self.made = reply["dialog"], reply["made"]
        return self

    def control(self, label):
        return next(each for each in self.dialog["controls"] if each["label"].startswith(label))

    def set(self, label, value):
        self.question["values"][self.control(label)["name"]] = str(value)
        return self.press(None)

    def go_to(self, step, key="next"):
        while self.step != step:
            before = self.step
            assert self.press(key).step != before, self.dialog["problem"]
        return self

    def finish(self):
        self.go_to("Name").press("next")
        outcome = load("character", self.house).evaluate(self.made["inputs"])
        self.inputs, self.figures = outcome.inputs, outcome.answer.figures()
        self.training = built(outcome.inputs)
        assert self.figures["legal"]
        assert not any(outcome.answer.cautions.values())
        return self

    @property
    def says(self):
        return " ".join(text for text, _ in self.dialog["intro"] + self.dialog["remarks"])

    @property
    def state(self):
        card = saved("", "character", self.made["inputs"], **self.made["by"])
        return Thing(card, self.house).state.values()


def assert_nothing_is_unspent(player):
    left = player.figures["points_left"], player.training.unspent, player.figures["ip_left"]
    assert left == (0, 0, 0)


@pytest.mark.parametrize(("concept", "race"), PAIRS)
def test_every_concept_and_race_is_legal_and_ready_to_play(concept, race):
    player = Player(concept=concept, race=race.lower(), **{"rolled-silver": "240"}).finish()
    assert_nothing_is_unspent(player)
    training, weapons = player.training, player.inputs[fields.WEAPONS].weapons
    assert training.start.race.name == race
    assert training.talents
    fighter = character_fighter("", training, weapons)
    assert [each.name for each in weapons if fighter.is_too_weak_for(each)] == []
    gear = prices.enc_of({GOODS[n]: count for n, count in gear_in(player.state).items()})
    arms = sum(each.enc for each in weapons if not each.name.startswith("Thrown"))
    assert gear + arms + training.character.armour_enc <= training.character.carrying_capacity


@pytest.mark.parametrize("who", READY_MADE, ids=lambda each: each.name)
def test_a_ready_made_character_is_one_step_away_whatever_was_chosen_before(who):
    player = Player(
        who=who.name, race="human", name="Bo", method="Roll dice", **{"ready-made": "1"}
    )
    assert player.press("next").step == "Name"
    assert_nothing_is_unspent(player.finish())
    assert (player.made["figures"]["name"], player.made["inputs"]["race"]) == (who.name, who.race)
    assert "rolled" not in player.made["inputs"]


@pytest.mark.parametrize("concept", (*CONCEPTS, *READY_MADE), ids=lambda each: each.name)
def test_a_concept_names_only_what_exists(concept):
    assert set(listed(concept.skills)) <= {each.label for each in SKILLS}
    assert {each.partition(" (")[0] for each in listed(concept.talents)} <= TALENTS.keys()
    assert set(listed(concept.weapons)) <= WEAPON_TABLE.book.keys()
    assert set(listed(concept.gear)) <= GOODS.keys()


def test_the_suggestions_are_said_to_be_ours():
    assert "not the author's" in Player().says


def test_only_a_human_can_afford_shaping():
    player = Player(concept="Shaper", race="elf").go_to("Race")
    assert [value for value, *_ in player.control("Your people")["options"]] == ["human"]
    assert "too few for Shaping, at 20: Elf, Dwarf, Orc, Goblin, Lizardfolk" in player.says
    rich = Player(HouseRules(numbers={"starting_ip": 15}), concept="Shaper", race="dwarf").finish()
    assert (rich.training.shaper, rich.training.traded_ip, rich.figures["ip_left"]) == (True, 12, 0)


def test_house_rules_that_allow_no_shaper_say_so():
    player = Player(HouseRules(numbers={"starting_ip": 7}), concept="Shaper")
    assert "Shaper is left out" in player.says
    assert not player.finish().training.shaper


@pytest.mark.parametrize("seed", range(40))
def test_under_any_house_rules_the_result_is_legal_and_what_is_left_is_said(seed):
    pick = random.Random(seed).choice
    numbers = {
        "creation_points": pick([0, 20, 35, 200]),
        "creation_cap": pick([7, 15, 18, 90]),
        "skill_cap": pick([1, 12, 30, 80]),
        "starting_ip": pick([8, 10, 25, 200]),
    }
    tables = {
        "races": {"Halfling": {"start.siz": 4, "maxima.siz": 12, "start.dex": 12}},
        "weapons": {"Arming Sword": {"str": 30, "hands": "2h"}, "Sling": {"use": "close"}},
    }
    race = pick(["halfling", *map(str.lower, RACES)])
    player = Player(HouseRules(tables, numbers), concept=pick(CONCEPTS).name, race=race)
    said = {step: player.go_to(step).says for step in ("Characteristics", "Skills", "Kit")}
    of_ip = player.press("next").says
    player.finish()
    assert (" left." in said["Characteristics"]) == bool(player.figures["points_left"])
    assert (" left." in said["Skills"]) == bool(player.training.unspent)
    assert not player.figures["ip_left"] or f"{player.figures['ip_left']} IP kept" in of_ip


@pytest.mark.parametrize("seed", range(20))
def test_rolled_characteristics_are_legal_with_nothing_unspent(seed):
    concept, race = random.Random(seed).choice(PAIRS)
    player = Player(seed=seed, concept=concept, race=race.lower(), method="Roll dice").finish()
    assert_nothing_is_unspent(player)
    assert player.inputs.given(fields.ROLLED)


def test_real_dice_replace_ours_and_the_best_swap_is_suggested():
    player = Player(concept="Barbarian", method="Roll dice").go_to("Characteristics")
    totals = {"STR": 6, "CON": 12, "DEX": 11, "SIZ": 13, "INT": 10, "POW": 9, "CHA": 18}
    for name, total in totals.items():
        player.set(name, total)
    assert "STR 18, CON 12, DEX 11, SIZ 13, INT 10, POW 9, CHA 6" in player.says
    assert player.set("SIZ", 7).control("SIZ")["error"] == "Use a number from 8 to 18."
    assert player.press("next").step == "Characteristics"
    assert player.set("SIZ", 13).set("Swap", "None").finish().figures["str"] == 6


def test_the_suggestions_make_room_for_what_the_player_sets():
    player = Player(concept="Warrior").go_to("Characteristics").set("Charisma", 18)
    player.go_to("Skills").set("Sailing", 27).set("Dodge", 0)
    player.go_to("Talents").set("You qualify for", "Disarm").set("5 IP each", "CON").finish()
    assert_nothing_is_unspent(player)
    inputs = player.made["inputs"]
    assert (inputs["cha"], inputs["sailing_points"]) == ("18", "27")
    assert "dodge_points" not in inputs
    assert "CON" in inputs["raises"]


@pytest.mark.parametrize(
    ("step", "changes", "problem"),
    [
        (
            "Characteristics",
            dict.fromkeys(["Str", "Con", "Dex", "Siz"], 18) | {"Pow": 6},
            "2 points too many",
        ),
        ("Skills", {"Dodge": 30, "Resilience": 21}, "Resistances has 1 point too many"),
        ("Kit", {"Your silver": 40, "Gear": "Lock Picks"}, "35 SP more than you have"),
        ("Talents", {"5 IP each": "STR\nCON\nDEX"}, "5 IP too many"),
    ],
)
def test_a_step_that_overspends_cannot_be_passed_but_can_be_left_backwards(step, changes, problem):
    player = Player().go_to(step)
    for label, value in changes.items():
        player.set(label, value)
    assert problem in player.press("next").dialog["problem"]
    assert player.step == step
    assert player.press("back").step != step
    player.question["dialog"] = "Name"
    assert (player.press("next").step, player.made) == (step, None)


def test_trying_another_concept_neither_loses_nor_inherits_a_choice():
    player = Player(concept="Thief", race="orc").go_to("Characteristics").set("Strength", 18)
    player.go_to("Concept", "back").set("What", "Healer").go_to("Characteristics")
    assert player.control("Strength")["value"] == "12"
    player.go_to("Concept", "back").set("What", "Thief").finish()
    assert (player.figures["str"], player.made["inputs"]["race"]) == (18, "orc")


def test_the_kit_is_free_and_all_else_is_paid_for():
    player = Player(concept="Warrior").go_to("Kit").set("Your silver", 100)
    player.set("Close weapon", "Greatsword").set("Another weapon", "Hatchet").finish()
    assert player.made["inputs"]["weapons"] == "Greatsword, Shortbow, Dagger, Hatchet"
    assert members("gear:", player.state) == {
        "Backpack": 1,
        "Flint and Tinder": 1,
        "Rope, 10 m": 1,
        "Waterskin": 1,
        "Trail rations": 14,
        "Arrows": 20,
        "Quiver": 1,
        "Bedroll": 1,
        "Torch": 3,
        "Healing Kit uses": 5,
    }
    # In CP: the hatchet, arrows, quiver, bedroll, torches and Healing Kit.
    assert player.state["coins"] == 1000 - (200 + 20 + 20 + 10 + 12 + 250)


def test_the_poorest_still_have_something_to_shoot():
    player = Player(concept="Thief", **{"rolled-silver": "40"}).finish()
    assert any(each.use is Use.MISSILE for each in player.inputs[fields.WEAPONS].weapons)
    assert player.state["gear:Crossbow bolts"] == 20
    assert "gear:Lock Picks" not in player.state


def test_a_shaper_starts_with_spells_that_harm_and_heal():
    spells = Player(concept="Shaper").finish().inputs[fields.SPELLS]
    effects = ["2D6 damage", "1D6 damage", "3D4 healing", "2D4 healing"]
    assert [each.effect for each in spells] == effects


@pytest.mark.parametrize("technique", Technique)
def test_every_spell_that_is_offered_can_be_kept(technique):
    player = Player(concept="Shaper").go_to("Magic")
    for form in Form:
        player.set("First cell", cell := Cell(technique, form))
        offered = []
        for each in player.dialog["controls"][2:]:
            offered += (names := [value for value, *_ in each["options"]])
            player.question["values"][each["name"]] = "\n".join(names)
        player.question["dialog"] = "Name"
        spells = player.press(None).finish().inputs[fields.SPELLS]
        assert [each.name for each in spells] == offered
        assert cell in player.training.cells
        player.question["dialog"] = "Magic"
        player.press(None)


def test_a_second_dagger_is_not_lost():
    player = Player().go_to("Kit").set("Close weapon", "Dagger").go_to("Name").press("next")
    assert player.made["by"]["gear:Dagger"] == 1

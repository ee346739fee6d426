"""The tracker's dialogs and board."""

import random
from urllib.parse import parse_qsl, urlsplit

import pytest
from bs4 import BeautifulSoup

from calculators import run
from calculators.catalogue import load
from calculators.kit.answer.view import view
from calculators.play import fight
from crux_rules import HouseRules
from crux_rules.crux.combat.minor_npcs import one_of
from tests.calculators.strategies import AWKWARD
from tests.support.campaign import saved
from tests.support.tracker import Table

PIRATES = "6 Pirates 45 (Cutlass 1D6+1, Leather 2)"
ORC = load("character").presets["Orc warrior"]


def boarding(*cards):
    table = Table(*cards).do("add", name="Ana", hp=12, weapons="Mace, Shield", close=60)
    return table.do("add", way="lines", lines=PIRATES).do("begin", **{"one Ana": 25})


def labels(actions):
    return [each["label"] for each in actions]


def test_a_name_and_hp_are_enough():
    table = Table().do("add", name=" Old  Tom ", hp="9")
    assert (table["Old Tom"].hp, table["Old Tom"].party) == (9, True)
    assert Table().do("add", name="Skeletons", hp=8, count=3)["Skeleton 3"].body.name == "NONLIVING"


def test_a_line_gives_numbered_fighters_in_one_group():
    table = boarding()
    assert [(each["kind"], len(each["rows"])) for each in table.board["groups"]] == [
        ("", 1),
        ("Pirate", 6),
    ]
    pirate = table["Pirate 6"]
    assert (pirate.hp, pirate.ap, pirate.close, str(pirate.main_hand.damage)) == (
        10,
        2,
        45,
        "1D6+1",
    )


def test_all_that_a_line_says_reaches_the_fighter():
    line = (
        "Orc Raider 60 (Longbow; Spear 1D8, Heavy; Shield 4 AP; HP 6/14; Wounded; DM +1D4; "
        "DEX 14; Adrenaline Surge)"
    )
    orc = Table().do("add", way="lines", lines=line)["Orc Raider"]
    assert [(each.name, each.size.label) for each in orc.weapons] == [
        ("Longbow", "Light"),
        ("Spear", "Heavy"),
        ("Medium Shield", "Heavy"),
    ]
    assert (orc.hp, orc.max_hp, orc.ap, orc.dex, str(orc.modifier)) == (6, 14, 0, 14, "1D4")
    assert (orc.conditions, orc.surge.name) == (["Wounded"], "READY")


@pytest.mark.parametrize(
    ("several", "one"),
    [
        ("Dire Wolves", "Dire Wolf"),
        ("Zombies", "Zombie"),
        ("Spearmen", "Spearman"),
        ("Boss", "Boss"),
        ("Пираты", "Пираты"),
    ],
)
def test_the_name_of_one_of_several(several, one):
    assert one_of(several) == one


@pytest.mark.parametrize(
    ("values", "name", "message"),
    [
        ({"name": "Ana"}, "hp", "needed"),
        ({"name": "A" * 61, "hp": 5}, "name", "at most 60"),
        ({"name": "Ana", "hp": 5, "weapons": "Katana"}, "weapons", "not in the weapon table"),
        ({"way": "lines", "lines": "101 Rats 20"}, "lines", "at most 100 fighters"),
        ({"way": "lines", "lines": "Guard (Axe 1D8"}, "lines", "never closed"),
    ],
)
def test_bad_input_is_answered_beside_its_field(values, name, message):
    assert message in Table().control(name, "add", "ok", **values)["error"]
    assert "edit" not in Table().ask("add", "ok", **values)


def test_a_house_weapon_needs_no_dice():
    house = HouseRules({"weapons": {"Katana": {"damage": "1D10", "size": "medium"}}})
    table = Table(house=house).do("add", name="Ana", hp=9, weapons="katana")
    assert str(table["Ana"].main_hand.damage) == "1D10"


def test_an_attack_offers_the_legal_defences_and_starts_on_the_best():
    table, blow = boarding(), {"by": "Ana", "at": "Pirate 2", "weapon": "Mace"}
    defence = table.control("reaction", "attack", **blow)
    assert [each[0] for each in defence["options"]] == ["Dodge", "Parry with Cutlass", "No defence"]
    assert defence["value"] == "Parry with Cutlass"
    table.do("reaction", who="Pirate 2")
    assert len(table.control("reaction", "attack", **blow)["options"]) == 1
    assert len(table.control("reaction", "attack", overruled=1, **blow)["options"]) > 3


def asking(table, dialog, **values):
    pad = BeautifulSoup(table.control("rolls", dialog, **values)["value"], "html.parser")
    return pad.select_one(".asking").text


def test_the_pad_asks_for_each_die_that_can_still_matter():
    table, blow = boarding(), {"by": "Ana", "at": "Pirate 2", "weapon": "Mace"}
    assert asking(table, "attack", **blow) == "Attack 60%"
    assert asking(table, "attack", attack=30, **blow) == "Parry 45%"
    assert asking(table, "attack", attack=30, defence=90, **blow) == "Damage: 1D8"
    assert asking(table, "attack", attack=90, **blow) == "All rolled."


def test_the_tracker_reads_a_die_as_the_calculators_do():
    blow = {"by": "Ana", "at": "Pirate 2", "weapon": "Mace", "dice": 1}
    for typed in ("2565", "25_65", "25"):
        assert "25 on 60% at +1B" in boarding().do("attack", attack=typed, **blow).board["told"]


def test_a_die_that_cannot_be_is_refused():
    blow = {"by": "Ana", "at": "Pirate 2", "weapon": "Mace"}
    assert "1 to 8" in boarding().control("rolls", "attack", damage=9, **blow)["error"]
    table = boarding().do("attack", attack=30, defence=90, damage=9, overruled=1, **blow)
    assert table["Pirate 2"].hp == 3


def test_hero_points_are_offered_when_they_would_help():
    table = boarding()
    assert table.board["offers"] == []
    table.do("attack", by="Pirate 1", at="Ana", weapon="Cutlass", attack=30, defence=90, damage=7)
    assert labels(table.board["offers"]) == [
        "Ana's Hero Point: reroll",
        "Ana's Hero Point: no Major Wound",
    ]
    assert asking(table, "reroll") == "Parry 60%"
    assert table.do("reroll", defence=40)["Ana"].hp == 12


def test_an_amount_goes_to_several():
    table = boarding().do("several", "damage", who="foes\none Pirate 1", amount=6, armour=1)
    assert [row["hp"] for group in table.board["groups"] for row in group["rows"]] == [12, *[6] * 6]
    assert table.do("fighter", "heal", who="Pirate 1", amount=9)["Pirate 1"].hp == 10


def test_a_whole_group_can_leave():
    table = boarding()
    flight = table.ask("fighter", who="Pirate 2")["dialog"]["actions"][-1]
    assert len(table.do(flight["dialog"], **flight["values"]).board["groups"]) == 1


def test_the_gm_can_overrule_and_add_conditions():
    table = boarding().do("conditions", who="Ana", notes="on fire, <b>", held="prone", hp=0)
    assert table["Ana"].conditions == ["Dying (3 rounds)", "Prone", "on fire", "<b>"]
    assert table.do("conditions", who="Ana", held="dead")["Ana"].dead
    assert table.do("conditions", who="Ana", hp=3, notes="")["Ana"].conditions == []
    before = table["Ana"]
    assert table.do("edit", who="Ana")["Ana"] == before


def test_adding_to_a_fight_that_is_over_starts_the_next():
    table = boarding().do("end").do("add", way="lines", lines="Ogre 50")
    assert [group["rows"][0]["name"] for group in table.board["groups"]] == ["Ana", "Ogre"]


def test_the_log_tells_the_fight_latest_first():
    table = boarding().do("next")
    table.do("attack", by="Pirate 1", at="Ana", weapon="Cutlass", attack=40, defence=20, damage=3)
    latest, before, *_ = labels(table.steps())
    assert latest == (
        "Pirate 1 attacks Ana with Cutlass: 40 on 45%, a Success. "
        "Parry with Mace: 20 on 60%, a Success, but the higher roll wins. "
        "A hit for 3. Ana is on 9 HP."
    )
    assert before.startswith("Initiative: Ana on 25")


def test_the_fallen_lead_to_plunder():
    table = Table().do("add", way="lines", lines="3 Goblin Archers 30\nPirate 45")
    table.do(
        "several", "damage", who="one Goblin Archer 1\none Goblin Archer 3\none Pirate", amount=10
    )
    goblins, pirate = table.do("end").board["plunder"]
    assert goblins == ["Plunder Goblin Archer ×2", {"creature": "goblin", "group": "2"}]
    assert run("plunder", goblins[1])["errors"] == run("plunder", pirate[1])["errors"] == []


def test_the_log_keeps_one_earlier_fight():
    table = boarding().do("end").do("next-fight")
    assert len(table.log) == 5
    assert len(table.do("end").do("next-fight").log) == 3


def test_a_full_log_takes_only_the_end(monkeypatch):
    table = boarding()
    monkeypatch.setattr(fight, "MOST_STEPS", 3)
    assert "End this fight" in table.ask("next", "")["dialog"]["problem"]
    assert len(table.do("end").do("next-fight").log) == 1


def test_a_damaged_step_is_skipped_and_said_to_be():
    log = boarding().log
    board = Table(log=[*log, "{nonsense"]).refresh().board
    assert (board["turn"], board["told"][:29]) == ("Ana", "A step of the log was skipped")


def boardings(**inputs):
    """The fight that each of the naval calculator's links leads to."""
    answer = view(load("naval"), inputs | {"log": "gg"})["answer"]
    for link in BeautifulSoup(answer, "html.parser").select('a[href*="screen/"]'):
        values = dict(parse_qsl(urlsplit(link["href"]).query))
        yield Table().do("add", way="lines", lines=values.pop("fight"), **values)


def test_a_boarding_brings_both_crews_on_opposite_sides():
    ships = {"a_hull": "sloop", "a_name": "The Gull (2)", "b_hull": "brig", "b_features": "marines"}
    for table, ours in zip(boardings(**ships), ("Gull", "Brig"), strict=True):
        groups = {each["kind"]: each["rows"] for each in table.board["groups"]}
        sizes = {kind: len(rows) for kind, rows in groups.items()}
        assert sizes == {"Gull (2) Sailor": 10, "Brig B Marine": 20, "Brig B Sailor": 20}
        assert all(rows[0]["party"] == kind.startswith(ours) for kind, rows in groups.items())
        sailor = table["Brig B Sailor 1"]
        assert sailor.skill_with(sailor.main_hand) == 40


def test_the_largest_crews_fit_in_a_fight_and_like_ships_stay_apart():
    ships = {"a_hull": "ship", "a_features": "marines", "b_hull": "ship", "b_features": "marines"}
    table = next(boardings(**ships))
    assert (len(table.board["groups"]), len(table.fight.fighters) <= 90) == (4, True)


def test_a_typed_fighter_needs_a_side_and_has_one_skill_for_every_weapon():
    ogre = {"name": "Ogre", "hp": 25, "weapons": "Bite 1D8, Sling, Club", "close": 70}
    assert Table().control("side", "add", "ok", side="", **ogre)["error"] == "Choose a side."
    table = Table().do("add", side="Foes", **ogre)
    assert (table["Ogre"].hero_points, table["Ogre"].party) == (0, False)
    for skill in (70, 55):
        fighter = table.do("edit", who="Ogre", close=skill)["Ogre"]
        assert [fighter.skill_with(each) for each in fighter.weapons] == [skill] * 3


def test_the_bestiary_is_offered_as_a_name_is_typed():
    assert ["Ogre", "Ogre", ""] in Table().control("creature", "add", name="og")["options"]
    ogre = Table().do("add", name="og", creature="Ogre", hp=25, side="")["Ogre"]
    printed = Table().do("add", way="lines", lines="Ogre (HP 25)")["Ogre"]
    assert ogre == printed
    assert Table().do("add", name="Old Wolves", creature="Wolf", count=2)["Old Wolf 2"].profile


@pytest.mark.parametrize("seed", range(3))
def test_any_taps_and_typing_give_a_step_that_replays_or_a_reason(seed):
    rng, table = random.Random(seed), boarding(saved("Grak", "character", ORC))
    typing = [*AWKWARD, "3", "8", "47", "25 65", "2D6", "Mace", "Zombie 40 (Bite 1D6, HP 0/8)"]
    for _ in range(150):
        board, action = table.board, None
        names = [row["name"] for group in board["groups"] for row in group["rows"]] or ["Gone"]
        tools = ["add", "several", "fighter", "fighter", "initiative", "end", "log"]
        others = [{"dialog": each, "values": {"who": rng.choice(names)}} for each in tools]
        offered = [*board["actions"], *board["offers"], board["next"], *others]
        while offered and (action is None or rng.random() < 0.7):
            action = rng.choice(offered)
            values = {"at": rng.choice(names), **action["values"]}
            dialog = table.ask(action["dialog"], **values)["dialog"]
            offered = [*dialog["actions"], *(each for each in dialog["steps"] if each["dialog"])]
        for control in rng.sample(dialog["controls"], min(2, len(dialog["controls"]))):
            name = "attack" if control["kind"] == "pad" else control["name"]
            values[name] = rng.choice([each[0] for each in control["options"]] or typing)
        pressed = rng.choice(list(dialog["confirms"]) or [""])
        if table.attempt(action["dialog"], pressed, **values):
            assert table.reply.get("board", table.board) == table.board
        elif (refused := table.reply["dialog"])["confirms"]:
            assert refused["problem"] or any(each["error"] for each in refused["controls"])
    assert table.steps_taken > 20


def remarks(reply, part="remarks"):
    return " ".join(text for text, _ in reply["dialog"][part])


def test_a_line_says_what_it_left_out_and_reads_bare_dice_as_the_modifier():
    lines = "6 Pirates 45 (Cutlass, Leather)\nOgre 55 (Club, HP 26, +1D6)"
    told = remarks(Table().ask("add", way="lines", lines=lines))
    assert "Not used in a fight: Cutlass." in told
    assert "Club 55% for 1D6, Damage Modifier +1D6." in told


def test_what_a_line_leaves_unread_is_shown_beside_it_before_anyone_joins():
    values = {"way": "lines", "lines": "Troll 40 (Claw 1D6, regenerates 1D6 a round, Tactics 60)"}
    assert "“Tactics 60”" in Table().control("lines", "add", **values)["help"]
    assert "For you to apply: regenerates 1D6 a round." in remarks(Table().ask("add", **values))
    card = {"id": "t", "name": "Troll", "calculator": "npc", "history": []}
    table = Table(card | {"inputs": {"line": values["lines"]}})
    assert "Troll: Not fully understood: “Tactics 60”." in remarks(table.ask("add", cards="t"))

"""Mending a step of the log, a group's attacks, and Overrule."""

import random
from copy import deepcopy
from itertools import islice, takewhile

import pytest

from calculators.play.fight.cards import Cards
from crux_rules.crux.combat import Begin, FromCards, NewFight, NextTurn, write_event
from crux_rules.crux.combat.lasting import lasting_state
from crux_rules.crux.combat.log import EVENTS
from crux_rules.house_rules import BOOK
from tests.support.campaign import change, saved, state
from tests.support.random_fights import played
from tests.support.tracker import Table

ANA = "Ana 60 (Mace, Shield, HP 20, Hero Points 2)"
AT_PIRATE = {"by": "Ana", "at": "Pirate 1", "weapon": "Mace"}


def deck(pirates=2, *more):
    """It is Ana's turn. She has a card, and so do the pirates."""
    crew = saved("Pirates", "npc", {"line": f"{pirates} Pirates 45 (Cutlass 1D6+1)"})
    table = Table(saved("Ana", "npc", {"line": ANA}), crew).do("add", cards="Ana\nPirates")
    table.do("edit", who="Ana", side="The party")
    for name in more:
        table.do("add", name=name, hp=30, side="The party")
    order = {"one Ana": 20, "kind Pirate": 15} | {f"one {name}": 1 for name in more}
    return table.do("begin", **order)


def cut(table, by, amount, **values):
    rolls = {"reaction": "No defence", "attack": 30, "damage": amount} | values
    return table.do("attack", by=by, at="Ana", weapon="Cutlass", **rolls)


def one_round():
    table = deck().do("attack", attack=30, defence=90, damage=3, **AT_PIRATE).do("next")
    return cut(cut(table, "Pirate 1", 4).do("next"), "Pirate 2", 2).do("next")


def changes(card):
    return [each["by"] for each in card["history"]]


def labels(actions):
    return [each["label"] for each in actions]


def test_a_mended_die_keeps_the_rolls_since_and_rewrites_the_cards_entry():
    table = one_round().mend("Pirate 1 attacks", damage_roll=7)
    assert (table.row("Ana"), table.row("Pirate 1")) == ((11, []), (7, []))
    assert changes(table.cards[0]) == [{"hp": -9}]
    assert table.reply["told"] == "Mended. Ana is on 11 HP, not 14 HP."
    table.store(table.reply["unmend"])
    assert (table.log, changes(table.cards[0])) == (one_round().log, [{"hp": -6}])


def test_what_followed_follows_again_and_a_step_can_be_taken_out():
    table = one_round().mend("Ana attacks", roll=1, reaction="No defence")
    assert table.row("Pirate 1") == (1, ["Bleeding", "Wounded"])
    assert changes(table.mend("Ana attacks", "out").cards[1]) == []


def test_the_dice_that_the_site_rolled_are_shown_and_stand():
    table = deck().do("attack", attack=30, **AT_PIRATE)
    step = table.steps()[0]
    parry = table.control("defence_roll", "mend", **step["values"])["value"]
    assert f"Parry with Cutlass: {parry} on 45%" in step["label"]
    assert table.mend("Ana attacks").steps()[0] == step


def test_a_step_that_no_longer_holds_is_named_and_comes_back_with_the_old_die():
    table = deck().do("fighter", "damage", who="Pirate 1", amount=1).do("next")
    cut(cut(table, "Pirate 1", 4).do("next"), "Pirate 2", 2)
    table.mend("1 damage", amount=10)
    assert "Pirate 1's step no longer holds. Pirate 1 is down" in table.reply["told"]
    assert (table.row("Ana")[0], table.board["title"], table.board["turn"]) == (
        18,
        "Round 1",
        "Pirate 2",
    )
    table.mend("10 damage", amount=1)
    assert (table.row("Ana")[0], table.board["turn"]) == (14, "Pirate 2")


def test_someone_who_no_longer_drops_is_said_to_have_missed_a_turn():
    table = deck().do("fighter", "damage", who="Pirate 1", amount=10).do("next").do("next")
    table.mend("10 damage", amount=1)
    assert "Pirate 1 now has a turn in round 1" in table.reply["told"]
    assert (table.board["title"], table.board["turn"]) == ("Round 2", "Ana")


def test_a_later_edit_does_not_bring_the_old_numbers_back():
    table = one_round().do("reaction", who="Ana").do("conditions", who="Ana", notes="Cross")
    table.mend("Pirate 1 attacks", roll=99)
    assert (table.row("Ana"), table["Ana"].reacted) == ((18, ["Cross"]), True)


def test_a_mend_goes_to_the_entry_that_held_its_step():
    table = cut(deck().do("next"), "Pirate 1", 7).do("next")
    change(table.cards[0], hp=5)
    cut(table, "Pirate 2", 4).mend("Pirate 1 attacks", damage_roll=2)
    assert changes(table.cards[0]) == [{"hp": -2}, {"hp": 5}, {"hp": -4}]
    assert table["Ana"].hp == state(table.cards[0])["hp"] == 16


def test_initiative_and_a_bad_die():
    table = one_round().mend("Initiative", **{"one Ana": 2})
    assert (table.board["title"], table.board["turn"], table.row("Ana")[0]) == (
        "Round 2",
        "Pirate 1",
        14,
    )
    step = next(each for each in table.steps() if "Ana attacks" in each["label"])["values"]
    assert "1 to 8" in table.control("damage_roll", "mend", "ok", damage_roll=9, **step)["error"]
    assert not table.attempt("mend", "ok", step=99)


@pytest.mark.parametrize("seed", range(6))
def test_a_mended_fight_is_the_fight_that_would_have_been_played(seed):
    """With card changes, edits and Bleeding between the steps. No one drops."""
    rng = random.Random(seed)
    script = [(rng.choice("hhhnncr"), rng.randint(1, 3)) for _ in range(14)]
    script.insert(at := rng.randrange(8), ("m", 0))

    def play(amount):
        table = Table(card := saved("Ox", "npc", {"line": "Ox 40 (HP 90)"}, hp=-20))
        table.do("add", cards="Ox").do("begin")
        for act, number in script:
            if act == "c":
                change(card, hp=number)
            else:
                dialog = {"n": "next", "r": "reaction"}.get(act, "fighter")
                table.do(dialog, "damage", who="Ox", amount=number or amount)
        return table

    wrong, right = (5, 45) if at % 2 else (45, 5)
    mended, straight = play(wrong).mend(f"{wrong} damage", amount=right), play(right)
    assert state(mended.cards[0]) == state(straight.cards[0])
    assert mended.row("Ox") == straight.refresh().row("Ox")


def test_a_group_attacks_in_one_step_with_its_targets_spread():
    table = deck(6, "Bram").do("next")
    before = deepcopy(table.cards), table.log
    assert labels(table.board["actions"])[0] == "All 6 attack"
    table.do("together")
    assert [table[f"Pirate {n}"].last_target for n in range(1, 7)] == ["Ana", "Bram"] * 3
    assert table.board["told"].startswith("Pirate ×6 attacked: ")
    assert sum("attacks" in each["label"] for each in table.steps()) == 6
    assert lasting_state(table["Ana"]) == lasting_state(
        Cards(table.cards, BOOK).on_card(table["Ana"])
    )
    taken = table.log[len(before[1]) :]
    assert (table.undo().cards, table.log) == before
    assert table.request(redo=taken)["edit"]["add"] == taken
    assert table.do("together").do("next").board["turn"] == "Bram"


def test_undo_stops_at_a_groups_attacks_when_the_first_has_been_taken_out():
    table = deck(3).do("next").do("together").mend("Pirate 1 attacks", "out")
    assert table.undo().board["turn"] == "Pirate 1"


def test_chosen_targets_are_remembered():
    table = deck(3, "Bram").do("next").do("together", targets="Bram")
    table.do("next").do("next").do("next")
    assert table.control("targets", "together")["value"] == "Bram"
    table.do("together", **{"at Pirate 2": "Ana"})
    assert [table[f"Pirate {n}"].last_target for n in (1, 2, 3)] == ["Bram", "Ana", "Bram"]
    again = one_round().board["actions"][-1]
    assert (again["label"], again["values"]) == ("Pirate 1 again", AT_PIRATE)


def test_a_group_makes_its_multiattacks_and_leaves_the_fallen_alone():
    table = Table().do("add", name="Ana", hp=999, side="The party")
    table.do("add", way="lines", lines="2 Giant Octopus").do("begin", **{"one Ana": 0}).do(
        "together"
    )
    assert (
        sum(" Ana with" in each["label"] for each in table.steps())
        == 2 * len(table["Giant Octopus 1"].multiattack)
        > 2
    )
    table = deck(30).do("next").do("together")
    assert not table["Ana"].hp
    assert not any("cannot miss" in each["label"] for each in table.steps())


def test_a_player_rolls_their_own_defence_against_a_group_and_may_reroll_it():
    table = deck(6).do("next")
    names = [each["name"] for each in table.ask("together")["dialog"]["controls"]]
    key = next(each for each in names if each.startswith("defence ")).split()[1]
    table.do("together", rolls=f"{key}.97", **{f"defence {key}": "Dodge"})
    assert any("Dodge: 97" in each["label"] for each in table.steps())
    offer = next(each for each in table.board["offers"] if "reroll" in each["label"])
    hp = table["Ana"].hp
    table.do("reroll", defence=1, **offer["values"])
    assert table["Ana"].hp == state(table.cards[0])["hp"] > hp
    assert state(table.cards[0])["hero_points"] == 1
    assert table.reply["told"].startswith("Ana spends a Hero Point to reroll.")
    assert table.undo().row("Ana") == (20, [])


MISS = {"attack": 95, **AT_PIRATE}
PARRY = {"by": "Pirate 1", "at": "Ana", "weapon": "Cutlass", "attack": 20, "defence": 40}


@pytest.mark.parametrize(
    ("first", "then", "why"),
    [
        (
            ("attack", PARRY),
            ("attack", MISS | {"manner": "Charge"}),
            "a Charge costs every Reaction",
        ),
        (("attack", MISS), ("attack", MISS), "one attack a round"),
        (("attack", MISS), ("attack", MISS | {"manner": "Standard"}), "Combat Action is spent"),
        (("attack", MISS), ("attack", MISS | {"manner": "Off hand"}), "not in the other hand"),
        (("attack", PARRY), ("attack", MISS | {"manner": "Off hand"}), "follows a standard"),
        (("next", {}), ("attack", MISS | {"manner": "Standard"}), "not Ana's turn"),
        (("conditions", {"who": "Ana", "held": "Paralysed"}), ("attack", MISS), "cannot act"),
        (("conditions", {"who": "Ana", "held": "Grappled"}), ("attack", MISS), "only a Light"),
        (("attack", MISS), ("delay", {"who": "Ana"}), "has acted"),
        (("attack", MISS), ("stabilise", {"who": "Pirate 2", "by": "Ana"}), "a whole round"),
    ],
)
def test_what_the_rules_forbid_needs_overrule_and_is_marked(first, then, why):
    table = deck().do("conditions", who="Pirate 2", held="bleeding").do(first[0], **first[1])
    assert not table.attempt(then[0], **then[1])
    assert why in table.reply["dialog"]["problem"]
    assert table.control("overruled", then[0], **then[1])["fold"] == ""
    marked = table.do(then[0], overruled=1, **then[1]).steps()[0]["label"]
    assert marked.startswith("Overruled: ")
    assert why in marked


def test_the_other_hand_follows_once_and_a_needless_overrule_leaves_no_mark():
    shield = MISS | {"weapon": "Medium Shield"}
    table = deck().do("attack", overruled=1, **MISS).do("attack", **shield)
    assert not any("Overruled" in each["label"] for each in table.steps())
    assert not table.attempt("attack", **shield)


def test_a_card_that_is_renamed_has_its_new_name_in_the_fight():
    table = one_round()
    table.cards[0]["name"], table.cards[1]["name"] = "Anabel", "Corsairs"
    assert table.refresh().board["turn"] == "Anabel"
    assert labels(table.board["actions"])[-1] == "Corsair 1 again"
    table.do("fighter", "damage", who="Corsair 1", amount=1).mend("Ana attacks", damage_roll=1)
    assert (table.row("Corsair 1"), state(table.cards[1])["hp"]) == ((8, []), 8)


def fighting(table):
    return [row["name"] for group in table.board["groups"] for row in group["rows"]]


def test_one_of_the_first_to_join_is_taken_out_and_the_rest_keep_their_numbers():
    table = one_round().do("add", way="lines", lines="Pirate 45", initiative=1)
    table.mend("Ana and Pirate ×2 join", joins="Ana\nPirate 2")
    assert fighting(table) == ["Ana", "Pirate 2", "Pirate 3"]
    assert (table.board["title"], table.board["turn"]) == ("Round 2", "Ana")
    assert "No longer in the fight: Pirate 1." in table.reply["told"]
    assert (changes(table.cards[0]), changes(table.cards[1])) == ([{"hp": -2}], [])
    # The fight keeps its name on the cards, so its end can still take it off them.
    assert changes(table.do("end", cards="").cards[0]) == []


def test_a_latecomer_has_their_initiative_changed_or_is_taken_out():
    table = deck().do("add", name="Bram", hp=9, initiative=1).do("reaction", who="Bram").do("next")
    assert fighting(table.mend("Bram joins", initiative=30))[0] == "Bram"
    assert "Bram" not in fighting(table.mend("Bram joins", "out"))
    assert table.board["turn"] == "Pirate 1"


def test_a_join_before_initiative_is_taken_out_and_the_rounds_stand():
    table = deck(2, "Bram").do("next").do("next").do("next").do("next").mend("Bram joins", "out")
    assert (table.board["title"], table.board["turn"]) == ("Round 2", "Ana")


def test_one_who_no_longer_leaves_has_their_turn_passed():
    table = cut(deck().do("leave", who="Pirate 1").do("next"), "Pirate 2", 2).mend("leaves", "out")
    assert fighting(table) == ["Ana", "Pirate 1", "Pirate 2"]
    assert (table.board["turn"], table.row("Ana")[0]) == ("Pirate 2", 18)
    assert "against the rules" not in table.reply["told"]


def test_one_who_left_and_came_back_is_not_there_twice():
    table = deck().do("leave", who="Ana").do("add", cards="Ana").mend("Ana leaves", "out")
    assert fighting(table) == ["Ana", "Pirate 1", "Pirate 2"]


def test_the_end_is_taken_out():
    table = one_round().do("end").mend("The fight ends", "out")
    assert table.log == one_round().log


def test_a_mend_leaves_a_step_last_even_if_a_card_has_changed():
    table = one_round()
    change(table.cards[0], hero_points=-1)
    table.mend("Pirate 1 attacks", damage_roll=7)
    assert table.board["told"] == one_round().board["told"]
    assert table["Ana"].hp == state(table.cards[0])["hp"] == 11


def test_a_groups_fumbles_are_told_before_its_wounds():
    table = deck(30).do("next").do("together", dice=-2)
    assert 0 < table.board["told"].index("each Fumble: ") < table.board["told"].index("Ana ")


def test_a_boardings_crew_does_not_follow_the_party():
    crews = {"allies": "3 Sailors 40", "allies_ship": "Gull", "lines": "Cook 30", "ship": "Kite"}
    table = Table().do("add", name="Ana", hp=9).do("add", way="lines", **crews)
    assert fighting(table.do("end").do("next-fight")) == ["Ana"]


def test_stowed_weapons_share_a_button():
    table = Table().do("add", name="Ana", hp=9, weapons="Mace, Shield, Sling", shaping=50)
    assert labels(table.do("begin").board["actions"]) == ["Cast", "Mace", "Medium Shield", "More"]
    assert labels(table.ask("weapons", who="Ana")["dialog"]["actions"])[2:] == ["Sling", "Unarmed"]


def troll_fight():
    """Bram has had his turn, and the Troll, on 13 HP before it regenerated, has begun its own."""
    table = Table().do("add", name="Ana", hp=9).do("add", name="Bram", hp=9)
    table.do("add", way="lines", lines="Troll")
    table.do("begin", **{"one Ana": 30, "one Bram": 20, "one Troll": 10})
    table.do("fighter", "damage", who="Troll", amount=10)
    return table.do("fighter", "damage", who="Bram", amount=1).do("next").do("next")


@pytest.mark.parametrize("die", [1, 6])
def test_a_die_for_regeneration_is_mended_and_stands_through_an_earlier_mend(die):
    table = troll_fight().mend("Regeneration", **{"regeneration 1 Troll": die})
    assert table.row("Troll")[0] == 13 + die
    assert table.mend("1 damage to Bram", amount=9).row("Troll")[0] == 13 + die
    assert table.mend("9 damage to Bram", amount=1).row("Troll")[0] == 13 + die
    step = next(each["values"] for each in table.steps() if "Regeneration" in each["label"])
    assert not table.attempt("mend", "ok", **step, **{"regeneration 1 Troll": 7})


def test_damage_goes_to_another_fighter():
    table = troll_fight().mend("1 damage to Bram", at="Ana")
    assert (table.row("Ana")[0], table.row("Bram")[0]) == (8, 9)


def test_the_first_join_is_taken_out_and_the_fight_keeps_its_name_on_the_cards():
    ana = saved("Ana", "npc", {"line": ANA})
    table = Table(ana).do("add", name="Bram", hp=9).do("add", cards="Ana").do("begin")
    table.do("fighter", "damage", who="Ana", amount=3).mend("Bram joins", "out")
    assert (fighting(table), table.board["title"]) == (["Ana"], "Round 1")
    assert changes(ana) == [{"hp": -3}]
    assert changes(table.do("end", cards="").cards[0]) == []
    assert fighting(Table().do("add", name="Bram", hp=9).mend("Bram joins", "out")) == []


def steps_of_kind(kind):
    """From the random fights, with the next few steps. There are no cards to bring news."""
    for log in map(played, range(30)):
        for at, event in enumerate(log.events):
            if type(event) is kind and (kind is not NextTurn or log.fights[at + 1].regained):
                later = log.events[at + 1 : at + 6]
                later = takewhile(lambda it: not isinstance(it, FromCards | NewFight), later)
                yield Table(log=map(write_event, [*log.events[: at + 1], *later])), at


@pytest.mark.parametrize("kind", [each for each in EVENTS.values() if each is not FromCards])
def test_every_kind_of_step_is_mended_or_taken_out(kind):
    """A card's own changes are the one kind that is mended on the card."""
    tables = list(islice(steps_of_kind(kind), 2))
    assert tables
    for table, at in tables:
        dialog, was = table.ask("mend", step=at)["dialog"], table.fight
        confirms, names = dialog["confirms"], [each["name"] for each in dialog["controls"]]
        assert len(set(names)) == len(names)
        assert ("out" in confirms) == (kind not in (Begin, NextTurn))
        has_dice = kind in (NextTurn, Begin) or hasattr(kind, "seed")
        assert "ok" in confirms or not has_dice
        if "ok" in confirms:
            assert table.do("mend", "ok", step=at, overruled=1).fight.fighters == was.fighters
        if "out" in confirms:
            line = table.log[at]
            assert table.log.count(line) > table.do("mend", "out", step=at).log.count(line)


def test_one_who_is_fatigued_is_slower_than_a_group_that_shares_its_die():
    table = Table().do("add", way="lines", lines="2 Pirates 45")
    table.do("conditions", who="Pirate 2", fatigue="Fatigued").do("begin", **{"kind Pirate": 15})
    assert [each.initiative for each in table.mend("Initiative").fight.fighters] == [15, 12]


def test_a_reroll_stays_with_whoever_spent_the_point():
    table = deck(2, "Bram")
    blow = {"by": "Ana", "at": "Bram", "weapon": "Mace", "reaction": "Dodge", "damage": 3}
    table.do("attack", attack=10, defence=90, **blow).do("reroll", defence=20)
    first = table.steps()[1]["values"]
    table.do("mend", "ok", **first, roll=71)
    assert "There is no failed test to reroll" in table.reply["told"]
    assert "2 Hero Points, not 30 HP and 1 Hero Point" in table.reply["told"]
    assert [state(table.cards[0])["hero_points"], table.row("Bram")[0]] == [2, 30]
    assert table.do("mend", "ok", **first, roll=10)["Bram"].hero_points == 1


def test_in_a_crowd_like_creatures_share_a_tick():
    table = deck(3, "Bram").do(
        "add", way="lines", lines="9 Sailors 40", lines_side="The party", initiative=0
    )
    options = table.do("next").control("targets", "together")["options"]
    assert [each[1] for each in options] == ["Ana", "Bram", "Sailor ×9"]
    table.do("together", targets="Sailor ×9")
    assert {table[f"Pirate {n}"].last_target for n in (1, 2, 3)} == {
        f"Sailor {n}" for n in (1, 2, 3)
    }


def test_a_troll_that_gets_up_is_no_longer_dying():
    table = troll_fight().do("fighter", "damage", who="Troll", amount=30)
    assert "no longer Dying" in table.do("next").do("next").do("next").board["told"]


@pytest.mark.parametrize("after", ["Pirate 2", "Pirate 3"])
def test_without_a_delay_only_the_one_who_waited_is_out_of_turn(after):
    table = cut(deck(3).do("delay", who="Ana", after=after), "Pirate 1", 2)
    while table.fight.round == 1:
        table.do("next")
        if table.fight.turn == "Ana" and table.fight.round == 1:
            table.do("attack", attack=30, defence=90, damage=3, **AT_PIRATE)
        elif table.fight.turn == "Pirate 3":
            cut(table, "Pirate 3", 2)
    assert table.mend("Ana waits", "out").reply["told"] == (
        "The step is taken out. Ana's step stands, but is now against the rules: "
        "it is not Ana's turn. No one's HP or conditions change."
    )
    assert (table.fight.round, table.fight.turn, table["Ana"].attacked) == (2, "Ana", False)


def test_a_delay_that_is_taken_out_at_once_gives_the_turn_back():
    table = deck().do("delay", who="Ana", after="Pirate 2").mend("Ana waits", "out")
    assert table.log == deck().log

"""Casting in the tracker, and how the cards follow it."""

import re

import pytest

from tests.support.campaign import SHAPER, ask, change, potion_by, saved, state
from tests.support.tracker import Table

WITCH = "Witch 60 (Shaping 60, Unmake·Fire, Counter, Bolt [Unmake·Fire; I2, R1])"


def table_of(*cards, foes="Guard 45 (Spear 1D8, Leather 2)"):
    table = Table(*cards).do(
        "add", cards="\n".join(each["id"] for each in cards), way="lines", lines=foes
    )
    table.do("begin")
    while table.fight.turn != cards[0]["name"]:
        table.do("next")
    return table


@pytest.fixture
def ana():
    return saved("Ana", "character", SHAPER)


def test_a_favourite_is_cast_at_a_foe_and_the_card_pays(ana):
    table = table_of(ana)
    assert "Cast" in [each["label"] for each in table.board["actions"]]
    assert (
        table.control("what", "cast", by="Ana")["options"][0][1] == "Wither: 2D6 damage, 3 PP, 55%"
    )
    table.do("cast", by="Ana", rolls="shaping.31,dodge-0.90,damage.8")
    assert (table.row("Guard")[0], table["Guard"].reacted, state(ana)["pp"]) == (4, True, 11)
    assert state(table.undo().cards[0])["pp"] == 14


def test_pp_changed_on_the_card_count_at_once(ana):
    table = table_of(ana)
    change(ana, pp=-12)
    assert not table.attempt("cast", by="Ana")
    assert table.reply["dialog"]["problem"].startswith("Against the rules: it costs 3 PP, and")
    change(ana, pp=-2)
    assert table.refresh().row("Ana") == (12, ["Unconscious on 0 PP"])


def test_a_second_cast_in_a_turn_needs_an_overrule(ana):
    table = table_of(ana).do("cast", by="Ana", rolls="shaping.70")
    assert not table.attempt("cast", by="Ana", rolls="shaping.70")
    table.do("cast", by="Ana", rolls="shaping.70", overruled=1)
    assert table.board["told"].startswith("Overruled: Ana's Combat Action is spent.")


def test_a_hero_point_rerolls_a_casting(ana):
    table = table_of(ana).do("cast", by="Ana", rolls="shaping.99,backlash.1")
    assert (state(ana)["hp"], state(ana)["pp"]) == (9, 11)
    table.do("reroll", rolls="shaping.02,dodge-0.90,damage.8")
    assert [state(ana)[each] for each in ("hp", "pp", "hero_points")] == [12, 12, 1]


def test_ongoing_magic_is_on_the_card_and_in_the_ledger_until_it_ends(ana):
    potion_by(ana, ana)
    table = table_of(ana).do("cast", by="Ana", what=1, rolls="shaping.31")
    assert table.row("Ana")[1] == ["Owl Eyes"]
    assert ["Active total", "5 of INT 15"] in ask("card", card=ana)["ledger"]["lines"]
    table.do("dismiss", who="Ana", name="Owl Eyes (on Ana, rolled 31)")
    assert ["Active total", "2 of INT 15"] in ask("card", card=ana)["ledger"]["lines"]


def test_a_foe_casts_from_its_line_and_counters(ana):
    table = table_of(ana, foes=WITCH)
    table.do("cast", by="Ana", countered_by="Witch", rolls="shaping.31,counter.50")
    assert (table["Witch"].hp, table["Witch"].pp, state(ana)["pp"]) == (10, 7, 11)
    table.do("next").do("cast", by="Witch", rolls="shaping.40,dodge-0.90,damage.5")
    assert (state(ana)["hp"], table["Witch"].pp) == (7, 4)


def test_a_typed_foe_improvises():
    table = Table().do("add", name="Hag", hp=9, shaping=70).do("add", name="Ox", hp=20, side="Foes")
    build = {"technique": "Unmake", "form": "Air/Storm", "effect": "3D6 damage", "direct": 1}
    table.do("cast", by="Hag", at="Ox", **build, rolls="shaping.31,resilience-0.90,damage.9")
    assert (table["Ox"].hp, table["Hag"].pp) == (11, 5)


def test_a_potion_heals_its_drinker_and_frees_its_makers_maximum(ana):
    bram = saved("Bram", "character", {"race": "dwarf"}, hp=-5)
    potion = potion_by(ana, bram)
    table, hurt = table_of(bram, ana), state(bram)["hp"]
    assert (table["Ana"].pp, table["Ana"].most_pp, table["Ana"].active_total) == (12, 12, 2)
    table.do("cast", by="Bram", rolls="healing.3")
    assert (state(bram)["hp"], state(potion)["charges"]) == (hurt + 3, 0)
    assert "Use an item" not in [each["label"] for each in table.board["actions"]]
    table.do("next")
    assert (table["Ana"].pp, table["Ana"].most_pp, table["Ana"].active_total) == (12, 14, 0)
    table.undo().undo()
    assert (state(bram)["hp"], state(potion)["charges"], state(ana)["pp"]) == (hurt, 1, 12)


def test_a_die_of_a_casting_is_mended_and_the_cards_follow(ana):
    table = table_of(ana).do("cast", by="Ana", rolls="shaping.31,dodge-0.90,damage.8").do("next")
    step = len(table.log) - 2
    assert table.control("shaping", "mend", step=step)["value"] == "31"
    table.do("mend", "ok", step=step, shaping=70)
    assert (table["Guard"].hp, state(ana)["pp"]) == (10, 13)


def test_taking_out_a_drink_gives_the_potion_back(ana):
    potion = potion_by(ana, change(ana, hp=-5))
    table = table_of(ana).do("cast", by="Ana", what=2, rolls="healing.3").do("next")
    table.do("mend", "out", step=next(n for n, it in enumerate(table.log) if '"cast"' in it))
    assert (state(ana)["hp"], state(ana)["pp"], state(potion)["charges"]) == (7, 12, 1)


@pytest.mark.parametrize(("made", "hp"), [({"roll": "52"}, 6), ({}, 10)])
def test_a_hostile_item_meets_a_defence_with_its_makers_roll(ana, made, hp):
    wand = {
        "kind": "one-use",
        "technique": "unmake",
        "form": "fire",
        "intensity": "2",
        "range": "1",
    }
    ana["held"] = [saved("Wand", "enchantment", wand | {"shaping": "60"} | made)]
    table = table_of(ana, foes="Guard 45 (Dodge 45, Leather 2)")
    table.do("cast", by="Ana", what=2, rolls="dodge-0.40,damage.6")
    assert (table["Guard"].hp, state(ana)["pp"]) == (hp, 14)


@pytest.mark.parametrize("weapon", ["Mace", "Medium Shield"])
def test_an_attack_after_a_spell_is_no_further_attack(weapon):
    table = Table().do("add", way="lines", lines=WITCH.replace("(", "(Mace, Shield, "))
    table.do("add", name="Ox", hp=50).do("begin", **{"one Ox": 0})
    table.do("cast", by="Witch", rolls="shaping.70")
    attack = {"by": "Witch", "at": "Ox", "weapon": weapon, "attack": 80}
    assert not table.attempt("attack", **attack)
    assert "the Combat Action is spent" in table.reply["dialog"]["problem"]
    assert "80 on 40%, " in table.do("attack", overruled=1, **attack).board["told"]


@pytest.mark.parametrize(
    ("kept", "charges", "pp"), [("", 1, 12), ("Ana", 1, 9), ("Bram", 0, 12), ("Ana\nBram", 0, 9)]
)
def test_a_potion_comes_back_with_the_card_that_is_unticked(ana, kept, charges, pp):
    bram = saved("Bram", "character", {"race": "dwarf"}, hp=-5)
    potion, table = potion_by(ana, bram), table_of(ana, bram)
    table.do("cast", by="Ana", rolls="shaping.31")
    table.do("cast", by="Bram", rolls="healing.3", overruled=1).do("end", cards=kept)
    assert (state(potion)["charges"], state(ana)["pp"]) == (charges, pp)
    table.undo()
    assert (state(potion)["charges"], state(ana)["pp"]) == (0, 9)


def test_a_die_given_for_one_spell_is_not_used_for_another(ana):
    table = table_of(ana)
    pad = table.control("rolls", "cast", by="Ana")["value"]
    given = re.search(r"\*[0-9a-f]{5},shaping\.", pad)[0] + "99"
    assert "another question" not in table.control("rolls", "cast", by="Ana", rolls=given)["value"]
    pad = table.control("rolls", "cast", by="Ana", what=1, rolls=given)["value"]
    assert "Your dice (99) were rolled for another question" in pad
    assert "shaping" not in table.do("cast", by="Ana", what=1, rolls=given).log[-1]


def test_a_castings_target_and_defence_are_mended(ana):
    table = table_of(ana, foes="Guard 45 (Leather 2)\nThug 45 (Dodge 45)")
    rolls = "shaping.31,dodge-0.40"
    table.do("cast", by="Ana", at="Thug", dice=1, rolls=rolls)
    step, told = len(table.log) - 1, table.board["told"]
    assert table.do("mend", "ok", step=step).board["told"] == told
    assert (table["Guard"].hp, table["Thug"].hp) == (10, 10)
    table.do("mend", "ok", step=step, **{"response Thug": "RESIST"})
    lost = table["Thug"].lost
    assert (lost >= 2, table["Thug"].reacted) == (True, False)
    table.do("mend", "ok", step=step, at="Guard", **{"dodge-0": 90})
    assert (table["Guard"].hp, table["Thug"].hp, state(ana)["pp"]) == (12 - lost, 10, 11)


@pytest.mark.parametrize(("maker", "active"), [(20, 0), (50, 2), (90, 0)])
def test_a_dispel_must_beat_the_maker(ana, maker, active):
    table = table_of(ana, foes=WITCH).do("next")
    skin = "[Ward·Earth/Stone; I1, D1]"
    table.do("cast", by="Witch", what="improvised", shorthand=skin, overruled=1, rolls="shaping.40")
    table.do("next").do("cast", by="Ana", what="dispel", rolls=f"shaping.31,maker.{maker}")
    witch = table["Witch"]
    assert (witch.active_total, witch.present_ward, state(ana)["pp"]) == (active, active, 11)


def duel(line):
    """It is Mage's turn, and a Guard comes next."""
    table = Table().do("add", way="lines", lines=line, lines_side="The party")
    table.do("add", way="lines", lines="Guard 45 (Spear 1D8, HP 30)")
    return table.do("begin", **{"one Mage": 20, "one Guard": 10})


def order(table):
    return [(each.name, each.is_up) for each in table.fight.fighters]


SUMMONER = "Mage 80 (Shaping 80, PP 20, Summon Golem [Conjure·Earth; I3, D1])"
GOLEM = "Mage's summon"


def test_a_summon_joins_with_the_authors_figures_and_follows_its_shaper():
    table = duel(SUMMONER).do("cast", by="Mage", rolls="shaping.30")
    golem = table[GOLEM]
    assert (golem.hp, golem.ap, golem.dodge, golem.party) == (10, 4, 55, True)
    assert table.do("next").board["turn"] == GOLEM
    blow = {"weapon": "Strike", "reaction": "No defence", "attack": 55, "damage": 8}
    assert table.do("attack", by=GOLEM, at="Guard", **blow).row("Guard")[0] == 22
    table.do("initiative", who="Mage", total=1).do("next").do("next")
    assert order(table) == [("Guard", True), ("Mage", True), (GOLEM, True)]
    assert not table.do("next").attempt("cast", by="Mage", rolls="shaping.30")
    assert "has a summon" in table.reply["dialog"]["problem"]


@pytest.mark.parametrize(
    ("dialog", "values"),
    [
        ("fighter", {"who": GOLEM, "amount": 10}),
        ("dismiss", {"who": "Mage", "name": "Summon Golem (rolled 30)"}),
        ("dismiss", {"who": GOLEM, "name": "Summon Golem (rolled 30)"}),
        ("end", {}),
    ],
)
def test_a_summon_and_its_spell_end_together(dialog, values):
    table = duel(SUMMONER).do("cast", by="Mage", rolls="shaping.30")
    assert table["Mage"].active_total == 4
    table.do(dialog, **values)
    assert (table[GOLEM].dead, table["Mage"].active_total) == (True, 0)


def test_a_mount_is_bigger_and_a_wall_or_a_failure_brings_no_one():
    mount = duel(SUMMONER.replace("D1", "D1, Reach 1")).do("cast", by="Mage", rolls="shaping.30")
    assert (mount[GOLEM].hp, mount[GOLEM].main_hand.size.label) == (15, "Heavy")
    assert len(order(mount.mend("casts", shaping=90))) == 2
    assert len(order(duel(SUMMONER).do("cast", by="Mage", summons="", rolls="shaping.30"))) == 2


@pytest.mark.parametrize(("dodge", "hp"), [(20, 23), (29, 30)])
def test_a_trigger_fires_once_against_its_stored_roll(dodge, hp):
    table = duel(
        "Mage 80 (Shaping 80, PP 20, Trigger, Trap [Unmake·Fire; I2, R1, Trigger, wait 1])"
    )
    table.do("cast", by="Mage", rolls="shaping.25").do("next")
    assert (table["Mage"].pp, table["Mage"].active_total, table["Guard"].hp) == (15, 5, 30)
    actions = table.ask("fighter", who="Mage")["dialog"]["actions"]
    [values] = (each["values"] for each in actions if each["label"] == "Trap fires")
    table.do("fire", **values, rolls=f"dodge-0.{dodge},damage.7")
    assert (table["Mage"].pp, table["Mage"].active_total, table["Guard"].hp) == (15, 0, hp)
    assert not table.attempt("fire", **values)


def test_a_dispel_ends_a_worn_item_on_its_card(ana):
    inputs = {"kind": "continuous", "technique": "ward", "form": "earth", "intensity": "1"}
    ana["held"] = [amulet := saved("Amulet", "enchantment", inputs)]
    table = table_of(ana, foes="Witch 100 (Shaping 100, PP 20)").do("cast", by="Ana", what=2)
    assert table.do("next")["Ana"].present_ward == 2
    dispel = {"by": "Witch", "what": "dispel"}
    assert table.control("against", "cast", **dispel)["placeholder"] == "50"
    assert table.do("cast", **dispel, rolls="shaping.30,maker.40")["Ana"].present_ward == 2
    table.mend("tries a Dispel", maker=51)
    assert (table["Ana"].present_ward, table["Ana"].most_pp, table["Witch"].pp) == (0, 14, 14)
    assert state(amulet) == {"dispelled": 1}
    table.do("end", cards="")
    assert state(amulet) == {"dispelled": 0}


def test_a_dispel_takes_a_potions_charge(ana):
    potion = potion_by(saved("Bo", "character", SHAPER), ana)
    table = table_of(ana, foes="Witch 100 (Shaping 100, PP 20)").do("next")
    table.do("cast", by="Witch", what="dispel", rolls="shaping.30,maker.90")
    assert state(potion)["charges"] == 0


def test_a_countered_spell_is_mended_and_keeps_its_counter(ana):
    table = table_of(ana, foes=WITCH)
    table.do("cast", by="Ana", countered_by="Witch", rolls="shaping.30,counter.20,damage.4")
    assert table.control("counter", "mend", **table.steps()[0]["values"])["value"] == "20"
    table.mend("Ana casts", shaping=35)
    assert (table["Witch"].hp, table["Witch"].pp) == (6, 7)
    assert (table.mend("Ana casts", counter=50)["Witch"].hp, table["Witch"].pp) == (10, 7)
    assert "10 PP, not 10 HP and 7 PP" in table.mend("Ana casts", shaping=90).reply["told"]


def test_each_who_fails_against_a_spell_is_offered_their_hero_point():
    table = duel("Mage 60 (Shaping 60, Blast [Unmake·Fire; I1, R1, Reach 1])")
    table.do("add", way="lines", lines="2 Heroes 40 (Hero Points 2)", initiative=1)
    one, two = (each.name for each in table.fight.fighters[2:])
    rolls = "shaping.40,dodge-0.90,damage.4,dodge-1.90"
    table.do("cast", by="Mage", among=f"{one}\n{two}", rolls=rolls)
    assert [each["values"] for each in table.board["offers"]] == [{"who": one}, {"who": two}]
    table.do("reroll", who=two, rolls="dodge-1.1")
    assert [(table[it].lost, table[it].hero_points) for it in (one, two)] == [(4, 2), (0, 1)]
    assert [each["values"] for each in table.board["offers"]] == [{"who": one}]
    table.mend("Mage casts Blast on", **{"dodge-1": 95})
    assert table[two].lost == 4


def trapper(dials="R1"):
    trap = f"Trap [Unmake·Fire; I2, {dials}, Trigger, wait 1]"
    table = duel(f"Mage 100 (Shaping 100, PP 30, Trigger, {trap})")
    return table.do("add", way="lines", lines="3 Orcs 45 (HP 30)", initiative=1)


def firing(table, place=0):
    actions = table.ask("fighter", who="Mage")["dialog"]["actions"]
    return [each["values"] for each in actions if each["label"] == "Trap fires"][place]


def test_a_trigger_is_locked_on_its_own_target():
    table = trapper().do("cast", by="Mage", at="Guard", rolls="shaping.45")
    table.do("cast", by="Mage", at="Orc 1", rolls="shaping.45", overruled=1)
    assert table.control("at", "fire", **firing(table))["value"] == "Guard"
    assert not table.attempt("fire", **firing(table), at="Orc 1")
    assert "target is locked, and Trap waits on Guard." in table.reply["dialog"]["problem"]
    table.do("fire", **firing(table), at="Orc 1", overruled=1)
    assert table.board["told"].startswith("Overruled: a Trigger's target is locked")


@pytest.mark.parametrize(
    ("dials", "is_free"), [("R1, Reach 2", False), ("R1, Reach 1, area", True)]
)
def test_a_trigger_on_several_keeps_them_but_an_area_catches_anyone(dials, is_free):
    table = trapper(dials).do("cast", by="Mage", among="Orc 1\nOrc 2\nOrc 3", rolls="shaping.45")
    assert table.attempt("fire", **firing(table), among="Guard") == is_free
    assert is_free or table.attempt("fire", **firing(table))


@pytest.mark.parametrize(("mend", "hp"), [({"at": "Orc 2"}, (30, 23)), ({"shaping": 31}, (23, 30))])
def test_a_firing_follows_its_mended_casting(mend, hp):
    table = trapper().do("cast", by="Mage", at="Guard", rolls="shaping.45")
    table.do("fire", **firing(table), rolls="dodge-0.90,damage.7").mend("casts Trap", **mend)
    assert (table["Guard"].hp, table["Orc 2"].hp) == hp
    assert "Dodge: 90" in table.board["told"]
    assert "rules" not in table.reply["told"]


def test_a_dismissal_follows_its_mended_casting():
    table = trapper().do("cast", by="Mage", at="Guard", rolls="shaping.45")
    table.do("dismiss", who="Mage", name=firing(table)["name"]).mend("casts Trap", shaping=31)
    assert table["Mage"].ongoing == ()


def test_the_active_total_leaves_out_a_concentration_that_the_casting_breaks():
    hold = "Hold [Ward·Earth; I2, D1; 4 AP; concentration]"
    table = duel(f"Mage 80 (Shaping 80, PP 20, INT 5, {hold})")
    for _ in range(2):
        table.do("cast", by="Mage", rolls="shaping.30")
        assert "Active total 3 of INT 5." in table.board["told"]
        assert table.do("next").do("next")["Mage"].active_total == 3


def test_worn_items_leave_no_fewer_than_0_pp(ana):
    inputs = {"kind": "continuous", "technique": "ward", "form": "earth", "intensity": "4"}
    ana["held"] = [saved(name, "enchantment", inputs) for name in ("Amulet", "Mantle")]
    table = table_of(ana).do("cast", by="Ana", what=2).do("cast", by="Ana", what=2, overruled=1)
    assert sum(each.committed for each in table["Ana"].ongoing) > table["Ana"].max_pp
    assert "which leaves at most 0." in table.board["told"]


def test_a_prone_defender_is_told_of_their_die():
    table = duel(WITCH.replace("Witch 60 (", "Mage 60 (Longbow, "))
    table.do("conditions", who="Guard", held="prone")
    remarks = table.ask("cast", by="Mage")["dialog"]["remarks"]
    assert ["Guard's Dodge counts -1P for lying prone.", "rulings/#prone-defence"] in remarks
    dodge = table.control("reaction", "attack", by="Mage", at="Guard", weapon="Longbow")["options"][
        0
    ]
    assert dodge[1] == "Dodge 35% at -2P"
    assert dodge[2].startswith("prone -1P, ranged attack -1P, hurt")

"""Magic on the character sheet."""

import pytest

from tests.support.campaign import SHAPER, Page, ask, change, potion_by, renewed, saved, state
from tests.support.sheet import Sheet, told


@pytest.fixture
def sheet():
    """Shaping 55%, so Safe Magnitude 3. HP 12, PP 14, INT 15."""
    return Sheet(SHAPER)


def most_pp(sheet):
    figures = renewed(sheet.card)
    [full] = (each["high"] for each in figures["trackers"] if each["name"] == "pp")
    return figures.get("most_pp", full)


def test_only_magic_gives_a_magic_section():
    assert "Magic" not in [each["title"] for each in Sheet().view["sections"]]


def test_a_favourite_is_cast_with_one_dialog_that_needs_no_choice(sheet):
    tile = sheet.tile("Magic", "Wither")
    assert (tile["value"], tile["detail"]) == ("55%", "3 PP, 2D6 damage")
    done = sheet.tap(tile["action"], rolls={"shaping": 31, "damage": 8})
    assert (done["headline"], sheet.state["pp"], sheet.state["hp"]) == (
        "Success: 31, 8 damage",
        11,
        12,
    )
    assert "Dodge or a shield, at -1P, against 31 on 55%" in told(done)


def test_a_favourite_is_added_from_menus_and_removed(sheet):
    flying = {"cell": "Alter·Flesh", "effect": "Move twice as far", "duration": 2}
    sheet.do("favourite", name="Hare's Legs", **flying)
    assert sheet.tile("Magic", "Hare's Legs")["detail"] == "-2P, 5 PP, Move twice as far"
    assert "You have a favourite" in sheet.refusal("favourite", name="wither")
    assert "over the Veteran's ritual maximum" in sheet.refusal("favourite", range=5, reach=2)
    sheet.do("forget", spell="Hare's Legs")
    assert sheet.card["inputs"]["spells"] == SHAPER["spells"]


@pytest.mark.parametrize("words", ["I5", "one-use", "3D6 damage", "x" * 101, "D4 of it"])
def test_own_words_cannot_change_the_spell(sheet, words):
    effect = "Something else. Minor: what a tool could do"
    assert sheet.refusal("favourite", effect=effect, words=words)


def test_overreach_fails_into_backlash_and_a_hero_point_comes_first(sheet):
    big = {"effect": "3D6 damage", "rolls": {"shaping": 70, "backlash": 1}}
    sheet.do("cast", **big)
    assert (sheet.state["pp"], sheet.state["hp"]) == (12, 8)
    rolls = {"shaping": 70, "shaping-again": 40, "damage": 9}
    sheet.amend("Reroll for a Hero Point", rolls=rolls)
    assert [sheet.state[each] for each in ("pp", "hp", "hero_points")] == [10, 12, 1]


def test_ongoing_magic_counts_against_int_until_dismissed_or_rested_off(sheet):
    for _ in range(5):
        sheet.do("cast", spell="Owl Eyes", rolls={"shaping": 2})
    assert sheet.section("Magic")["aside"] == "Active total 15 of INT 15"
    assert "18, over INT 15" in sheet.refusal("cast", spell="Owl Eyes")
    sheet.tap(sheet.section("Magic")["rows"][-1][1]["action"])
    assert sheet.section("Magic")["aside"] == "Active total 12 of INT 15"
    sheet.do("rest", length=2)
    assert sheet.section("Magic")["aside"] == "Active total 0 of INT 15"


def test_an_indefinite_spell_lowers_what_a_rest_gives_back(sheet):
    sheet.do("cast", shorthand="[Alter·Flesh; I1, D4; gills]", rolls={"shaping": 31})
    sheet.do("rest")
    assert (sheet.state["pp"], most_pp(sheet)) == (9, 9)


def test_concentration_ends_with_a_failed_test_another_action_or_a_fall(sheet):
    for ending in (
        lambda: sheet.do("concentrate", rolls={"persistence": 90}),
        lambda: sheet.do("cast", spell="Wither", rolls={"shaping": 70}),
        lambda: sheet.do("attack", rolls={"attack": 90}),
        lambda: sheet.do("hit", amount=12),
    ):
        sheet.do("cast", shorthand="[Alter·Flesh; I1, D1; concentration]", rolls={"shaping": 31})
        assert "Concentrating" in sheet.view["conditions"]
        ending()
        assert sheet.section("Magic")["aside"] == "Active total 0 of INT 15"


def test_the_last_pp_leave_the_caster_unconscious_until_they_rest(sheet):
    change(sheet.card, pp=-11)
    sheet.do("cast", spell="Wither", rolls={"shaping": 31, "damage": 8})
    assert sheet.view["conditions"] == ["Unconscious on 0 PP"]
    sheet.do("rest", length=2)
    assert (sheet.view["conditions"], sheet.state["pp"]) == ([], 4)


def test_a_potion_heals_its_drinker_and_frees_its_maker(sheet):
    potion = potion_by(sheet.card, change(sheet.card, hp=-5))
    assert (sheet.state["pp"], sheet.section("Magic")["aside"]) == (12, "Active total 2 of INT 15")
    done = sheet.tap(sheet.tile("Magic", "Potion")["action"], rolls={"healing": 3})
    assert (done["others"], state(potion)["charges"]) == ({"Potion": {"charges": -1}}, 0)
    assert (sheet.state["hp"], sheet.state["pp"], most_pp(sheet)) == (10, 12, 14)
    assert "used up" in sheet.refusal("use", item="Potion")


def test_a_friends_healing_works_once_between_full_rests():
    sheet = Sheet(hp=-6)
    for hp, then in ((10, {"length": 2}), (10, {"length": 8}), (12, {})):
        sheet.do("receive", rolls={"healing": 2})
        assert sheet.state["hp"] == hp
        sheet.do("rest", **then)


def test_a_worn_amulet_weighs_commits_pp_and_stops_damage():
    sheet = Sheet()
    inputs = {"kind": "continuous", "technique": "ward", "form": "force", "intensity": "2"}
    load, pp = sheet.section("Gear")["aside"], sheet.state["pp"]
    sheet.card["held"] = [saved("Torc (1 ENC)", "enchantment", inputs)]
    assert int(sheet.section("Gear")["aside"].split()[1]) == int(load.split()[1]) + 1
    sheet.do("use", item="Torc (1 ENC)")
    assert (sheet.state["pp"], sheet.do("hit", amount=5)["by"]) == (pp - 6, {"hp": -1})
    assert Page("attack", target=sheet.card).inputs["ward"] == "4"
    sheet.tap(sheet.section("Magic")["rows"][0][1]["action"])
    assert (sheet.state["pp"], most_pp(sheet)) == (pp - 6, pp)


def test_a_worn_item_comes_off_each_time_that_it_changes_hands():
    sheet = Sheet()
    inputs = {"kind": "continuous", "technique": "ward", "form": "force", "intensity": "2"}
    torc, pp = saved("Torc (1 ENC)", "enchantment", inputs), sheet.state["pp"]
    for _ in range(2):
        sheet.card["held"] = [torc]
        sheet.do("use", item=torc["id"])
        assert renewed(sheet.card)["most_pp"] == pp - 6
        sheet.card["held"] = []
        assert renewed(sheet.card)["most_pp"] == pp
        assert sheet.do("hit", amount=5)["by"] == {"hp": -3}
    ids = [each["id"] for each in sheet.card["history"]]
    assert len(set(ids)) == len(ids)


@pytest.mark.parametrize("wearer", ["Grum", "Grum (Sam)"])
def test_a_worn_item_stays_on_when_it_is_renamed(wearer):
    sheet = Sheet()
    inputs = {"kind": "continuous", "technique": "ward", "form": "force", "intensity": "2"}
    torc, pp = saved("Torc (1 ENC)", "enchantment", inputs), sheet.state["pp"]
    sheet.card |= {"name": wearer, "held": [torc]}
    sheet.do("use", item=torc["id"])
    for name in ("Torc (1 ENC)", "Torc", "Collar"):
        torc["name"] = name
        assert (renewed(sheet.card)["most_pp"], sheet.state["pp"]) == (pp - 6, pp - 6)
        assert sheet.do("hit", amount=5)["by"] == {"hp": -1}
        rows = sheet.section("Magic")["rows"]
        assert [(row[0]["label"], row[-1]["value"]) for row in rows] == [(name, "Take off")]
    sheet.tap(rows[0][1]["action"])
    assert renewed(sheet.card).get("most_pp", pp) == pp
    assert not any(value for key, value in sheet.state.items() if "Torc" in key)
    # A mend asks both entries again, and the first then has the new name in it.
    sheet.card["history"] = []
    sheet.do("use", item=torc["id"])
    sheet.tap(rows[0][1]["action"])
    assert (most_pp(sheet), sheet.state["pp"]) == (pp, pp - 6)


def test_of_two_items_with_one_name_only_the_one_put_on_is_worn():
    sheet = Sheet()
    inputs = {"kind": "continuous", "technique": "ward", "form": "force", "intensity": "1"}
    worn, spare = (saved(id, "enchantment", inputs) | {"name": "Ring"} for id in "ab")
    sheet.card["held"], pp = [worn, spare], sheet.state["pp"]
    sheet.do("use", item="a")
    assert [row[-1]["value"] for row in sheet.section("Magic")["rows"]] == ["", "Take off"]
    sheet.card["held"] = [spare]
    assert renewed(sheet.card)["most_pp"] == pp


@pytest.mark.parametrize(
    ("ward", "blow", "fire", "bare_fire"), [("physical", 1, 3, 5), ("elemental", 3, 1, 1)]
)
def test_a_ward_stops_only_its_own_kind_of_harm(ward, blow, fire, bare_fire):
    sheet = Sheet()
    sheet.do("receive", boon=f"4 AP vs {ward} harm")
    kinds = ({}, {"elemental": 1}, {"elemental": 1, "kind": "No armour"})
    lost = [-sheet.ask("hit", "ok", amount=5, **each)["done"]["by"]["hp"] for each in kinds]
    assert lost == [blow, fire, bare_fire]


def test_an_emptied_reserve_leaves_the_conditions_and_the_active_total(sheet):
    sheet.do("cast", cell="Alter·Flesh", effect="3-point vitality reserve", rolls={"shaping": 31})
    assert sheet.section("Magic")["aside"] == "Active total 2 of INT 15"
    sheet.do("hit", amount=4)
    assert sheet.section("Magic")["aside"] == "Active total 0 of INT 15"
    assert (sheet.view["conditions"], sheet.state["hp"]) == ([], 11)


def test_a_blinded_caster_needs_another_sense_to_aim(sheet):
    sheet.do("conditions", held="Blinded")
    assert "a target that can be seen" in sheet.refusal("cast", spell="Wither")
    sheet.do("cast", spell="Wither", senses=1, rolls={"shaping": 31, "damage": 8})
    assert sheet.state["pp"] == 11


def test_dice_typed_for_another_spell_are_set_aside(sheet):
    done = sheet.ask("cast", "ok", spell="Wither", rolls={"*00000,shaping": 100})["done"]
    assert not done["headline"].startswith("Fumble")


@pytest.mark.parametrize("spent", [0, 6])
@pytest.mark.parametrize("ending", ["stepper", "deletion"])
def test_only_a_makers_maximum_returns(sheet, ending, spent):
    potion = potion_by(change(sheet.card, pp=-spent), Sheet().card)
    assert (sheet.state["pp"], most_pp(sheet)) == (12 - spent, 12)
    if ending == "stepper":
        change(potion, charges=-1)
    else:
        del sheet.card["made"]
    assert most_pp(sheet) == 14
    assert sheet.state["pp"] == 12 - spent


def test_a_maker_who_rested_on_a_device_without_the_item_comes_down_to_their_maximum(sheet):
    potion = potion_by(sheet.card, Sheet().card)
    renewed(change(sheet.card, pp=2))
    change(potion, charges=-1)
    assert (sheet.state["pp"], most_pp(sheet)) == (12, 14)


@pytest.mark.parametrize(
    ("action", "values", "rolls", "pp", "hp", "words"),
    [
        ("sense", {}, {"shaping": 31}, 13, 12, "and its Form"),
        ("sense", {}, {"shaping": 100}, 13, 12, "something false"),
        ("dispel", {"magnitude": 2}, {"shaping": 31}, 11, 12, "20% if nobody knows it"),
        ("dispel", {"magnitude": 2}, {"shaping": 70}, 13, 12, "a Failure"),
        ("dispel", {"magnitude": 3}, {"shaping": 70, "backlash": 1}, 12, 8, "at -1P"),
        ("dispel", {"magnitude": 5}, {"shaping": 2}, 11, 12, "6-hour ritual"),
        ("counter", {"magnitude": 4}, {"counter": 2}, 10, 12, "if it beats the casting roll"),
        ("counter", {"magnitude": 4}, {"counter": 70}, 10, 12, "gets through"),
        ("counter", {"magnitude": 4}, {"counter": 100, "backlash": 2}, 6, 12, "4 more PP"),
    ],
)
def test_sense_magic_dispel_and_counter_are_paid_for(action, values, rolls, pp, hp, words):
    sheet = Sheet(SHAPER | {"talents": "Counter"})
    assert words in told(sheet.do(action, rolls=rolls, **values))
    assert (sheet.state["pp"], sheet.state["hp"]) == (pp, hp)


def test_counter_needs_its_talent_and_dispel_has_a_limit(sheet):
    def labels(sheet):
        return [row[0]["label"] for row in sheet.section("Magic")["rows"][2:]]

    assert labels(sheet) == ["Sense Magic", "Dispel"]
    assert labels(Sheet(SHAPER | {"talents": "Counter"})) == ["Sense Magic", "Dispel", "Counter"]
    assert "takes the Talent" in sheet.refusal("counter", magnitude=2)
    assert "over the Veteran's ritual maximum" in sheet.refusal("dispel", magnitude=6)


@pytest.mark.parametrize(
    ("effect", "hp", "is_mine"),
    [
        ("2D4 healing", -9, True),
        ("2D4 healing", 0, False),
        ("Move twice as far", 0, True),
        ("Blind someone, or shut off one other sense", -9, False),
    ],
)
def test_a_spell_starts_on_its_likeliest_subject(effect, hp, is_mine):
    dialog = Sheet(SHAPER, hp=hp).ask("cast", cell="Alter·Flesh", effect=effect)["dialog"]
    assert [it["value"] == "Me" for it in dialog["controls"] if it["name"] == "on"] == [is_mine]


def test_a_maker_saved_in_format_2_keeps_the_pp_that_they_had(sheet):
    sheet.card["history"] = [{"id": "was-pp", "at": 0, "source": "", "by": {}, "was": {"pp": 9}}]
    sheet.card["made"] = [potion_by(Sheet(SHAPER).card, Sheet().card)]
    sheet.card["history"] = ask("card", card=sheet.card)["entries"]
    assert (most_pp(sheet), sheet.state["pp"], len(sheet.card["history"])) == (12, 9, 2)


def cast_on_me(sheet, effect, **dials):
    built = {"cell": "Alter·Flesh", "effect": effect, "on": "Me", **dials}
    return sheet.do("cast", **built, rolls={"shaping": 11})


def is_active(sheet):
    return sheet.section("Magic")["aside"] != "Active total 0 of INT 15"


@pytest.mark.parametrize(("duration", "hours", "rests"), [(2, 2, 4), (3, 24, 7), (3, 100, 2)])
def test_rests_add_up_to_a_spells_duration(sheet, duration, hours, rests):
    for _ in range(2):
        cast_on_me(sheet, "Move 3 m further", duration=duration)
        for _ in range(rests - 1):
            assert "runs out" not in told(sheet.do("rest", length=hours))
            assert is_active(sheet)
        assert "left at most" in sheet.tile("Magic", "Move 3 m further")["detail"]
        last = sheet.do("rest", length=hours)
        assert "Move 3 m further runs out." in told(last)
        assert last["headline"].endswith("1 spell ended")
        assert not is_active(sheet)


def test_a_dismissed_spells_hours_do_not_count_against_its_twin(sheet):
    cast_on_me(sheet, "Move 3 m further", duration=2)
    sheet.do("rest", length=6)
    sheet.tap(sheet.section("Magic")["rows"][-1][-1]["action"])
    cast_on_me(sheet, "Move 3 m further", duration=2)
    sheet.do("rest", length=6)
    assert "2 hours left" in sheet.tile("Magic", "Move 3 m further")["detail"]


def test_a_reserve_shows_what_is_left_of_it(sheet):
    cast_on_me(sheet, "6-point vitality reserve")
    sheet.do("hit", amount=4, kind="No armour")
    assert "2 of 6 points left" in sheet.tile("Magic", "Vitality reserve")["detail"]


@pytest.mark.parametrize(
    ("effects", "fatigued", "metres"),
    [
        (["Move 3 m further"], 0, 18),
        (["Move half as far again", "Move 3 m further"], 0, 23),
        # 15 × 1½ × ¾ is 16.875.
        (["Move half as far again"], 1, 17),
    ],
)
def test_the_best_change_of_speed_comes_before_fatigue(effects, fatigued, metres):
    sheet = Sheet(SHAPER, fatigued=fatigued)
    for effect in effects:
        cast_on_me(sheet, effect)
    assert sheet.tile("Traits", "Movement")["value"] == f"{metres} m"


def test_a_spell_lifts_one_step_of_fatigue():
    sheet = Sheet(SHAPER, exhausted=1)
    cast_on_me(sheet, "Lift one step of Fatigue")
    assert sheet.view["conditions"] == ["Fatigued"]


def test_with_real_dice_the_cost_and_the_risk_stand_above_the_pad(sheet):
    built = {"cell": "Alter·Flesh", "effect": "Move twice as far", "duration": 2}
    dialog = sheet.ask("cast", real_dice=True, **built)["dialog"]
    assert "for 5 PP" in dialog["controls"][-1]["value"].partition("data-")[0]
    assert "for 5 PP" not in str(dialog["remarks"])


def test_a_spell_is_known_by_the_players_own_words(sheet):
    effect = "Something else. Minor: what a tool could do"
    done = cast_on_me(sheet, effect, words="Grip (like) a gecko", duration=1)
    assert done["source"] == "Cast Grip like a gecko"
    assert "in effect" in sheet.tile("Magic", "Grip like a gecko")["detail"]


def test_a_trigger_is_fired_from_the_sheet_of_someone_who_has_fallen():
    spells = "Second Wind [Alter·Flesh; I2, Trigger]"
    sheet = Sheet(SHAPER | {"spells": spells, "talents": "Trigger", "earned_ip": "30"})
    sheet.do("cast", spell="Second Wind", on="Me", rolls={"shaping": 11})
    assert sheet.section("Magic")["rows"][-1][0]["detail"].startswith("2D4 healing; Magnitude")
    sheet.do("hit", amount=20)
    pp = sheet.state["pp"]
    sheet.tap(sheet.view["offers"][-1], rolls={"healing": 5})
    assert (sheet.state["hp"], sheet.state["pp"], is_active(sheet)) == (5, pp, False)

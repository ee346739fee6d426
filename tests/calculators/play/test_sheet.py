"""The sheet's numbers, against values worked out by hand from the rules."""

import random

import pytest

from calculators.crux.character.presets import PRESETS
from tests.support.campaign import change
from tests.support.sheet import ORC, Sheet, told

KIT = "gear:Healing Kit uses"
REROLL = "Reroll for a Hero Point"
ARCHER = PRESETS["Epic Elf"]


@pytest.mark.parametrize(
    ("changes", "skill", "shown"),
    [
        ({}, "Perception", "Perception 44%."),
        ({"wounded": 1, "fatigued": 1}, "Perception", "44% at -2P (Wounded -1P, Fatigued -1P)"),
        ({"gear:Anvil (26 ENC)": 1}, "Athletics", "59% at -1P (Overloaded -1P)"),
        ({"gear:Anvil (25 ENC)": 1}, "Athletics", "Athletics 59%."),
        ({"gear:Anvil (26 ENC)": 1}, "Perception", "Perception 44%."),
    ],
)
def test_a_skill_counts_and_names_what_bears_on_it(changes, skill, shown):
    sheet = Sheet(**changes)
    assert shown in told(sheet.tap(sheet.tile("Skills", skill)["action"]))


def test_a_talent_has_a_tile_and_drops_a_penalty_die_but_gives_no_bonus():
    sheet = Sheet(ARCHER)
    action = sheet.tile("Skills", "Natural Lore: forest")["action"]
    assert "76% at -1P (situation -2P, Terrain Expertise (forest) +1B)" in told(
        sheet.tap(action, dice=-2)
    )
    assert told(sheet.tap(action)) == "Natural Lore 76%."


def test_a_failure_offers_one_reroll_for_a_hero_point():
    sheet = Sheet()
    assert sheet.do("skill", skill="Perception", rolls="skill.45")["headline"] == "Failure: 45"
    done = sheet.amend(REROLL, rolls="skill.45,skill-again.90")
    assert (done["headline"], sheet.state["hero_points"]) == ("Failure: 90", 1)
    assert sheet.reply["amendments"] == []
    # The first roll turns out to have been 44, so no point was needed.
    assert sheet.do("skill", skill="Perception", reroll="skill", rolls="skill.44")["by"] == {}
    for other, roll in ((Sheet(), 44), (Sheet(hero_points=-2), 45)):
        other.do("skill", skill="Perception", rolls=f"skill.{roll}")
        assert other.reply["amendments"] == []


def test_real_dice_are_asked_for_and_the_sites_can_be_mended():
    sheet = Sheet()
    asked = sheet.ask("attack", "", real_dice=True, weapon="Great Axe")
    assert (asked["done"], asked["dialog"]["settled"]) == (None, False)
    typed = sheet.ask("attack", real_dice=True, weapon="Great Axe", rolls="attack.30,damage.11")
    assert (typed["done"], typed["dialog"]["settled"]) == (None, True)
    assert "cannot roll 23" in sheet.refusal("attack", rolls="attack.30,damage.23")
    for seed in range(20):
        first = sheet.ask("attack", "", seed=seed)
        assert (
            sheet.ask("attack", "ok", seed=99, **first["again"]["values"])["done"] == first["done"]
        )


@pytest.mark.parametrize(
    ("values", "headline"),
    [
        ({"rolls": "attack.60"}, "Failure: 60"),
        ({"rolls": "attack.59,damage.11"}, "Success: 59 · 11 damage"),
        ({"rolls": "attack.05,damage.3"}, "Critical: 05 · 22 damage, past armour"),
        ({"rolls": "attack.30,damage.28", "manner": "Charge"}, "Success: 30 · 28 damage"),
    ],
)
def test_an_attack_rolls_its_damage(values, headline):
    assert Sheet().do("attack", weapon="Great Axe", **values)["headline"] == headline


def test_a_flex_weapon_is_in_two_hands_unless_there_is_a_shield():
    for weapons, damage in (("Mace", "1D8+1D6+2"), ("Mace, Small Shield", "1D8+1D6")):
        assert Sheet(ORC | {"weapons": weapons}).section("Fight")["rows"][0][1]["value"] == damage


def test_conditions_that_the_rules_define_have_their_effect():
    sheet = Sheet()
    sheet.do("conditions", held="Grappled", notes="Soaked")
    assert sheet.tile("Skills", "Perception")["detail"] == "-1P"
    assert "only a Light" in sheet.refusal("attack", weapon="Great Axe")
    sheet.do("conditions", held="Asleep")
    assert (sheet.view["conditions"], sheet.tile("Fight", "Dodge")["value"]) == (
        ["Soaked", "Asleep"],
        "42%",
    )
    assert "cannot Dodge" in sheet.refusal("defend")
    sheet.do("hit", amount=3)
    assert sheet.view["conditions"] == ["Soaked"]


def test_a_shot_uses_an_arrow_hit_or_miss():
    sheet = Sheet(ARCHER, gear={"Arrows": 2, "Bedroll": 1})
    for roll in (10, 99):
        sheet.do("attack", weapon="Shortbow", rolls=f"attack.{roll}")
    assert sheet.state["gear:Arrows"] == 0
    assert "no Arrows" in sheet.refusal("attack", weapon="Shortbow")
    assert Sheet(ARCHER).do("attack", weapon="Shortbow")["by"] == {}


def test_reactions_count_wounds_a_load_and_what_they_meet():
    sheet = Sheet(wounded=1, gear={"Anvil (30 ENC)": 1})
    assert sheet.tile("Fight", "Dodge")["detail"] == "-2P"
    assert "Dodge 42% at -1P" in told(Sheet().do("defend", against="missile"))
    assert "only a shield" in Sheet().refusal("defend", item="Great Axe", against="missile")
    assert "up to Heavy" in told(Sheet().do("defend", item="Great Axe", rolls="defence.20"))


@pytest.mark.parametrize(
    ("values", "by"),
    [
        ({"amount": 2}, {}),
        ({"amount": 8}, {"hp": -6}),
        ({"amount": 9}, {"hp": -7, "wounded": 1, "bleeding": 1}),
        ({"amount": 6, "kind": "A Critical"}, {"hp": -6}),
        ({"amount": 9, "parried": 1}, {"hp": -2}),
        ({"amount": "2D6", "kind": "No armour", "rolls": "amount.5"}, {"hp": -5}),
    ],
)
def test_a_hit_goes_through_armour(values, by):
    assert Sheet().do("hit", **values)["by"] == by


def test_a_hit_keeps_its_whole_damage_and_the_armour_of_its_day():
    sheet = Sheet(hp=-10)
    assert sheet.do("hit", amount=30)["by"]["hp"] == -28
    mended = Sheet(ORC | {"armour": "platemail"}).do("hit", **sheet.reply["again"]["values"])
    assert mended["by"]["hp"] == -28


@pytest.mark.parametrize(
    "text", ["3 torches, longsword", "rope, idol (2 ENC), axe", "a; b", "axe, 2 darts"]
)
def test_a_list_of_gear_is_not_taken_for_one_thing(text):
    assert "one thing at a time" in Sheet().refusal("buy", what=text)


def test_a_hero_point_cancels_a_major_wound_but_not_its_damage():
    sheet = Sheet()
    sheet.do("hit", amount=9)
    assert sheet.amend("Hero Point: no Major Wound")["by"] == {"hp": -7, "hero_points": -1}


def rounds_to_die(sheet):
    return next(n for n in range(1, 30) if sheet.do("round") and sheet.state["dead"])


def test_death_comes_at_the_end_of_the_third_round_after_dropping():
    struck_down, bleeding = Sheet(), Sheet()
    struck_down.do("hit", amount=30)
    assert rounds_to_die(struck_down) == 1 + 3
    bleeding.do("hit", amount=14)
    assert rounds_to_die(bleeding) == 2 + 3


def test_avoiding_death_wakes_on_one_hp_and_still_wounded():
    sheet = Sheet()
    sheet.do("hit", amount=30)
    sheet.tap(sheet.view["offers"][-1])
    assert sheet.view["conditions"] == ["Stable", "Wounded", "Unconscious"]
    sheet.tap(sheet.view["offers"][0])
    assert [sheet.state[each] for each in ("hp", "hero_points", "wounded")] == [1, 1, 1]
    assert sheet.view["offers"] == []


def test_a_major_wound_needs_stabilising_then_surgery_then_rest():
    sheet = Sheet()
    sheet.do("hit", amount=14)
    assert "stabilised first" in sheet.refusal("rest")
    assert sheet.do("treat")["by"] == {"bleeding": -1}
    assert sheet.do("rest", length=240)["by"] == {}
    assert sheet.do("treat", works="Failed")["by"] == {}
    assert sheet.do("treat")["by"] == {"hp": 1, "treated": 1}
    assert "Surgery has been done" in sheet.refusal("treat")
    # CON 13 gives 3 HP a day, and Wounded ends above 7.
    assert sheet.do("rest", length="other", days=1, hours=23)["by"] == {"hp": 3}
    assert sheet.do("rest", length=24)["by"] == {"hp": 3, "wounded": -1, "treated": -1}


def test_a_field_surgeon_ends_wounded_at_once():
    assert Sheet(hp=-10, wounded=1).do("treat", talent=1)["by"] == {"hp": 1, "wounded": -1}


def test_treatment_is_once_between_full_rests_even_if_it_fails():
    sheet = Sheet(hp=-6)
    sheet.do("treat", works="Failed")
    assert "since the last full rest" in sheet.refusal("treat")
    assert sheet.do("treat", talent=1, rolls="hp.1")["by"]["hp"] == 1 + 2
    sheet.do("rest", length="other", hours=7)
    assert "since the last full rest" in sheet.refusal("treat", talent=1)
    sheet.do("rest")
    assert sheet.do("treat", rolls="hp.2")["by"]["hp"] == 2


def test_a_healing_kit_has_five_uses():
    sheet = Sheet(gear={"Healing Kit": 1})
    assert ["no kit" in told(sheet.do("treat")) for _ in range(6)] == [False] * 5 + [True]
    assert (sheet.state[KIT], sheet.state["hp"]) == (0, 14)


@pytest.mark.parametrize(
    ("had", "here", "there", "left"), [(6, 1, 1, 4), (6, 2, 2, 2), (5, 4, 3, 0)]
)
def test_a_kits_uses_on_two_devices_add_up_and_the_next_kit_is_whole(had, here, there, left):
    sheet, other = Sheet(coins=250, **{KIT: had}), Sheet(**{KIT: had})
    for _ in range(here):
        sheet.do("treat")
    for _ in range(there):
        change(sheet.card, **other.do("treat")["by"])
    assert sheet.state[KIT] == left
    sheet.do("buy", what="healing kit")
    tile = sheet.tile("Gear", "Healing Kit")
    assert (tile["value"], tile["detail"]) == ("×2" * bool(left), f"uses left: {left + 5}")
    assert sheet.tap(tile["action"], way="Use up or lose")["by"] == {KIT: -(left or 5)}


@pytest.mark.parametrize(
    ("share", "shown"), [(3000, ("100 SP", "to sell")), (500, ("−150 SP", "owed"))]
)
def test_goods_that_were_sold_count_against_a_share_that_is_mended(share, shown):
    sheet = Sheet(goods=2000)
    action = sheet.tile("Gear", "Goods")["action"]
    assert "only 200 SP" in sheet.refusal("goods", worth="201", price="1")
    assert sheet.tap(action, price="180")["by"] == {"goods": -2000, "coins": 1800}
    sheet.card["history"][0]["by"] = {"goods": share}
    tile = sheet.tile("Gear", "Goods")
    assert (tile["value"], tile["detail"]) == shown


@pytest.mark.parametrize(("hours", "pp", "tired"), [(1, 0, 1), (5, 6, 1), (7, 9, 0), (8, 10, 0)])
def test_rest_restores_pp_and_clears_fatigue(hours, pp, tired):
    sheet = Sheet(pp=-10, exhausted=1)
    done = sheet.do("rest", length="other", hours=hours)
    assert (sheet.state["pp"], sheet.state["exhausted"]) == (pp, tired)
    assert f"PP 0 to {pp}" in told(done)


def test_fatigue_tests_tire_by_steps():
    sheet, seen = Sheet(), []
    for _ in range(3):
        sheet.do("fatigue-test", rolls="fatigue.80")
        seen += sheet.view["conditions"]
    assert seen == ["Fatigued", "Exhausted", "Fatigued"]


@pytest.mark.parametrize(
    ("values", "by"),
    [
        ({"what": "rope"}, {"coins": -100, "gear:Rope, 10 m": 1}),
        ({"what": "10 m of Rope"}, {"coins": -100, "gear:Rope, 10 m": 1}),
        ({"what": "3 torches"}, {"coins": -12, "gear:Torch": 3}),
        ({"what": "Rope, 10 m"}, {"coins": -100, "gear:Rope, 10 m": 1}),
        ({"what": "Idol, 2 ENC"}, {"gear:Idol (2 ENC)": 1}),
        ({"what": "arrows"}, {"coins": -10, "gear:Arrows": 10}),
        ({"what": "Sling bullets x3"}, {"coins": -2, "gear:Sling bullets": 3}),
        ({"what": "lockpicks", "price": "6 gp, 7.5 SP"}, {"coins": -675, "gear:Lock Picks": 1}),
        ({"what": "lantern", "free": 1}, {"gear:Lantern": 1}),
        ({"what": "Jade idol (2 ENC)"}, {"gear:Jade idol (2 ENC)": 1}),
        ({"goods": "Lodging, average", "count": 2}, {"coins": -20}),
        ({"what": "great axe"}, {"coins": -2000, "gear:Great Axe": 1}),
    ],
)
def test_buying(values, by):
    assert Sheet(coins=5000).do("buy", **values)["by"] == by


def test_nothing_is_bought_without_the_coins():
    assert "costs 10 SP, and you have 9 SP 9 CP" in Sheet(coins=99).refusal("buy", what="rope")
    assert "only 9 SP 9 CP" in Sheet(coins=99).refusal("adjust", number="coins", amount="1 GP")


def test_weapons_and_armour_move_between_gear_and_the_build():
    sheet = Sheet(coins=40_000)
    assert sheet.section("Gear")["aside"] == "Load 7 of 32 ENC"
    sheet.do("buy", what="hatchet")
    sheet.do("buy", what="chainmail")
    assert sheet.card["inputs"]["weapons"] == "Great Axe, Hatchet"
    assert sheet.tile("Fight", "Armour")["value"] == "2 AP"
    sheet.do("item", item="Chainmail")
    assert sheet.tile("Fight", "Armour")["value"] == "5 AP"
    assert sheet.section("Gear")["aside"] == "Load 15 of 32 ENC"
    sheet.do("item", item="Leather", way="Sell", price="250")
    sheet.do("item", item="Great Axe")
    assert (sheet.card["inputs"]["weapons"], sheet.state["coins"]) == ("Hatchet", 12_300)
    assert sheet.section("Gear")["aside"] == "Load 8 of 32 ENC"


def test_the_starting_kit_is_offered_once():
    sheet = Sheet()
    sheet.tap(sheet.section("Gear")["actions"][-1], rolls="coins.140")
    assert (sheet.state["coins"], sheet.state["gear:Trail rations"]) == (1400, 14)
    assert "kit" not in [each["dialog"] for each in sheet.section("Gear")["actions"]]


def test_an_entry_from_elsewhere_has_its_amounts_mended():
    by = '{"hp": -9, "wounded": 1, "coins": 400, "tended": 1}'
    values = {"change-0": 4, "change-1": "", "change-2": "4 SP"}
    assert Sheet().do("mend", by=by, **values)["by"] == {"hp": -4, "coins": 40, "tended": 1}


def test_an_unfinished_character_says_what_it_needs():
    view = Sheet({**ORC, "race": "ogre"}).view
    assert (view["sections"], "Mend the card" in view["warnings"][0][0]) == ([], True)


@pytest.mark.parametrize("name", PRESETS)
def test_any_run_of_taps_leaves_a_sheet_that_shows(name):
    rng, sheet, done = random.Random(name), Sheet(PRESETS[name], coins=90_000), 0
    typed = {"amount": "7", "what": "plate", "price": "3"}
    for seed in range(60):
        view = sheet.view
        part = rng.choice(view["sections"])
        tiles = [*part["grid"], *(tile for row in part["rows"] for tile in row)]
        actions = [*filter(None, (each["action"] for each in tiles)), *part["actions"]]
        action = rng.choice(actions + view["offers"] * 3)
        if sheet.ask(action["dialog"], "ok", seed=seed, **action["values"] | typed)["done"]:
            done += bool(sheet.tap(action, seed=seed, **typed))
    assert done > 20


@pytest.mark.parametrize(("talents", "bonus"), [("", "+1B"), ("Physician", "+2B")])
def test_tending_poison_uses_the_kit_and_counts_a_physician(talents, bonus):
    sheet = Sheet(ORC | {"talents": talents}, gear={"Healing Kit": 1})
    done = sheet.do("treat", who="I tend poison or disease", rolls={"healing": 15})
    assert (done["headline"], done["by"]) == (f"Success: 15 · {bonus} to resist", {KIT: -1})


def test_each_trait_that_has_a_roll_makes_it():
    sheet = Sheet()
    order = sheet.tile("Traits", "Combat Order")
    assert sheet.tap(order["action"], rolls={"initiative": 12})["headline"] == "Initiative 12"
    modifier = sheet.tile("Traits", "Damage Modifier")["action"]
    assert sheet.tap(modifier, rolls={"modifier": 6})["headline"] == "+6 damage"
    assert Sheet(ORC | {"str": "10", "siz": "12"}).tile("Traits", "Damage Modifier")["address"]


@pytest.mark.parametrize(("siz", "price"), [("5", 250), ("6", 500), ("21", 1000)])
def test_armour_is_priced_for_its_wearer(siz, price):
    sheet = Sheet(ORC | {"siz": siz}, coins=20_000)
    assert sheet.do("buy", what="leather")["by"]["coins"] == -10 * price


def test_a_master_craftsmans_armour_is_as_light_when_it_is_put_on_again():
    sheet = Sheet(ORC | {"crafted_armour": "1"})
    before = sheet.section("Gear")["aside"], sheet.tile("Traits", "Combat Order")
    sheet.do("item", item="Leather", way="Take off")
    assert sheet.section("Gear")["aside"] == before[0]
    sheet.tap(sheet.tile("Gear", "Leather")["action"], way="Wear")
    assert (sheet.section("Gear")["aside"], sheet.tile("Traits", "Combat Order")) == before


def test_someone_who_cheated_death_wakes_before_they_rest():
    assert Sheet(hp=-14, wakes=1).do("rest", length=24)["by"] == {"hp": 4, "wakes": -1}


@pytest.mark.parametrize(
    ("typed", "name", "count"),
    [
        ("Arrows (20)", "Arrows", 20),
        ("1,000 arrows", "Arrows", 1000),
        ("Two torches", "Torch", 2),
        ("a dozen candles", "Candle", 12),
        ("7 days of rations", "Trail rations", 7),
        ("two handed idol", "two handed idol", 1),
        ("Idol,2 ENC", "Idol (2 ENC)", 1),
    ],
)
def test_a_count_of_gear_is_read_as_people_write_it(typed, name, count):
    assert Sheet().do("buy", what=typed, free=1)["by"] == {f"gear:{name}": count}


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("Idol (2.5 ENC)", "whole number"),
        ("Idol (1/2 ENC)", "whole number"),
        ("Idol (½ ENC)", "whole number"),
        ("Idol (1000 ENC)", "0 to 999"),
        ("0 torches", "1 to 9,999"),
        ("10000 arrows", "1 to 9,999"),
        ("100 SP", "money"),
    ],
)
def test_gear_that_would_be_misread_is_refused(typed, says):
    assert says in Sheet().refusal("buy", what=typed, free=1)


def test_damage_may_be_typed_with_its_word():
    assert Sheet().do("hit", amount="7 damage")["by"] == {"hp": -5}


@pytest.mark.parametrize("was_wounded", [0, 1])
def test_a_major_wound_from_the_gm_can_be_downgraded_until_it_bleeds(was_wounded):
    sheet, label = Sheet(hp=-7, wounded=1, bleeding=1), "Hero Point: no Major Wound"
    by = {"hp": -7, "bleeding": 1} | ({} if was_wounded else {"wounded": 1})
    sheet.card["last_harm"] = {"id": "", "at": 1, "source": "Fight", "by": {"hp": -1}}
    assert label not in [each["label"] for each in sheet.view["offers"]]
    sheet.card["last_harm"]["by"] = by
    sheet.tap(next(each for each in sheet.view["offers"] if each["label"] == label))
    stands = [sheet.state[name] for name in ("hp", "wounded", "bleeding", "hero_points")]
    assert stands == [7, was_wounded, 0, 1]


@pytest.mark.parametrize("first", ["", "cheat-death", "treat"])
def test_a_major_wound_can_be_downgraded_wherever_it_was_typed_and_once_stable(first):
    sheet, label = Sheet(hp=-9), "Hero Point: no Major Wound"
    by = sheet.do("hit", amount=9)["by"]
    sheet.card["last_harm"] = {"id": "", "at": 2, "source": "", "by": by, "asked": ["hit", {}]}
    if first:
        sheet.do(first)
    sheet.tap(next(each for each in sheet.view["offers"] if each["label"] == label))
    stands = [sheet.state[name] for name in ("hp", "wounded", "bleeding", "hero_points")]
    assert stands == [0, 0, 0, int(first != "cheat-death")]
    assert bool(sheet.state["dying"]) == (not first)
    assert label not in [each["label"] for each in sheet.view["offers"]]


@pytest.mark.parametrize(("roll", "is_named"), [(3, False), (40, True), (90, False)])
def test_a_talents_extra_damage_is_named_only_where_it_is_dealt(roll, is_named):
    sheet = Sheet(ORC | {"talents": "Favoured Weapon (Great Axe)"})
    done = sheet.do("attack", weapon="Great Axe", rolls={"attack": roll})
    assert ("Favoured Weapon: +1 damage" in told(done)) == is_named


def test_overspent_ip_are_not_blamed_on_creation():
    [(text, _)] = Sheet(ORC | {"raises": "CON, STR, DEX"}).view["warnings"][:1]
    assert text.endswith("Take a purchase back, or earn more.")

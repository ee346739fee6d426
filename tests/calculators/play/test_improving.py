"""Spend IP on the sheet."""

import random

import pytest

from calculators import run
from calculators.crux.character.presets import PRESETS
from tests.support.campaign import ask, change, saved
from tests.support.sheet import ORC, Sheet


class Spender(Sheet):
    """The Orc has kept 6 IP. A purchase's entry has its inputs, as the page stores them."""

    def offered(self, kind, **values):
        dialog = self.ask("spend", kind=kind, **values)["dialog"]
        self.reasons = [text for text, _ in dialog["remarks"]]
        lists = (each["options"] for each in dialog["controls"] if each["name"] == "buy")
        return {label: (value, detail) for value, label, detail in next(lists, [])}

    def buy(self, kind, label, **values):
        before = dict(self.card["inputs"])
        done = self.do("spend", kind=kind, buy=self.offered(kind, **values)[label][0], **values)
        edits = {name: (before.get(name, ""), text) for name, text in done["inputs"].items()}
        self.card["history"][-1]["inputs"] = edits
        return done

    @property
    def ip(self):
        return int(self.tile("Traits", "IP left")["value"])


def test_a_skill_rises_once_for_each_award():
    sheet = Spender(ip=4)
    assert sheet.offered("Skills")["Close Combat, 1 IP"][1] == "59% to 62%"
    assert sheet.buy("Skills", "Dodge, 1 IP")["source"] == "Dodge raised to 47%, for 1 IP"
    assert sheet.ip == 9
    assert "Dodge, 1 IP" not in sheet.offered("Skills")
    assert sheet.reasons == ["Dodge: already raised since your last award of IP."]
    assert "Choose" in sheet.refusal("spend", kind="Skills", buy="Dodge raised to 52%")
    change(sheet.card, ip=3)
    sheet.buy("Skills", "Dodge, 1 IP")
    assert (sheet.card["inputs"]["raises"], sheet.ip, sheet.view["warnings"]) == (
        "Dodge ×2",
        11,
        [],
    )


def test_a_characteristic_changes_attributes_and_no_skill():
    sheet = Spender(ORC | {"con": "14", "str": "16", "siz": "14", "cha": "11"}, ip=9, hp=-3)
    skills, offered = sheet.section("Skills"), sheet.offered("Characteristics")
    assert offered["CON, 5 IP"][1] == "14 to 15, HP 14 to 15, Major Wound Level 7 to 8"
    assert "Damage Modifier +1D4 to +1D6" in offered["STR, 5 IP"][1]
    assert "SIZ: IP never raise SIZ." in sheet.reasons
    for name in ("CON", "POW", "STR"):
        sheet.buy("Characteristics", f"{name}, 5 IP")
    assert (sheet.state["hp"], sheet.state["pp"], sheet.ip) == (12, 11, 0)
    assert sheet.section("Skills") == skills
    assert not sheet.offered("Characteristics")
    assert "STR, CON, DEX, INT, POW, CHA: 5 IP short." in sheet.reasons


def test_each_talent_is_offered_or_has_its_reason():
    sheet = Spender()
    sheet.buy("Talents", "Favoured Weapon (Great Axe), 3 IP")
    assert "Trip, 3 IP" in sheet.offered("Talents")
    assert "Shaping: 17 IP short." in sheet.reasons
    assert "Favoured Weapon (Great Axe): already taken." in sheet.reasons
    assert "Quick Reflexes: needs DEX 13 and Dodge 51%." in sheet.reasons


def test_a_new_subject_starts_from_its_base():
    sheet = Spender(ORC | {"own_lore": "Magic"})
    assert sheet.buy("Skills", "Craft (Mason), 1 IP", subject="craft: mason")["headline"].endswith(
        "24%"
    )
    assert sheet.offered("Skills", subject="Lore (magic)")["Lore (Magic), 1 IP"][1] == "19% to 24%"
    assert "Name one subject" in sheet.refusal("spend", subject="STR")


def test_a_cell_is_cheaper_in_the_specialty():
    sheet = Spender(PRESETS["Starting Shaper"], ip=6)
    sheet.buy("Cells", "Scry·Flesh, 2 IP")
    sheet.buy("Cells", "Unmake·Fire, 4 IP")
    assert (sheet.ip, sheet.offered("Cells")) == (0, {})
    assert sheet.reasons[1:3] == [
        "Cells in your specialty: 2 IP short.",
        "Other cells: 4 IP short.",
    ]


def dependents(now, after):
    cards = [saved("Grum", "character", each, ip=20) for each in (now, after)]
    return ask("dependents", now=cards[0], after=cards[1])


def test_an_award_that_has_been_spent_cannot_be_taken_back():
    sheet = Spender(ip=5)
    for _ in range(2):
        sheet.buy("Characteristics", "CON, 5 IP")
    bought = {"id": "b", "at": 9, "source": "CON raised", "by": {}, "asked": ["spend", {}]}

    def awarded(ip):
        card = saved("Grum", "character", sheet.card["inputs"], ip=ip)
        return card | {"history": [*card["history"], bought]}

    least = 5 - sheet.ip
    assert ask("dependents", now=awarded(5), after=awarded(least)) == ""
    assert ask("dependents", now=awarded(5), after=awarded(least - 2)) == (
        "That would leave 2 IP too few for what has been bought. "
        "Remove a purchase first, such as “CON raised”."
    )
    # Someone who is short already may become less so.
    assert ask("dependents", now=awarded(least - 2), after=awarded(least - 1)) == ""


def test_a_new_shaper_picks_two_cells_that_share_a_half():
    sheet = Spender(ip=14)
    sheet.buy("Talents", "Shaping, 20 IP")
    shaper = dict(sheet.card["inputs"])
    sheet.buy("Cells", "Ward·Fire, 0 IP")
    assert len(sheet.offered("Cells")) == 9 + 5
    now = sheet.card["inputs"]
    assert dependents(now, now | {"shaper": ""}).startswith("Ward·Fire needs")
    assert dependents(shaper, ORC) == ""


def test_a_raise_that_a_talent_needs_says_so_before_it_is_undone():
    sheet = Spender(ORC | {"athletics_points": "20"})
    sheet.buy("Skills", "Athletics, 1 IP")
    sheet.buy("Skills", "Dodge, 1 IP")
    sheet.buy("Talents", "Athletics Expertise (climbing), 2 IP")
    now = sheet.card["inputs"]
    assert dependents(now, now | {"raises": "Athletics"}) == ""
    says = dependents(now, now | {"raises": "Dodge"})
    assert says == "Athletics Expertise (climbing) needs Athletics 51%. Undo that first."


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_offered_leaves_the_character_legal(seed):
    chance, awarded = random.Random(seed), 0
    sheet = Spender(PRESETS["Starting Shaper"] if seed % 2 else ORC)
    for _ in range(15):
        if chance.random() < 0.4:
            change(sheet.card, ip=5)
            awarded += 5
        kind = chance.choice(["Skills", "Talents", "Characteristics", "Cells"])
        if offered := list(sheet.offered(kind)):
            sheet.buy(kind, chance.choice(offered))
    figures = run("character", sheet.card["inputs"] | {"awarded_ip": str(awarded)})["figures"]
    assert (figures["legal"], figures["ip_left"]) == (True, sheet.ip)

"""One whole evening on two devices, with no connection, and its export opened the next day.

Every die is typed, so each number is worked out here by hand.
"""

from contextlib import ExitStack

import pytest

from tests.browser.journeys.engines import start
from tests.browser.journeys.steps import (
    DIALOG,
    PLAYS,
    card,
    confirm,
    copper,
    give_dice,
    make_isra,
    save,
    save_a_potion,
    send,
)
from tests.support.hosting import Host


@pytest.fixture
def devices(engine, playwright, site, tmp_path_factory):
    """The GM's, the player's and a spare. Each has seen only the home page."""
    with ExitStack() as browsers:
        with Host(site) as host:
            # So that the HTTP cache cannot pass for the offline copy.
            host.cache_control = "no-store"
            profiles = (tmp_path_factory.mktemp("profile") for _ in range(3))
            tabs = [
                browsers.enter_context(start(playwright, engine, p, host.url)) for p in profiles
            ]
            for tab in tabs:
                tab.open("")
            for tab in tabs:
                tab.until("document.documentElement.dataset.offline === 'ready'")
        yield tabs


def prepare(gm):
    gm.tap("article a[href$='calculators/ship/']")
    gm.tap(".presets a", "Pirate brig")
    gm.text("[data-part=headline]", "22,500 SP")
    save(gm, "Gull")
    save_a_potion(gm)


def weigh_the_encounter(gm):
    gm.tap(f"{card('Healing potion')} summary")
    gm.choose("Carried by", "Isra")
    gm.tap(".brand")
    gm.tap("article a[href$='calculators/encounter/']")
    gm.text("crux-calculator[data-state=live]")
    gm.tap("crux-slot button", "Use a saved")
    confirm(gm)
    gm.type("[name=foes]", "Troll")
    gm.choose("Add a creature…", "Goblin")
    gm.tap('[aria-label="One more Goblin"]')
    gm.until("document.querySelector('[name=foes]').value === 'Troll\\n2 Goblins'")
    gm.text("[data-part=headline]", "Deadly")
    save(gm, "The bridge")


def sail_and_board(gm):
    gm.tap(".masthead-screen")
    gm.tap(f"{card('Gull')} summary")
    gm.tap(f"{card('Gull')} a", "Sail this ship")
    gm.text(PLAYS, "Gull")
    gm.type("[name=offshore_days]", "1")
    gm.text("[data-figure]", "5%")
    give_dice(gm, ("a storm on", 1), ("the storm's damage", 9), ("captain", 95))
    gm.text(PLAYS, "40 → 31")

    gm.tap("a", "Take it into a fight")
    gm.text(PLAYS, "Structure 31")
    gm.tap("button", "Fight round 1")
    give_dice(gm, ("Gull's captain", 90), ("Sloop B's captain", 90))
    give_dice(gm, ("Sloop B fires", 20), ("Sloop B hits", 5), ("Gull fires", 10), ("Gull hits", 6))
    gm.text(PLAYS, "31 → 26")
    gm.tap(".pad summary", "Earlier rolls")
    gm.tap('.pad [aria-label^="Change 5."]')
    give_dice(gm, ("Change 5", 3))
    gm.text(PLAYS, "31 → 28")
    gm.tap('.picker[aria-label^="Gull"] button', "Board")
    gm.text('.picker [aria-pressed="true"]', "Board")
    gm.tap("button", "Fight round 2")
    give_dice(gm, ("Gull's captain", 20), ("Sloop B's captain", 90))
    give_dice(gm, ("Sloop B fires", 90), ("Gull fires", 90))

    gm.tap("a", "Start a fight")
    confirm(gm)
    gm.text("crux-fight", "Gull Marine")
    gm.tap("crux-fight button", "Roll initiative")
    confirm(gm, **{"one Isra": 30})
    attack(gm, "Quarterstaff", "Sloop B Sailor 1", ("Attack", 30), ("Parry", 90), ("Damage", 4))
    gm.text('[data-fighter="Sloop B Sailor 1"]', "6 of 10 HP")
    end_the_fight(gm)


def attack(gm, weapon, target, *dice):
    gm.tap(".dock button", weapon)
    gm.tap(f'[data-fighter="{target}"]')
    give_dice(gm, *dice)
    confirm(gm)


def end_the_fight(gm):
    gm.tap("crux-fight header button", "End")
    confirm(gm)


def meet_the_troll(gm):
    gm.tap(f"{card('The bridge')} summary")
    gm.tap(f"{card('The bridge')} a", "Start the fight")
    gm.text('[data-fighter="Troll"]', "23 of 23 HP")
    gm.tap("crux-fight button", "Roll initiative")
    confirm(gm, **{"one Isra": 30, "one Troll": 20, "kind Goblin": 10})
    gm.tap(".dock button", "Cast")
    give_dice(gm, ("Shaping 65%", 30), ("Dodge", 90), ("Damage", 7))
    confirm(gm)
    # 7 less 3 AP, for Intensity 2 and Range 1.
    gm.text('[data-fighter="Troll"]', "19 of 23 HP")
    gm.text('[data-fighter="Isra"]', "15 of 18 PP")
    gm.tap(".dock button", "Next turn")
    attack(gm, "Club", "Isra", ("Attack", 20), ("Dodge", 90), ("Damage", 8))
    gm.text(".told", "Isra is on 6 HP, Bleeding and Wounded")
    gm.tap("crux-fight header button", "± HP")
    gm.tap(f"{DIALOG} label", "All foes")
    confirm(gm, amount=30)
    end_the_fight(gm)


def share_and_rest(gm, player):
    purse = copper(player)
    gm.tap(".dock a", "Plunder Troll")
    give_dice(gm, ("CP: 1D6", 5), ("minor items", 90))
    gm.text(".pad .asking", "All rolled")
    gm.tap(f"{PLAYS} button", "Share")
    confirm(gm)
    gm.tap(".masthead-screen")
    gm.tap(f"{card('Isra')} button", "Give")
    confirm(gm, ip=4)
    send(gm, "Send to player", player)

    player.text("[data-vital=conditions]", "Bleeding, Wounded")
    player.tap(".dice-strip button", "Real dice")
    player.tap(".tile", "Healing potion")
    give_dice(player, ("1D4", 2))
    player.text("[data-vital=hp]", "8/12")
    player.gone(DIALOG)
    player.tap("button", "Treatment")
    confirm(player)
    # Surgery gives 1 HP, and 9 is above the MWL.
    player.text("[data-vital=conditions]", "None")
    player.tap(".vitals button", "Rest")
    confirm(player)
    player.text("[data-vital=pp]", "18/18")
    player.tap("button", "Spend IP")
    player.tap(f"{DIALOG} label", "Perception")
    confirm(player)
    player.text(".tile", "Perception 68%")
    assert copper(player) == purse + 5
    send(player, "Hand to GM", gm)


def test_a_whole_evening(devices):
    gm, player, spare = devices
    prepare(gm)
    make_isra(player)
    send(player, "Hand to GM", gm)
    weigh_the_encounter(gm)
    sail_and_board(gm)
    meet_the_troll(gm)
    share_and_rest(gm, player)
    gm.tap("crux-screen summary, crux-screen button", "More")
    file = gm.download_json("button", "Export")

    spare.tap("article a", "GM Screen")
    spare.text("crux-screen button", "Add a sample")
    spare.choose_file("crux-screen [type=file]", file)
    spare.tap(f"{DIALOG} button", "Import")
    spare.text(f"{card('Gull')} summary", "28/40")
    spare.text(f"{card('Healing potion')} summary", "0/1")
    spare.text(f"{card('The bridge')} summary", "Deadly")
    spare.tap("crux-fight button", "Back to the fight")
    spare.text('[data-fighter="Troll"]', "0 of 23 HP")
    spare.follow("sheet/")
    for figure in ("HP 9/12", "PP 18/18", "Hero Points 2", "Perception 68%", "IP left 3"):
        spare.text(".tile", figure)
    assert spare.text(".sections") == player.text(".sections")

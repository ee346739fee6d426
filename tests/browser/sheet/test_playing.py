"""A player's evening at 360 px, with no connection. Each number is worked out here by hand."""

from tests.browser.journeys.engines import PlaywrightTab
from tests.browser.journeys.steps import (
    DIALOG,
    PLAYS,
    RESULT,
    card,
    confirm,
    copper,
    give_dice,
    make_isra,
    save_a_potion,
    send,
)
from tests.browser.steps.offline import clear_http_cache, ready


def roll(player, tile, *dice):
    player.tap(".sections .tile", tile)
    give_dice(player, *dice)
    player.gone(DIALOG)


def play(player, gm):
    make_isra(player)
    purse = copper(player)
    # 140 SP, less 73 SP 3 CP for what the Kit step suggests.
    assert purse == 667
    player.tap(".tile", "Perception")
    player.text(RESULT, "Perception 65%.")
    player.tap(".dice-strip button", "Real dice")
    roll(player, "Quarterstaff", ("Quarterstaff 49%", 49), ("Damage: 1D8", 7))
    player.text(RESULT, "Success: 49 · 7 damage")

    player.tap("[data-vital=hp]")
    confirm(player, amount=8)
    player.text("[data-vital=conditions]", "Bleeding, Wounded")
    player.tap("button", "End the round")
    player.text("[data-vital=hp]", "5/12")
    player.open("sheet/")
    roll(player, "Potent withering", ("Shaping 65% at -1P", 40), ("2D6", 9))
    player.text(RESULT, "9")
    player.text("[data-vital=pp]", "15/18")

    send(player, "Hand to GM", gm)
    gm.text(f"{card('Isra')} summary", "5/12")
    save_a_potion(gm)
    gm.follow("calculators/plunder/?rating=3&rolls=sp.51,gp.3")
    gm.tap(f"{PLAYS} button", "Share")
    gm.text(DIALOG, "Isra: 81 SP")
    confirm(gm)
    gm.tap(".masthead-screen")
    gm.tap(f"{card('Healing potion')} summary")
    gm.choose("Carried by", "Isra")
    gm.tap(f"{card('Isra')} button", "Give")
    confirm(gm, ip=1)
    # Meanwhile the player shops, which the GM's copy does not know.
    player.tap("button", "Buy or add")
    player.type(f"{DIALOG} [name=what]", "rope")
    player.tap(f"{DIALOG} button", "Buy for 10 SP")
    player.text(".aside", "Load 14 of 19 ENC")
    send(gm, "Send to player", player)

    roll(player, "Healing potion", ("1D4", 1))
    player.text("[data-vital=hp]", "6/12")
    player.gone(".tile", "Healing potion")
    player.tap("button", "Treatment")
    confirm(player)
    player.text("[data-vital=conditions]", "None")
    player.tap(".vitals button", "Rest")
    player.tap(f"{DIALOG} label", "1 day")
    confirm(player)
    # 6, and 1 from Surgery, and CON 12 ÷ 4.
    player.text("[data-vital=hp]", "10/12")
    player.text("[data-vital=pp]", "18/18")
    player.tap("button", "Spend IP")
    player.tap(f"{DIALOG} label", "Close Combat")
    confirm(player)
    player.text(".tile", "Quarterstaff 54%")
    assert copper(player) == purse - 100 + 810


def test_a_shaper_is_made_played_and_handed_over(open_browser, host):
    pages = [open_browser(service_workers="allow") for _ in range(2)]
    for page in pages:
        page.goto("./")
    for page in pages:
        ready(page)
        clear_http_cache(page)
    root = host.url
    host.stop()
    play(*(PlaywrightTab(page, root, None) for page in pages))

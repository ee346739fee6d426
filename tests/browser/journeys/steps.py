"""Steps that the long journeys share.

Isra is the suggested Shaper: CON 12, HP 12, MWL 6, PP 18, leather armour, Shaping 65%, Perception
65% and a quarterstaff at 49%.
"""

DIALOG = "dialog[open]"
RESULT = "[data-roll-result]"
PLAYS = "[data-part=plays]"


def card(name):
    return f'.card[aria-label="{name}"]'


def confirm(tab, **typed):
    for name, text in typed.items():
        tab.type(f'{DIALOG} [name="{name}"]', str(text))
    tab.tap(f"{DIALOG} [type=submit]")
    tab.gone(DIALOG)


def give_dice(tab, *dice):
    """Each is the start of what the pad asks for, and the die."""
    for asked, die in dice:
        tab.text(".pad .asking", asked)
        tab.type(".pad input", str(die))
        tab.tap(".pad button", "OK")


def save(tab, name):
    tab.text("crux-calculator[data-state=live]")
    tab.tap("[data-save]")
    tab.type(f"{DIALOG} input", name)
    confirm(tab)


def send(sender, button, receiver):
    sender.tap("button", button)
    link = sender.until("document.querySelector('dialog [data-copy]')?.dataset.copy")
    sender.tap(f"{DIALOG} button", "Close")
    receiver.visit(link)
    receiver.tap(f"{DIALOG} button", "Accept")
    receiver.gone(DIALOG)


def save_a_potion(gm):
    gm.tap(".brand")
    gm.tap("article a[href$='calculators/enchantment/']")
    gm.tap(".presets a", "Healing potion")
    gm.text("[data-part=headline]", "Magnitude 2")
    save(gm, "Healing potion")


def make_isra(player):
    player.tap("article a", "Character Sheet")
    player.tap("button", "Make a character")
    player.tap(f"{DIALOG} label", "Shaper")
    for step in ("Race", "Characteristics", "Skills", "Kit", "Magic", "Name"):
        player.tap(f"{DIALOG} [type=submit]")
        player.text(f"{DIALOG} h2", step)
        if step == "Kit":
            # A low roll would buy less gear, and so change her load.
            player.type(f"{DIALOG} [name=rolled-silver]", "140")
    confirm(player, name="Isra")
    player.text(".tile", "Potent withering")


def copper(player):
    words = player.text(".tile", "Coins").split()
    return sum(n * int(words[words.index(c) - 1]) for c, n in (("SP", 10), ("CP", 1)) if c in words)

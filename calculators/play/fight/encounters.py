"""Starts a fight from the encounter calculator's question."""

from calculators.catalogue import load
from calculators.kit.fields import InputError
from calculators.play.dialog import Remark
from calculators.play.fight.dialog import FightDialog
from crux_rules.crux.combat.aftermath import End, NewFight
from crux_rules.crux.combat.fight import Event, apply
from crux_rules.crux.combat.lasting import in_state, lasting_state
from crux_rules.crux.combat.rounds import Join
from crux_rules.errors import RulesError


def encounter(dialog: FightDialog) -> Event | list[Event]:
    """The page confirms it unseen, unless there is a fight to lose."""
    # Most fights need no odds, so the tracker does not load them until now.
    from calculators.crux.encounter.sides import fighters_of, sides, without_card
    from calculators.play.encounter import with_cards

    dialog.title = "A fight is under way"
    dialog.confirms = {"join": "Add the foes to it", "ok": "Start the new fight"}
    dialog.intro.append(Remark("Starting the new fight ends this one. Undo brings it back."))
    saved = dialog.cards.saved
    texts = with_cards(dialog.values, [*saved.values()], dialog.house)
    calculator = load("encounter", dialog.house)
    inputs = calculator.parse(texts)
    try:
        if any(map(inputs.is_unreadable, calculator.fields.values())):
            raise RulesError("The link cannot be read.")
        party, foes = map(fighters_of, sides(inputs))
    except (InputError, RulesError) as error:
        raise RulesError(f"Mend this encounter in its calculator first. {error}") from error
    fighters = [each if each.card in saved else without_card(each) for each in (*party, *foes)]
    if dialog.pressed == "join":
        present = {each.card for each in dialog.fight.fighters if each.card}
        arrivals = (each for each in fighters if not (each.party or each.card in present))
        return Join(tuple(arrivals), seed=dialog.seed)
    if dialog.fight.over or not dialog.fight.fighters:
        return NewFight(tuple(fighters), dialog.seed)
    # Their cards have yet to hear what its end does to them.
    ended = {(it.card, it.creature): it for it in apply(dialog.fight, End()).fighters if it.card}
    fighters = [
        in_state(each, lasting_state(now))
        if (now := ended.get((each.card, each.creature)))
        else each
        for each in fighters
    ]
    return [End(), NewFight(tuple(fighters), dialog.seed)]

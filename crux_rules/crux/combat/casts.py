"""Casting a Shaping or using an enchanted item, in a fight or out of one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, count

from crux_rules.crux.characters import talents as book
from crux_rules.crux.characters.conditions import FAINT_MINUTES
from crux_rules.crux.characters.talents import has
from crux_rules.crux.combat.exchanges import (
    UNSEEN_DICE,
    blindness,
    cannot_see,
    reaction_test,
    too_big_for_a_grapple,
)
from crux_rules.crux.combat.fight import Fight
from crux_rules.crux.combat.fighters import Body, Fatigue, Fighter
from crux_rules.crux.combat.harm import require_living, result_told, struck
from crux_rules.crux.combat.rolling import BACKLASH, RollingEvent, Rolls
from crux_rules.crux.combat.spell_effects import (
    Response,
    Subject,
    Working,
    own_test,
    paying,
    pp_told,
    responses,
    shaping_test,
    tested,
)
from crux_rules.crux.combat.summons import has_servant, summoned
from crux_rules.crux.combat.swings import PRONE_DICE, Cover, gives_cover
from crux_rules.crux.combat.upkeep import lapsed, without_magic
from crux_rules.crux.combat.weapons import Use
from crux_rules.crux.combat.wounds import changes_told, listed
from crux_rules.crux.magic.casting import BACKLASH_DIE, Backlash, expertise
from crux_rules.crux.magic.defences import (
    Resistance,
    appears_at_a_spot,
    is_aimed,
    needs_touch,
    resistances,
)
from crux_rules.crux.magic.dials import MOST_TARGETS, PERMANENT
from crux_rules.crux.magic.enchantments import Enchantment, Kind
from crux_rules.crux.magic.makers import LEAST_MAXIMUM_PP, Attempt, ritual_reasons
from crux_rules.crux.magic.ongoing import A_SCENE, WAITING, Ongoing, Role
from crux_rules.crux.magic.spells import HeldItem, Spell
from crux_rules.crux.skill_tests.d100 import Grade, Result, SkillTest
from crux_rules.crux.skill_tests.knacks import CASTING_TALENTS
from crux_rules.errors import RulesError

_MOST_NAMED = 2
_LONGEST_LOCK = 320


@dataclass(frozen=True)
class Cast(RollingEvent):
    """A spell, or with `item` the magic of one that they hold. `dice` are situational.

    With nobody to be `at`, its subjects are a spot, an object, or people outside the fight.
    `counter` names whoever tries a Counter. With `senses`, the caster aims without sight.
    With `summons`, a Conjure makes a being. `fires` names a waiting Trigger whose event has come.
    """

    by: str
    spell: Spell
    at: tuple[Subject, ...] = ()
    item: HeldItem | None = None
    dice: int = 0
    cover: Cover = Cover.NONE
    ritual: bool = False
    counter: str = ""
    senses: bool = False
    summons: bool = False
    fires: str = ""

    def resolve(self, fight: Fight, rolls: Rolls) -> Fight:
        for subject in self.at:
            require_living(fight[subject.name])
        casting = _Casting(fight, self, rolls)
        return casting.fire() if self.fires else casting.run()

    def objection(self, fight: Fight) -> str:
        if not self.fires:
            return next(self._doubts(fight), "")
        # An area catches whoever is in it as it fires.
        armed = None if self.spell.enchantment.shaping.area else self.armed(fight)
        if armed and armed.waits_on and not all(armed.is_armed_on(each.name) for each in self.at):
            return f"a Trigger's target is locked, and {armed.spell} waits on {armed.waits_on}"
        return ""

    def armed(self, fight: Fight) -> Ongoing | None:
        """The Trigger that it fires, if that is waiting."""
        return next((each for each in fight[self.by].ongoing if each.name == self.fires), None)

    def locked_on(self, fight: Fight) -> list[str]:
        """Those in the fight whom that Trigger was armed on."""
        armed = self.armed(fight)
        return [each.name for each in fight.fighters if armed and armed.is_armed_on(each.name)]

    def situation(self, fight: Fight) -> dict[str, int]:
        """The dice on the casting roll that are not the Shaping's own, by cause."""
        shaping, dice = self.spell.enchantment.shaping, fight[self.by].penalties
        places = range(len(shaping.outcomes))
        if any(Resistance.DODGE_OR_SHIELD in resistances(shaping, place) for place in places):
            aimed = [fight[each.name] for each in self.at if each.response is not Response.WILLING]
            is_hidden = shaping.range and not self.cover and any(map(_has_shield_cover, aimed))
            dice[book.SHIELD_COVER.name] = book.SHIELD_COVER_DICE * bool(is_hidden)
        dice |= {"cover": -self.cover, "situation": self.dice}
        return {cause: count for cause, count in dice.items() if count}

    def attempt(self, fight: Fight) -> Attempt:
        caster = fight[self.by]
        return Attempt(
            self.spell.enchantment,
            caster.shaper.skill if caster.shaper else 0,
            sum(self.situation(fight).values()),
            self.ritual,
            talents=[each for each in CASTING_TALENTS if has(caster.talents, each)],
            hampered=is_hampered(caster),
        )

    def is_blind(self, fight: Fight) -> bool:
        """Whether it is a ranged attack on what the caster cannot see. An area needs no target."""
        caster, shaping = fight[self.by], self.spell.enchantment.shaping
        foes = [fight[each.name] for each in self.at if each.response is not Response.WILLING]
        if not is_aimed(shaping) or (self.at and not foes):
            return False
        is_hidden = not shaping.area and any(cannot_see(caster, each) for each in foes)
        return is_hidden or bool(blindness(caster))

    def _doubts(self, fight: Fight) -> Iterator[str]:
        caster, magic = fight[self.by], self.spell.enchantment
        shaping = magic.shaping
        yield from (each.problem.rstrip(".") for each in magic.breaches())
        if self.item:
            yield from _item_doubts(caster, self.item)
        else:
            yield from _spell_doubts(_after_lapses(acting(caster)), magic)
            if fight.round and self.attempt(fight).casting.ritual:
                reasons = listed(ritual_reasons(magic, self.attempt(fight).skill))
                yield f"it takes a ritual{f', for {reasons}' * bool(reasons)}"
        yield from action_doubts(fight, self.by)
        if self.is_blind(fight) and not self.senses:
            yield "magic at a range needs a target that can be seen"
        if self.summons and has_servant(fight, self.by):
            yield f"{self.by} has a summon or a controlled subject already"
        if not shaping.area and len(self.at) > (most := MOST_TARGETS[shaping.reach]):
            yield f"Reach {shaping.reach} is for {most} at most, and {len(self.at)} are chosen"
        for each in self.at:
            if each.response not in responses(shaping, fight[each.name]):
                yield f"{each.name} cannot choose {each.response.value}"
        if self.counter and (self.item or not can_counter(fight[self.counter], magic.magnitude)):
            yield f"{self.counter} cannot Counter it"


def action_doubts(fight: Fight, who: str) -> Iterator[str]:
    """Why they cannot spend a Combat Action on magic now."""
    if not fight[who].can_act:
        yield f"{who} can take no Action"
    if fight.round and fight.turn != who:
        yield f"it takes a Combat Action, and this is not {who}'s turn"
    elif fight.round and (fight[who].attacked or fight[who].braced):
        yield f"{who}'s Combat Action is spent"


def _spell_doubts(caster: Fighter, magic: Enchantment) -> Iterator[str]:
    """Why it is beyond this caster as they stand, whatever it is aimed at."""
    shaper, shaping, name = caster.shaper, magic.shaping, caster.name
    if shaper is None:
        yield f"{name} is not a Shaper"
        return
    for cell in shaping.cells:
        if shaper.cells and cell not in shaper.cells:
            yield f"{name} does not know {cell}"
    able, cost = expertise(shaper.skill), magic.magnitude
    if shaping.highest_intensity > able.safe:
        yield f"Intensity {shaping.highest_intensity} is over the {able.name}'s highest"
    if cost > able.ritual_maximum:
        yield f"Magnitude {cost} is over the {able.name}'s ritual maximum"
    for talent in magic.talents:
        if not has(caster.talents, book.TALENTS[talent]):
            yield f"it needs the {talent} Talent"
    if cost > caster.pp:
        yield f"it costs {cost} PP, and {name} has {caster.pp}"
    if shaping.indefinite and caster.most_pp - cost < LEAST_MAXIMUM_PP:
        yield f"it would commit the last of {name}'s maximum PP"
    active = caster.active_total + cost
    if shaping.ongoing and shaper.intelligence is not None and active > shaper.intelligence:
        yield f"the active total would be {active}, over INT {shaper.intelligence}"


def _item_doubts(bearer: Fighter, item: HeldItem) -> Iterator[str]:
    magic, name = item.spell.enchantment, item.spell.name
    if item not in usable_items(bearer):
        yield f"{name} is used up, or in use"
    elif magic.kind is Kind.CONTINUOUS and bearer.most_pp - magic.bearer_pp < LEAST_MAXIMUM_PP:
        yield f"it would commit the last of {bearer.name}'s maximum PP"
    elif magic.kind is Kind.ACTIVATED and magic.bearer_pp > bearer.pp:
        yield f"it costs {magic.bearer_pp} PP, and {bearer.name} has {bearer.pp}"


def usable_items(bearer: Fighter) -> list[HeldItem]:
    """To use a Continuous one is to put it on."""
    worn = [each for each in bearer.ongoing if each.role is Role.WORN]
    return [it for it in bearer.items if it.charges and not any(on.comes_from(it) for on in worn)]


def can_counter(fighter: Fighter, magnitude: int) -> bool:
    is_free = fighter.can_react and not fighter.reacted and fighter.pp >= magnitude
    return bool(fighter.shaper) and has(fighter.talents, book.COUNTER) and is_free


def _has_shield_cover(fighter: Fighter) -> bool:
    is_raised = fighter.can_react and gives_cover(fighter.shield)
    return is_raised and has(fighter.talents, book.SHIELD_COVER)


def is_hampered(caster: Fighter) -> bool:
    return not {"Wounded", "Grappled"}.isdisjoint(caster.penalties)


def acting(caster: Fighter) -> Fighter:
    """With their Combat Action spent, and not on any concentration that they had."""
    used = tuple(each for each in caster.used if each not in {it.name for it in caster.ongoing})
    return replace(caster, attacked=True, aims_at="", used=used)


def _after_lapses(caster: Fighter) -> Fighter:
    """Less the concentration that another casting breaks."""
    return without_magic(caster, lapsed([caster]))


def paid(fight: Fight, who: str, pp: int) -> Fight:
    after = paying(fight[who], pp)
    return (
        fight.having(after).telling(f"{pp} PP paid: {pp_told(fight[who], after)}") if pp else fight
    )


def countered(
    fight: Fight,
    who: str,
    magnitude: int,
    rolls: Rolls,
    casting: Result | None = None,
    intensity: int | None = None,
    dice: int = 0,
) -> tuple[Fight, bool]:
    """After a Counter, and whether it won. With no `casting` roll, the table compares the two."""
    result = rolls.test("counter", f"{who}: Counter", shaping_test(fight[who], dice), who)
    wins = result.succeeded and not (casting and casting.beats(result))
    stops = "It stops the spell." if casting else "It stops the spell if it beats the casting roll."
    fight = fight.having(tested(fight[who], reacts=True))
    fight = fight.telling(f"{who}'s Counter: {result_told(result)}.")
    fight = paid(fight.telling(stops if wins else "The spell gets through."), who, magnitude)
    if result.grade is Grade.FUMBLE and magnitude:
        fight = backlashed(fight, who, magnitude, intensity, rolls)
    return fight, wins


def backlashed(
    fight: Fight, who: str, magnitude: int, intensity: int | None, rolls: Rolls
) -> Fight:
    """`intensity` is the spell's highest, if that is known."""
    before = fight[who]
    match Backlash(rolls.total(BACKLASH, "Backlash", BACKLASH_DIE)):
        case Backlash.DAMAGE:
            fight = fight.telling(f"Backlash: {magnitude} damage, ignoring armour.")
            return struck(fight, before, magnitude)
        case Backlash.PP:
            after = paying(before, magnitude)
            told = f"Backlash: {magnitude} more PP lost. {pp_told(before, after)}"
        case Backlash.STRAY_EFFECT:
            lower = "one below the spell's" if intensity is None else max(0, intensity - 1)
            where = f"on {who}, the nearest subject or the surroundings"
            after = before
            told = f"Backlash: the GM picks a stray effect of Intensity {lower}, {where}."
        case Backlash.FATIGUE if before.fatigue is Fatigue.EXHAUSTED:
            minutes = rolls.total("minutes", "Minutes", FAINT_MINUTES)
            after = replace(before, fatigue=Fatigue.FATIGUED, knocked_out=True)
            told = f"Backlash: {who} is out for {minutes} minutes, and wakes Fatigued."
        case Backlash.FATIGUE:
            after = replace(before, fatigue=Fatigue(before.fatigue + 1))
            told = f"Backlash: a step of Fatigue. {changes_told(before, after)}"
    return fight.having(after).telling(told)


class _Casting:
    """The steps of a Cast, in the rules' order. Each changes `fight`."""

    def __init__(self, fight: Fight, cast: Cast, rolls: Rolls) -> None:
        self.fight, self.cast, self.rolls = fight, cast, rolls
        self.magic = cast.spell.enchantment
        # Those who spent their Reaction on the touch, and so have none for the spell.
        self.evaded: set[str] = set()

    def run(self) -> Fight:
        cast, names = self.cast, [each.name for each in self.cast.at]
        caster = self.fight.able(cast.by)
        foe = next((it.name for it in cast.at if it.response is not Response.WILLING), "")
        self._put(acting(replace(caster, last_target=foe or caster.last_target)))
        aim = f" on {listed(names)}" if names and names != [cast.by] else ""
        opening = f"{cast.by} {'uses' if cast.item else 'casts'} {cast.spell.name}{aim}"
        subjects = [each for number, each in enumerate(cast.at) if self._touches(each, number)]
        if names and not subjects:
            return self.fight.telling(f"{cast.spell.name} is not used, and costs nothing.")
        if cast.item:
            self._tell(f"{opening}.")
            self._take_effect(subjects, cast.item.result)
            self._spend(cast.item)
            return self.fight
        attempt = cast.attempt(self.fight)
        result = self.rolls.test("shaping", "Shaping", attempt.test, cast.by)
        self._put(tested(self.fight[cast.by]))
        ritual = f" in a {attempt.casting.hours}-hour ritual" * bool(attempt.casting.hours)
        self._tell(f"{opening}{ritual}: {result_told(result)}.")
        if result.succeeded and not self._is_countered(result):
            self._take_effect(subjects, result)
        fight = paid(self.fight, cast.by, attempt.casting.pp(result.grade))
        if not attempt.casting.backlashes(result.grade):
            return fight
        highest = self.magic.shaping.highest_intensity
        return backlashed(fight, cast.by, self.magic.magnitude, highest, self.rolls)

    def fire(self) -> Fight:
        """It was rolled and paid for as it was armed, and takes no Action now."""
        cast, caster = self.cast, self.fight[self.cast.by]
        if (armed := cast.armed(self.fight)) is None:
            raise RulesError(f"{cast.spell.name} is not waiting.")
        skill = caster.shaper.skill if caster.shaper else 0
        result = cast.item.result if cast.item else SkillTest(skill).read([armed.roll or 1])
        self._put(without_magic(caster, [cast.fires]))
        self._tell(f"{cast.by}'s {cast.spell.name} fires, with its {result_told(result)}.")
        self._take_effect(list(cast.at), result)
        return self.fight

    def _put(self, fighter: Fighter) -> None:
        self.fight = self.fight.having(fighter)

    def _tell(self, *sentences: str) -> None:
        self.fight = self.fight.telling(*sentences)

    def _touches(self, subject: Subject, number: int) -> bool:
        """An Unarmed Combat attack, which the target meets with the better of Dodge and Parry."""
        caster, target = self.fight[self.cast.by], self.fight[subject.name]
        is_contested = subject.response is not Response.WILLING and target.is_up
        if not (is_contested and needs_touch(self.magic.shaping)):
            return True
        dice = {"prone": PRONE_DICE * caster.prone, "target prone": int(target.prone)}
        dice["target unseen"] = UNSEEN_DICE * cannot_see(caster, target)
        test = own_test(caster, Use.UNARMED.skill, caster.unarmed, caster.physical_penalties | dice)
        touch = self.rolls.test(f"touch-{number}", f"Touch {target.name}", test, caster.name)
        self._put(tested(caster))
        self._tell(f"{caster.name} reaches for {target.name}: {result_told(touch)}.")
        # Whoever means to Counter keeps their Reaction for that.
        is_free = target.can_react and not target.reacted and target.name != self.cast.counter
        if not (touch.succeeded and is_free):
            return touch.succeeded
        held = (each for each in target.attacks if each in (target.main_hand, target.off_hand))
        items = [it for it in held if not (it.use.is_ranged or too_big_for_a_grapple(target, it))]
        tests = {
            each: reaction_test(target, each, Use.UNARMED)
            for each in (None, *(items if target.body is not Body.INCORPOREAL else ()))
        }
        item, test = max(tests.items(), key=lambda each: each[1].chance())
        name = "Parry" if item else "Dodge"
        met = self.rolls.test(f"avoid-{number}", f"{target.name}: {name}", test, target.name)
        self._put(tested(target, reacts=True))
        self.evaded.add(target.name)
        self._tell(f"{name}: {result_told(met)}.")
        return touch.beats(met)

    def _is_countered(self, result: Result) -> bool:
        if not (who := self.cast.counter):
            return False
        spell = (result, self.magic.shaping.highest_intensity)
        self.fight, wins = countered(self.fight, who, self.magic.magnitude, self.rolls, *spell)
        return wins

    def _take_effect(self, subjects: list[Subject], result: Result) -> None:
        cast, shaping, kind = self.cast, self.magic.shaping, self.magic.kind
        wait = None if cast.fires else shaping.wait
        name, duration = self._name(subjects, result, waits=wait is not None), shaping.duration
        if kind in (Kind.ACTIVATED, Kind.CHARGED):
            duration = A_SCENE
        elif duration == PERMANENT and not (shaping.anchored or kind.lasting):
            duration = 0
        if wait is not None:
            self._tell("It is armed, and waits for its event.")
            duration = max(duration, wait, A_SCENE)
        elif cast.summons:
            lasting = Ongoing(name, duration, Role.SUMMONED, 1)
            self.fight = summoned(self.fight, cast.by, shaping, lasting)
        else:
            said = (name, duration, cast.spell.description)
            working = Working(self.fight, shaping, result, self.rolls, *said)
            for each in subjects:
                subject = Subject(each.name, Response.RESIST) if each.name in self.evaded else each
                working.on(subject, cast.at.index(each), defenceless=each.name == cast.counter)
            if not subjects:
                working.on_nobody()
            self.fight = working.fight
        if kind is Kind.CONTINUOUS:
            self._keep(Ongoing(name, duration, Role.WORN, self.magic.bearer_pp))
        elif kind is not Kind.SPELL and wait is not None:
            self._keep(Ongoing(name, duration, Role.EFFECT, 1))
        elif kind is Kind.SPELL and (wait is not None or self._has_taken_hold(name)):
            role = Role.CONCENTRATION if cast.spell.takes_concentration else Role.SUSTAINED
            self._keep(Ongoing(name, duration, role, self.magic.magnitude))

    def _has_taken_hold(self, name: str) -> bool:
        """One that every subject shook off leaves nothing to sustain."""
        shaping = self.magic.shaping
        held = any(each.name == name for one in self.fight.fighters for each in one.ongoing)
        is_placed = not self.cast.at or shaping.area or appears_at_a_spot(shaping, 0)
        lasts = replace(shaping, wait=None).ongoing
        return lasts and (held or (is_placed and not shaping.is_over_at_once))

    def _name(self, subjects: list[Subject], result: Result, *, waits: bool) -> str:
        names = [each.name for each in subjects]
        # Only its name keeps a Trigger's targets, so that has as many as a card's key can hold.
        is_locked = waits and not self.magic.shaping.area and len(listed(names)) <= _LONGEST_LOCK
        is_named = len(names) <= _MOST_NAMED or is_locked
        on = f"on {listed(names) if is_named else len(names)}"
        rolled = [] if self.cast.item and names else [f"rolled {result.roll:02}"]
        facts = ", ".join([*[WAITING] * waits, *[on] * bool(names), *rolled])
        taken = {each.name for fighter in self.fight.fighters for each in fighter.ongoing}
        tails = chain([""], (f", number {number}" for number in count(2)))
        options = (f"{self.cast.spell.name} ({facts}{tail})" for tail in tails)
        return next(each for each in options if each not in taken)

    def _keep(self, magic: Ongoing) -> None:
        keeper = self.fight[self.cast.by]
        magic = replace(magic, item=self.cast.item.card) if self.cast.item else magic
        keeper = replace(keeper, ongoing=(*keeper.ongoing, magic), used=(*keeper.used, magic.name))
        if magic.role is Role.WORN:
            keeper = paying(keeper, max(0, keeper.pp - keeper.most_pp))
            self._tell(f"It commits {magic.amount} PP, which leaves at most {keeper.most_pp}.")
        elif magic.active:
            limit = keeper.shaper and keeper.shaper.intelligence
            total = _after_lapses(keeper).active_total
            self._tell(f"Active total {total}{f' of INT {limit}' * bool(limit)}.")
        self._put(keeper)

    def _spend(self, item: HeldItem) -> None:
        if self.magic.kind is Kind.ACTIVATED:
            self.fight = paid(self.fight, self.cast.by, self.magic.bearer_pp)
        bearer = self.fight[self.cast.by]
        if self.magic.kind.has_charges and item.charges and item in bearer.items:
            items, left = list(bearer.items), item.charges - 1
            items[items.index(item)] = replace(item, charges=left)
            self._put(replace(bearer, items=tuple(items)))
            self._tell(f"Charges left: {left}." if left else "It is used up.")

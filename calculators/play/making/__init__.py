"""Makes a character in short steps, each a dialog that starts from our suggestions.

The values hold only what the player has changed. Every request goes through the steps from the
first, so the suggestions always follow from the choices before them.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypedDict

from calculators.catalogue import load
from calculators.crux.character import fields
from calculators.kit.answer.view import Figures, figures
from calculators.play.dialog import Dialog, DialogView, Option, Question, Remark
from calculators.play.making import body, kit, magic, skills, talents
from calculators.play.making.concepts import CONCEPTS, READY_MADE, Concept
from calculators.play.making.plan import Plan
from crux_rules.house_rules import HouseRules

_BACK, _NEXT = "back", "next"
# Names of values. The page sets the second.
_CONCEPT, _READY_MADE = "concept", "ready-made"


class NewCharacter(TypedDict):
    """A card to add. `by` is the first entry of its history."""

    inputs: Mapping[str, str]
    figures: Figures
    by: dict[str, int]


class Making(TypedDict):
    """`step` is the dialog to ask for from now on."""

    step: str
    dialog: DialogView
    made: NewCharacter | None


class Step(NamedTuple):
    title: str
    ask: Callable[[Dialog, Plan], None]


def making(question: Question, house: HouseRules) -> Making:
    """The dialog is a step's title. With the value `ready-made`, the first step lists those."""
    values, pressed = question["values"], question.get("pressed")
    dialog = Dialog(values, question["seed"], house, title="Concept")
    plan = Plan(_concept(dialog), house)
    steps = _steps(plan.concept)
    titles = [dialog.title, *(step.title for step in steps)]
    at = titles.index(question["dialog"]) if question["dialog"] in titles else 0
    wanted = at + {_BACK: -1, _NEXT: 1}.get(pressed or "", 0)
    if plan.concept.race and (at, pressed) == (0, _NEXT):
        wanted = len(steps)

    at = 0
    # A step with a mistake in it is shown in place of any later one.
    while at < min(wanted, len(steps)) and _is_right(dialog):
        step, at = steps[at], at + 1
        dialog = _ask(step, plan, question)
    is_last = at == len(steps)
    dialog.title = f"{titles[at]} · {at + 1} of {len(titles)}"
    dialog.confirms = {_BACK: "Back"} if at else {}
    dialog.confirms[_NEXT] = "Start playing" if is_last else "Next"
    made = None
    if is_last and wanted > at and _is_right(dialog):
        made = NewCharacter(inputs=plan.inputs, figures=_figures(plan), by=plan.by)
    return Making(step=titles[at], dialog=dialog.view(), made=made)


def _is_right(dialog: Dialog) -> bool:
    return dialog.is_valid and not dialog.problem


def _concept(dialog: Dialog) -> Concept:
    is_ready = bool(dialog.value(_READY_MADE))
    options = {}
    for each in READY_MADE if is_ready else CONCEPTS:
        races = body.open_races(each, dialog.house)
        if each.race in races or (races and not each.race):
            options[each] = Option(each.name, each.name, each.about)
        else:
            text = f"{each.name} is left out: the house rules give too few IP for Shaping."
            dialog.remarks.append(Remark(text))
    text = "These, and every suggestion that follows, are this site's and not the author's."
    dialog.intro.append(Remark(f"{text} You can change any of them."))
    name, label = ("who", "Who will you play?") if is_ready else (_CONCEPT, "What will you play?")
    return dialog.choose(name, label, options, next(iter(options)), "list")


def _steps(concept: Concept) -> list[Step]:
    return [
        Step("Race", body.race),
        Step("Characteristics", body.characteristics),
        Step("Skills", skills.skills),
        Step("Kit", kit.kit),
        Step("Magic", magic.magic) if concept.is_shaper else Step("Talents", talents.talents),
        Step("Name", _name),
    ]


def _ask(step: Step, plan: Plan, question: Question) -> Dialog:
    """Each concept keeps its own choices, so trying another neither loses nor inherits them."""
    prefix, values = f"{plan.concept.name}/", question["values"]

    def is_shared(name: str) -> bool:
        is_who = name in ("race", "name", "method") and not plan.concept.race
        return is_who or name.startswith(body.ROLLED)

    own = {name: text for name, text in values.items() if is_shared(name)}
    own |= {name.removeprefix(prefix): v for name, v in values.items() if name.startswith(prefix)}
    dialog = Dialog(own, question["seed"], plan.house)
    step.ask(dialog, plan)
    for control in dialog.controls:
        control.name = control.name if is_shared(control.name) else prefix + control.name
    return dialog


def _name(dialog: Dialog, plan: Plan) -> None:
    concept, training = plan.concept, plan.training
    start = concept.name if concept.race else ""
    unnamed = start or f"{training.start.race.name} {concept.name}"
    plan.set({fields.NAME: dialog.ask(fields.NAME, start, hint=unnamed) or unnamed})
    scores = ", ".join(f"{each.name} {n}" for each, n in training.character.scores.items())
    dialog.remarks.append(Remark(f"{training.start.race.name}: {scores}"))
    lines = _figures(plan)["lines"]
    numbers = [f"{label} {text}" for label, text in lines if _is_number(text)]
    dialog.remarks.append(Remark(", ".join(numbers)))
    dialog.remarks += [Remark(f"{k}: {text}") for k, text in lines if not _is_number(text)]


def _figures(plan: Plan) -> Figures:
    answer = load("character", plan.house).evaluate(plan.inputs).answer
    assert answer
    return figures(answer)


def _is_number(text: str) -> bool:
    return " " not in text and not text.isalpha()

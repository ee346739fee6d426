"""The step that spends the starting IP."""

from calculators.crux.character import fields
from calculators.play.dialog import Dialog, Option, Remark
from calculators.play.making import suggestions
from calculators.play.making.concepts import listed
from calculators.play.making.plan import Plan
from crux_rules.crux.characters.buying import Buyer
from crux_rules.crux.characters.improvement import (
    CHARACTERISTIC_IP,
    SKILL_IP,
    improved,
)
from crux_rules.crux.characters.talents import SHAPING_TALENT, TALENTS


def talents(dialog: Dialog, plan: Plan) -> None:
    """What the player ticks is paid for first, and the suggestions take what is left."""
    training, weapons = plan.training, plan.parsed[fields.WEAPONS].weapons
    buyer, ip = Buyer(training), training.ip_left
    text = f"You have {ip} Improvement Points (IP) to spend or keep."
    dialog.intro.append(Remark(text, "basics/improvement/#creation"))
    open_ = {
        str(taken): taken
        for talent in TALENTS.values()
        if talent is not SHAPING_TALENT
        for taken in buyer.choices(talent, weapons)
        if buyer.talent(taken).is_open
    }
    wanted = [
        name
        for wish in listed(plan.concept.talents)
        for name in [each for each, taken in open_.items() if wish in (each, taken.name)][:1]
    ]
    skills = {
        each.label: Option(each.label, f"{training.label(each)} {now}%", f"to {improved(now)}%")
        for each in suggestions.by_need(plan.concept, training)
        if buyer.skill(each).is_open
        for now in [training.rating(each)]
    }
    scores = [
        Option(each.name, f"{each.name} {score}", f"to {score + 1}")
        for each, score in training.start.scores.items()
        if buyer.characteristic(each).is_open
    ]

    def tick(name: str, label: str, options: list[Option], start: list[str]) -> list[str]:
        return dialog.tick(name, label, options, start) if options else []

    def offers(names: list[str]) -> list[Option]:
        return [Option(n, f"{n}, {open_[n].talent.ip} IP", open_[n].talent.does) for n in names]

    def price(names: list[str]) -> int:
        return sum(open_[name].talent.ip for name in names)

    with dialog.folded("Other Talents"):
        taken = tick("more", "You qualify for", offers([n for n in open_ if n not in wanted]), [])
    with dialog.folded("Raise a characteristic"):
        raised = tick("scores", f"{CHARACTERISTIC_IP} IP each", scores, [])
    ip -= price(taken) + CHARACTERISTIC_IP * len(raised)
    promised = SKILL_IP * len(skills.keys() & dialog.value("raises").split("\n"))
    affordable: list[str] = []
    for name in wanted:
        if price([*affordable, name]) <= ip - promised:
            affordable.append(name)
    chosen = tick("talents", "Talents that suit you", offers(wanted), affordable)
    ip -= price(chosen)
    count = max(0, min(ip, training.skill_ip_left)) // SKILL_IP
    with dialog.folded("Raise skills"):
        raised += tick("raises", f"{SKILL_IP} IP each", [*skills.values()], [*skills][:count])

    plan.set({fields.TALENTS: ", ".join(chosen + taken), fields.RAISES: ", ".join(raised)})
    now = plan.training
    if now.ip_left < 0:
        dialog.problem = f"That is {-now.ip_left} IP too many."
    elif breaches := Buyer(now).breaches():
        dialog.problem = f"{breaches[0].problem} {breaches[0].mend}"
    said = [f"{skills[n].label} {skills[n].detail}" for n in raised if n in skills]
    text = f"Raised: {', '.join(said)}. " * bool(said) + f"{max(0, now.ip_left)} IP kept for later."
    dialog.remarks.append(Remark(text))

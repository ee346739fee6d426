"""The Python that ships, with its cut standard library, answers exactly as CPython does."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from calculators import NAMES
from calculators.bridge import handle
from calculators.catalogue import load
from calculators.kit.html.answer import query
from tests.browser.steps.pages import PHONE, follow, live
from tests.calculators.strategies import garbled, inputs_for, readable
from tests.support.hosting import Host

# The page's own worker is caught as it is made, so that messages can be put to it directly.
CATCH_WORKER = (
    "window.Worker = class extends Worker { constructor(...a) { window.python = super(...a) } }"
)
ASK = """message => new Promise(resolve => {
    python.addEventListener("message", ({ data }) => data.kind === "kept" || resolve(data));
    python.postMessage(message);
})"""


@pytest.fixture(scope="module")
def running(browser, site):
    """One page for the whole module, because starting Python is the slow part."""
    with Host(site) as host:
        page = browser.new_page(viewport=PHONE, service_workers="block", base_url=host.url)
        page.add_init_script(CATCH_WORKER)
        page.goto("calculators/ship/")
        live(page)
        yield page
        page.close()


def assert_same(page, name, inputs):
    message = json.dumps({"op": "calculate", "args": {"name": name, "inputs": inputs}})
    reply = page.evaluate(ASK, message)
    assert reply["kind"] == "reply", reply
    assert json.loads(reply["json"]) == json.loads(handle(message))


@pytest.mark.parametrize("name", NAMES)
def test_presets_seeded_rolls_and_errors(running, name):
    calculator = load(name)
    seed = {"seed": "20261225"} if "seed" in calculator.fields else {}
    for inputs in (calculator.example, *calculator.presets.values()):
        assert_same(running, name, inputs)
        assert_same(running, name, {**inputs, **seed})
    assert_same(running, name, dict.fromkeys([*calculator.fields, "unknown"], "1,5 (é"))


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=20)
@given(data=st.data())
def test_any_inputs(running, name, data):
    assert_same(running, name, data.draw(inputs_for(name, readable, readable, garbled)))


def test_an_exception_is_reported_and_python_carries_on(running):
    reply = running.evaluate(ASK, json.dumps({"op": "roll", "args": {"dice": "D", "seed": 1}}))
    assert reply["kind"] == "error"
    assert "Traceback" in reply["reason"]
    assert "RulesError" in reply["reason"]
    assert_same(running, "ship", {})


def inputs(words):
    return dict(word.split("=") for word in words.split())


def character(race, scores):
    named = zip(("str", "con", "dex", "siz", "int", "pow", "cha"), scores.split(), strict=True)
    return f"race={race} armour=leather " + " ".join(map("=".join, named))


BOLT = "kind=spell technique=unmake form=fire intensity=2 range=1"
POTION = "kind=one-use technique=alter form=flesh intensity=1"
WORKED_CASES = [
    ("enchantment", POTION, "magnitude=2 ritual_hours=2 grade=minor"),
    (
        "enchantment",
        "kind=continuous technique=ward form=force intensity=1",
        "magnitude=5 grade=major bearer_pp=5",
    ),
    ("enchantment", f"{BOLT} shaping=50", "magnitude=3 dice=-1"),
    ("enchantment", f"{BOLT} reach=1 shaping=50", "magnitude=4 dice=-2"),
    ("enchantment", f"{BOLT} direct=1 trigger=1 wait=1", "magnitude=6"),
    ("enchantment", f"{BOLT} intensity2=2 confluence=1", "magnitude=6"),
    (
        "enchantment",
        "technique=alter form=spirit intensity=5 duration=5",
        "magnitude=10 mythic=true expertise=master",
    ),
    ("enchantment", f"{POTION} enchanter=1 pow=16 capacity=14", "legal=true"),
    ("enchantment", f"{POTION} enchanter=1 pow=16 capacity=16", "legal=false"),
    ("test", "skill=51 dice=-1P vs_skill=51", "succeeds=0.261 win=0.3305"),
    ("test", "skill=51 vs_skill=51", "win=0.495"),
    ("test", "skill=51 dice=1B vs_skill=51", "succeeds=0.759 win=0.6595"),
    ("test", "skill=70 dice=1 rolled=25,65", "roll=65"),
    ("test", "skill=70 dice=-1 rolled=25,65", "roll=25"),
    ("test", "skill=60 dice=1 rolled=25,65", "roll=25"),
    ("test", "skill=60 dice=-1 rolled=25,65", "roll=65"),
    ("test", "skill=60 dice=1 rolled=72,82", "roll=72"),
    (
        "character",
        character("human", "15 13 13 14 11 10 10"),
        "hp=14 mwl=7 damage_modifier=+1D4 combat_order=9",
    ),
    (
        "character",
        character("goblin", "8 10 16 8 15 12 17"),
        "hp=9 mwl=5 damage_modifier=+0 combat_order=13",
    ),
    (
        "character",
        character("orc", "17 13 12 15 9 10 10"),
        "hp=14 mwl=7 damage_modifier=+1D6 combat_order=8",
    ),
    (
        "ship",
        "masts=2 features=fast,armoured,high-capacity weapons=50",
        "cost=30000 crew=30 speed=6 cargo=11",
    ),
    ("ship", "masts=1 weapons=50", "legal=false"),
    ("core-roll", "skill=65 grade=hard", "skill=44"),
    ("core-roll", "skill=65 grade=formidable", "skill=33"),
    ("core-roll", "skill=35 grade=easy", "skill=53"),
    ("core-roll", "skill=60 grade=herculean", "skill=12"),
    ("core-roll", "skill=98 roll=97", "result=failure"),
    ("core-roll", "skill=3 roll=04", "result=success"),
    ("core-roll", "skill=100 roll=99", "result=fumble"),
    ("core-roll", "skill=60 vs_skill=40", "win=0.5179 lose=0.2383 tie=0.0038 both_fail=0.24"),
    ("core-fatigue", "level=exhausted con=14", "healing_rate=3 minutes_to_fresh=425"),
]
NPC_LINES = [
    ("Human Guard 50 (Shortsword 1D6+1, Leather 2)", "rating=50 hp=10 combat_order=10 ap=2"),
    (
        "Elven Scholar 70 (Dagger 1D4+1, Amulet [Ward·Force/Motion; I1, D4, M5; continuous])",
        "ap=2",
    ),
    ("Goblin Witch Doctor 60 (Dagger 1D4+1; Shaping 50%: Conjure·Fire, Alter·Flesh)", "rating=60"),
    ("Human Miner 40", "rating=40"),
    ("Guard 55 (no weapon)", "rating=55"),
    ("**Orc Caravan-Guard 65 (Greataxe `2D8`, Heavy; Leather 2; Adrenaline Surge).**", "ap=2"),
    ("Ysolde — Human Warden 50 (Spear 1d8, Medium; Ringmail 3; Order 6)", "combat_order=6 ap=3"),
    ("Goblin Driver 60 (Sling 1D6, 50 m; Blind Sight [heat])", "rating=60 ap=0"),
    ("Dwarf Pit Boss 70 (Pick as Club 1D6; Blind Sight (heat), Earth Sense)", "rating=70"),
    ("Human Clerk 60 (Dagger 1D4+1; healing kit, 4 uses; HP 4/12, Wounded)", "hp=12 ap=0"),
    ("Elf Seer 60 (Shaping 60%: Scry.Fate, Bend*Mind, Ward-Fire)", "rating=60 ap=0"),
]


@pytest.mark.parametrize(
    ("name", "given", "shown"),
    [
        *((name, inputs(given), shown) for name, given, shown in WORKED_CASES),
        *(("npc", {"line": line}, shown) for line, shown in NPC_LINES),
    ],
)
def test_worked_cases_on_the_page(running, name, given, shown):
    follow(running, f"calculators/{name}/{query(given)}")
    live(running)
    for figure, value in inputs(shown).items():
        element = running.locator(f'[data-figure="{figure}"]')
        expect(element).to_be_visible()
        exact = element.get_attribute("data-value")
        assert exact == value or float(exact) == pytest.approx(float(value), abs=5e-5)

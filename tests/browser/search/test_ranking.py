"""What the engine finds, asked directly so that thousands of queries are quick."""

import pytest

from benchmarks.search import SPOKEN, TUNED, is_right_page, is_right_section, read_queries
from tests.support.hosting import Host
from tests.support.own_pages import OWN_PAGES as PAGES
from tests.support.own_pages import SOURCES

# The developers' manual is kept out until it is asked for by its whole name.
BOOK = [page for page in PAGES if page.audience != "developers"]
PAGE_NAMES = {name: page for page in BOOK for name in (page.title, *page.aliases)}
SECTION_NAMES = {
    alias: f"{page.address}#{anchor}"
    for page in BOOK
    if page.layout != "glossary"
    for anchor, aliases in page.section_aliases.items()
    for alias in aliases
}
SHIPS = "gm-tools/ships-and-sailing/"
RACES = "gm-tools/fantasy-races/"

START = """async (script) => {
  const { Engine } = await import(script);
  const index = await (await fetch("search.json")).json();
  // A manual that quotes a query must not spoil it.
  index.sections.find(({ kind }) => kind === "manual").lines.push("Try tresure.");
  window.engine = await Engine.build(index);
}"""
ASK = "(queries) => queries.map((q) => engine.search(q).hits.map((hit) => hit.section.address))"


@pytest.fixture(scope="module")
def find(browser, site):
    """Gives, for each query, the addresses that it finds."""
    (script,) = site.glob("assets/app/engine-*.js")
    with Host(site) as host, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(host.url)
        page.evaluate(START, host.url + script.relative_to(site).as_posix())

        def find(*queries):
            assert queries
            return dict(zip(queries, page.evaluate(ASK, queries), strict=True))

        yield find


def pages_of(addresses):
    return [address.split("#")[0] for address in addresses]


def test_every_title_and_alias_comes_first_with_its_calculators_close_behind(find):
    for name, found in find(*PAGE_NAMES).items():
        page = PAGE_NAMES[name]
        assert pages_of(found)[0] == page.address, name
        assert {f"calculators/{each}/" for each in page.calculators} <= set(found[:4]), name


def test_every_section_alias_comes_first(find):
    assert {name: found[0] for name, found in find(*SECTION_NAMES).items()} == SECTION_NAMES


def test_a_name_stays_listed_from_its_fourth_letter_and_as_a_plural(find):
    targets = {name: page.address for name, page in PAGE_NAMES.items()} | SECTION_NAMES
    typed = {name: [name[:length] for length in range(4, len(name))] for name in targets}
    for name in targets:
        if name[-2:].isalpha() and not name.endswith("s"):
            typed[name].append(f"{name}s")
    found = find(*{query for queries in typed.values() for query in queries})
    lost = [
        (query, name)
        for name, queries in typed.items()
        for query in queries
        if targets[name] not in (*found[query], *pages_of(found[query]))
    ]
    assert lost == []


@pytest.mark.parametrize(
    ("queries", "answer"),
    [
        (["+1B", "-1P", "−1P", "–2p", " 1B"], "basics/tests/#bonus-and-penalty"),
        (["1D6+1"], "gm-tools/minor-npcs/"),
        (["Alter·Flesh", "alter flesh", "alter-flesh"], "basics/shaping/"),
        (["storm:", "^storm", "storm~2", "+storm", "-storm", '"storm*"'], f"{SHIPS}#storms"),
        (["captain’s Sailing test", "captain's Sailing test"], SHIPS),
        (["when to roll"], "gm-tools/calling-for-tests/"),
        (["when not to test"], "gm-tools/calling-for-tests/#when-not-to-test"),
        (["tresure", "traesure", "treassure", "hoards"], "gm-tools/plunder/"),
        (["dwarf", "dwarves"], f"{RACES}#dwarf"),
        (["elf", "elven"], f"{RACES}#elf"),
        (["orc", "orks"], f"{RACES}#orc"),
        (["lizardman", "lizardmen", "lizard folk"], f"{RACES}#lizardfolk"),
        (["no wind"], f"{SHIPS}#travel"),
        (["armored"], f"{SHIPS}#features"),
        (["maneuver", "maneuvers"], f"{SHIPS}#manoeuvres"),
        (["sank", "sinks"], f"{SHIPS}#sinking"),
        (["Ram"], f"{SHIPS}#ram"),
        (["boarding"], f"{SHIPS}#board"),
        (["Scaled Hide", "scaledhide"], f"{RACES}#scaled-hide"),
        (["Cheat Fate", "reroll", "re roll"], "core-game/luck/#cheat-fate"),
        (["MWL", "major wound level"], "basics/characters/#attributes"),
        (["PP", "power points"], "basics/shaping/"),
        (["how much does a ship cost?", "sloop"], f"{SHIPS}#ship-types"),
        (["falling damage"], "basics/hazards/#falling"),
        (["price of rope", "how much is a crowbar"], "basics/prices/"),
        (["how do I heal"], "basics/healing/"),
        (["poison"], "basics/poison/"),
        (["fly", "teleport", "put a guard to sleep"], "basics/shaping-effects/"),
        (["goblin stats", "goblin hp", "goblin damage"], "bestiary/monsters/#goblin"),
        (["wolf hp", "how many hit points does a wolf have"], "bestiary/animals/#wolf"),
        (["sneak past a guard", "slip past the sentries"], "basics/skills/#deception"),
        (["haggle with a merchant"], "basics/skills/#trade"),
        (["back from the dead"], "basics/shaping-effects/#raising"),
        (["cast unnoticed"], "basics/shaping/#tell"),
        (["detect magic"], "basics/shaping/#sense-magic"),
        (["drownding"], "basics/hazards/#drowning"),
        (["rest off exhaustion"], "basics/survival/#fatigue"),
        (["export", "move to another phone"], "manual/screen/"),
        (["share loot", "split treasure"], "manual/screen/#players"),
        (["undo", "fix a wrong roll"], "manual/fights/#mending"),
        (["undo a spell"], "basics/shaping/#dispel"),
        (["undo a mistake on my sheet", "print my character"], "manual/sheet/#history"),
        (["how do I give my character to the GM"], "manual/sheet/#handover"),
        (["pregens", "pregenerated", "premade character"], "manual/sheet/#making"),
        (["flee from combat"], "basics/combat/#actions"),
        (["cornered or cut off"], "rulings/#cornered"),
    ],
)
def test_each_kind_of_query_finds_its_rule(find, queries, answer):
    for query, found in find(*queries).items():
        assert is_right_section(found[0], [answer]), (query, found[:3])


def test_a_worked_examples_figures_are_no_match(find):
    assert find("45.4%", "14.3%") == {"45.4%": [], "14.3%": []}


def test_the_labelled_queries_reach_their_target(find):
    labelled = read_queries(TUNED)
    found = find(*labelled)
    missed = [q for q in labelled if not is_right_page(next(iter(found[q]), None), labelled[q])]
    assert len(missed) <= 0.05 * len(labelled), missed


def test_spoken_questions_are_answered_in_the_first_two_results(find):
    labelled = read_queries([SPOKEN])
    found = find(*labelled)
    missed = [q for q in labelled if not any(is_right_page(a, labelled[q]) for a in found[q][:2])]
    assert len(missed) <= 0.05 * len(labelled), missed


def test_a_word_of_both_games_shows_both_first(find):
    for word, found in find("critical", "fatigue", "fumble", "exhausted").items():
        assert {address.split("/")[0] for address in found[:2]} == {"basics", "core-game"}, word


def test_a_glossary_or_a_sheet_never_leads(find):
    summaries = [page for page in PAGES if page.layout in ("glossary", "sheet")]
    headings = {
        line.removeprefix("## ").split(" {")[0]
        for page in summaries
        for line in SOURCES[page.path].splitlines()
        if line.startswith("## ")
    }
    assert len(headings) > 100
    addresses = {page.address for page in summaries}
    assert [q for q, found in find(*headings).items() if pages_of(found)[0] in addresses] == []


def test_the_manual_follows_the_rules_even_when_it_has_the_word_as_a_heading(find):
    found = find("hulls")["hulls"]
    rules = {page.address for page in PAGES if page.is_rule}
    places = [at for at, page in enumerate(pages_of(found)) if page in rules]
    assert max(places) < found.index("manual/house-rules/#keys-hulls")


def test_the_developers_manual_comes_only_when_asked_for(find):
    manual = {page.address for page in PAGES if page not in BOOK}
    found = find("rout", "icepool", "icepool manual", "scripting", "command line", "performance")
    shown = [query for query, addresses in found.items() if manual & set(pages_of(addresses))]
    assert shown == ["icepool manual", "scripting", "command line", "performance"]
    assert found["performance"][0] == "basics/skills/#performance"


def test_nonsense_finds_nothing(find):
    found = find("", "  ", "+-:^~", "xyzzy", "the xyzzy", "__proto__", "🎲", "q" * 5000)
    assert not any(found.values())

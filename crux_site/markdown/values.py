"""Values in running text: {=storm_chance}, {=hulls.brig.cost}, or one of the tables' VALUES."""

import re
from collections.abc import Callable
from functools import lru_cache

from calculators.house_rules import declared
from calculators.house_rules.cells import bare_text
from calculators.house_rules.parser import suggestion
from calculators.kit.answer.house_rules import PAGE, house_anchor
from calculators.kit.html.markup import Markup, tag
from crux_rules.house_rules import HouseRules
from crux_site.pages.page import Page
from crux_site.problems import BuildError
from crux_site.tables import gathered, literal

# `as` gives the words to show, and a unit that follows goes inside any mark.
VALUE = re.compile(r"\{=(?P<path>\w[\w.-]*)(?: as (?P<words>[^{}]*))?\}(?P<unit>%| [A-Z]P\b)?")


def value_html(found: re.Match[str], page: Page, house: HouseRules) -> str:
    path, unit = found["path"], found["unit"] or ""
    worked: dict[str, Callable[[HouseRules], str]] = gathered("VALUES")
    if path in worked:
        return VALUE.sub(lambda inner: value_html(inner, page, house), worked[path](house) + unit)
    words = found["words"]
    if words is None:
        texts = _texts(house)
        if path not in texts:
            advice = suggestion(path, [*texts, *worked])
            advice = advice if advice.endswith("?") else "The manual's House rules page lists them."
            raise BuildError(f"There is no value called `{path}`. {advice}")
        words = literal(texts[path])
    if not house.changes(path):
        return words + unit
    address = page.link_to(f"{PAGE}#{house_anchor(path)}")
    mark = tag("small", "(house rule)")
    return tag(
        "a", Markup(words + unit), " ", mark, href=address, class_="house-rule", data_term=True
    )


@lru_cache(maxsize=2)
def _texts(house: HouseRules) -> dict[str, str]:
    texts = {
        name: bare_text(number.column, house.number(number))
        for name, number in declared.numbers().items()
    }
    for table in declared.tables().values():
        for key, row in house.rows(table).items():
            for name, value in table.cells(row).items():
                if name in table.columns:
                    texts[f"{table.name}.{key}.{name}"] = bare_text(table.columns[name], value)
    return texts

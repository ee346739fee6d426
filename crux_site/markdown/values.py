"""Values in running text: {=storm_chance}, {=hulls.brig.cost}, or one of the tables' VALUES."""

import re
from collections.abc import Callable
from functools import lru_cache

from calculators.house_rules import declared
from calculators.house_rules.cells import format_cell
from calculators.house_rules.parser import suggestion
from calculators.kit.answer.house_rules import PAGE, house_anchor
from calculators.kit.html.markup import Markup, tag
from crux_rules.house_rules import HouseRules
from crux_site.pages.page import Page
from crux_site.problems import BuildError
from crux_site.tables import escaped, registered

# {=path}, or {=path as words to show}. A unit after it goes inside any house-rule link.
VALUE = re.compile(r"\{=(?P<path>\w[\w.-]*)(?: as (?P<words>[^{}]*))?\}(?P<unit>%| [A-Z]P\b)?")


def value_html(found: re.Match[str], page: Page, house: HouseRules) -> str:
    path, unit = found["path"], found["unit"] or ""
    computed: dict[str, Callable[[HouseRules], str]] = registered("VALUES")
    if path in computed:
        return VALUE.sub(lambda inner: value_html(inner, page, house), computed[path](house) + unit)
    words = found["words"]
    if words is None:
        texts = _texts(house)
        if path not in texts:
            fallback = "The manual's House rules page lists them."
            advice = suggestion(path, [*texts, *computed], fallback)
            raise BuildError(f"There is no value called `{path}`. {advice}")
        words = escaped(texts[path])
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
        name: format_cell(number.column, house.number(number))
        for name, number in declared.numbers().items()
    }
    for table in declared.tables().values():
        for key, row in house.rows(table).items():
            for name, value in table.cells(row).items():
                if name in table.columns:
                    texts[f"{table.name}.{key}.{name}"] = format_cell(table.columns[name], value)
    return texts

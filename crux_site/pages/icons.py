"""Material's icons, as inline SVG."""

import re
from functools import cache
from importlib.resources import files

_ICONS = files("material") / "templates" / ".icons"


def has_icon(name: str) -> bool:
    """Other tools put an emoji, a path or a whole picture under `icon`."""
    return bool(re.fullmatch(r"[\w/-]{1,100}", name)) and _ICONS.joinpath(f"{name}.svg").is_file()


@cache
def icon(name: str) -> str:
    svg = _ICONS.joinpath(f"{name}.svg").read_text(encoding="utf-8")
    return svg.replace('xmlns="http://www.w3.org/2000/svg"', 'class="icon" aria-hidden="true"')

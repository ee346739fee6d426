"""What the site knows of a page. Nothing is required, and unknown front matter is ignored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from calculators import NAMES
from crux_site.notes.wikilink import WIKILINK, read_wikilink
from crux_site.pages.front_matter import as_list, one_line
from crux_site.pages.icons import has_icon

GAMES = {"fantasy-crux": "Fantasy Crux", "core-game": "The Core Game", "site": ""}
LAYOUTS = ("home", "sheet", "glossary", "a-to-z", "screen", "character")
# In `asked_as`, this stands for the text above the first heading.
TOP = "top"
# Where `--pages` puts an owner's folder.
CAMPAIGN = "campaign"


@dataclass(frozen=True)
class Page:
    """`path` is under docs/, and `address` under the site's root: "gm-tools/plunder/".

    The book's own pages name a game. Any other is one of the owner's notes.
    """

    path: str
    address: str
    title: str
    summary: str = ""
    game: str = "site"
    is_note: bool = False
    aliases: Sequence[str] = ()
    section_aliases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    asked_as: Mapping[str, Sequence[str]] = field(default_factory=dict)
    calculators: Sequence[str] = ()
    layout: str = ""
    icon: str = ""
    audience: str = ""
    tags: Sequence[str] = ()
    lists_sections: bool = True
    # What `nav` calls it, if anything.
    label: str = ""

    @property
    def short_title(self) -> str:
        """The title, for lists that already say which game it is and that it is a calculator."""
        if self.is_note:
            return self.title
        title = self.title.removesuffix(" Calculator")
        return title.removeprefix("Fantasy Crux ").removeprefix("Core Game ")

    @property
    def is_index(self) -> bool:
        return self.path.count("/") == self.address.count("/")

    @property
    def is_calculator(self) -> bool:
        return self.path.startswith("calculators/") and not (self.is_note or self.is_index)

    @property
    def is_rule(self) -> bool:
        other = self.layout or self.is_note or self.is_index or self.is_calculator
        return self.game != "site" and not other

    @property
    def can_be_pinned(self) -> bool:
        return self.is_rule or self.is_note or self.layout == "sheet"

    def link_to(self, address: str) -> str:
        return "../" * self.address.count("/") + address


def read_page(path: str, address: str, meta: Mapping[str, Any]) -> Page:
    """The title is empty if the front matter gives none."""
    game, layout, icon = (one_line(meta.get(key)) for key in ("game", "layout", "icon"))
    is_note = game not in GAMES or path.startswith(f"{CAMPAIGN}/")
    return Page(
        path=path,
        address=address,
        title=_unlinked(meta.get("title")),
        summary=_unlinked(meta.get("summary") or meta.get("description")),
        game=game if game in GAMES else "site",
        is_note=is_note,
        aliases=as_list(meta.get("aliases") or meta.get("alias")),
        section_aliases=_by_anchor(meta.get("section_aliases")),
        asked_as=_by_anchor(meta.get("asked_as")),
        calculators=[name for name in as_list(meta.get("calculators")) if name in NAMES],
        layout=layout if layout in LAYOUTS and not is_note else "",
        icon=icon if has_icon(icon) else "",
        audience=one_line(meta.get("audience")),
        tags=" ".join(as_list(meta.get("tags"))).replace("#", " ").split(),
        lists_sections="toc" not in as_list(meta.get("hide")),
    )


def _by_anchor(value: object) -> dict[str, list[str]]:
    return {key: as_list(each) for key, each in value.items()} if isinstance(value, dict) else {}


def _unlinked(value: object) -> str:
    """A title or a summary is plain text, so a [[link]] in one leaves only its words."""
    return WIKILINK.sub(
        lambda found: "" if found["embed"] else read_wikilink(found).words, one_line(value)
    ).strip()


def title_from_name(name: str) -> str:
    words = name.replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]

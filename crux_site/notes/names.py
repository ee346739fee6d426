"""Finds the page or file that a link names, from any folder and in any case."""

import posixpath
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from crux_rules.reading.text import single_spaced
from crux_site.pages.page import CAMPAIGN, Page


@dataclass(frozen=True)
class Target:
    """`path` is under docs/, and `address` under the site's root. A file has no `page`."""

    path: str
    address: str
    page: Page | None = None
    is_left_out: bool = False
    # Left out by mkdocs.yml, rather than by what it is or says.
    is_excluded: bool = False
    other_names: Sequence[str] = ()


def folded(name: str) -> str:
    """A Mac stores é in a file's name as two characters."""
    return unicodedata.normalize("NFC", name).casefold()


def _key(name: str) -> str:
    return single_spaced(folded(name)).removesuffix(".md")


class Names:
    def __init__(self, pages: Iterable[Page], others: Iterable[Target]) -> None:
        self._by_address: dict[str, Target] = {}
        self._by_path: dict[str, Target] = {}
        # Each name's targets, with a rank for the way in which it names them. The lowest wins.
        self._by_name: dict[str, list[tuple[int, Target]]] = defaultdict(list)
        # Pages come last, so that one that is published keeps an address that it shares.
        for target in (*others, *(Target(page.path, page.address, page) for page in pages)):
            self._add(target)

    def _add(self, target: Target) -> None:
        self._by_address[unquote(target.address).removeprefix("./")] = target
        self._by_path[_key(target.path)] = target
        page, parts = target.page, target.path.split("/")
        endings = ["/".join(parts[start:]) for start in range(len(parts))]
        if not page:
            # The last rank keeps a hidden note's alias from taking a published page's name.
            ranked = [endings, [], [], [], [], [], target.other_names]
        elif page.is_note:
            ranked = [endings, page.aliases, [page.title]]
        else:
            ranked = [[], [], [], [page.title], page.aliases, endings if page.is_rule else []]
        for rank, names in enumerate(ranked):
            for name in names:
                self._by_name[_key(name)].append((rank, target))

    def at(self, address: str) -> Target | None:
        path = unquote(address).removesuffix("index.html")
        return self._by_address.get(path) or self._by_address.get(f"{path}/")

    def find(self, name: str, page: Page) -> Target | None:
        """A path from the page's own folder comes first, and then one from the top of its vault."""
        vault = CAMPAIGN if page.path.startswith(f"{CAMPAIGN}/") else ""
        paths = [f"{posixpath.dirname(page.path)}/{name}", f"{vault}/{name}"]
        for path in paths[name.startswith("/") :]:
            target = self._by_path.get(_key(posixpath.normpath(path).lstrip("/")))
            # A bare name means the owner's own note before it means a file of the book's.
            if target and ("/" in name or not target.page or target.page.is_note):
                return target
        found = self._by_name.get(_key(name.lstrip("./")))
        if not found:
            return self._by_path.get(_key(name))
        return min(found, key=lambda each: (each[0], each[1].path.count("/"), each[1].path))[1]

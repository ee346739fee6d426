"""Checks every link, anchor and asset in a built site, and the links that live answers add.

An error in the book stops the build. One that an owner made, in a page of their own, in the menu
or by leaving a page out, is a warning.
"""

import ast
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import calculators
from calculators.kit.answer import assumed, rule, ruling
from crux_site.pages.article import site_address
from crux_site.pages.page import Page
from crux_site.problems import Problems, warn

_CALCULATORS = Path(calculators.__file__).parent
_CITATIONS = {cite.__name__: cite for cite in (assumed, rule, ruling)}


class _References(HTMLParser):
    """A page's ids, and its addresses, each with whether the browser loads it with the page."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.ids: Counter[str] = Counter()
        self.in_article: list[tuple[str, bool]] = []
        self.around_article: list[tuple[str, bool]] = []
        self._depth = 0
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._depth += tag == "article"
        found = self.in_article if self._depth else self.around_article
        for name, value in attrs:
            if value and (name == "id" or (name, tag) == ("name", "a")):
                self.ids[value] += name == "id"
            elif name in ("href", "src") and value is not None:
                found.append((value, tag != "a" and ("rel", "canonical") not in attrs))

    def handle_endtag(self, tag: str) -> None:
        self._depth -= tag == "article"


class _BuiltSite:
    def __init__(self, folder: Path, pages: Iterable[Page]) -> None:
        self.files = {file.relative_to(folder).as_posix() for file in folder.rglob("*")}
        self.pages: dict[str, _References] = {}
        for file in (_file_at(page.address, "") for page in pages):
            html = (folder / file).read_text("utf-8")
            # The menu grows with the site, and is checked on the first page alone.
            self.pages[file] = _References(_without_menu(html) if self.pages else html)

    def check(self, base: str, address: str, is_fetched: bool) -> str | None:
        """What is wrong with an address on the page at `base`, if anything."""
        try:
            written = urlsplit(address)
        except ValueError:
            return f"`{address}` is not an address."
        if written.scheme or written.netloc:
            elsewhere = is_fetched and written.scheme != "data"
            return f"`{address}` is on another site, so it needs a signal." if elsewhere else None
        target = _file_at(base, address)
        if target not in self.files:
            return f"`{address}` leads nowhere."
        anchor = unquote(written.fragment)
        if anchor and target in self.pages and anchor not in self.pages[target].ids:
            return f"`{address}` names an anchor that is not there."
        return None


def _without_menu(html: str) -> str:
    before, _, rest = html.partition('<nav id="__menu"')
    return before + rest.partition("</nav>")[2]


def _file_at(base: str, address: str) -> str:
    """The file that an address names, or "" if it is outside the site."""
    path = site_address(base, address)
    return "" if path is None else unquote(path) + "index.html" * f"/{path}".endswith("/")


def check_links(
    folder: Path, pages: Collection[Page], left_out: Collection[str] = (), code: Path = _CALCULATORS
) -> None:
    site = _BuiltSite(folder, pages)
    problems = Problems()
    # Warnings that would repeat on many pages, keyed so that each is given once.
    shared: dict[str, str] = {}

    def check_book(name: str, base: str, address: str, is_fetched: bool, line: int = 0) -> None:
        if error := site.check(base, address, is_fetched):
            if (target := _file_at(base, address)) in left_out:
                shared.setdefault(target, f"`{target}` is excluded, but {name} links to it.")
            else:
                problems.add(name, error, line)

    for page in pages:
        found = site.pages[_file_at(page.address, "")]
        report = warn if page.is_note else problems.add
        for anchor in sorted(anchor for anchor, count in found.ids.items() if count > 1):
            report(page.path, f"Two elements have the id `{anchor}`.")
        for address, is_fetched in dict.fromkeys(found.in_article):
            if not page.is_note:
                check_book(page.path, page.address, address, is_fetched)
            elif error := site.check(page.address, address, is_fetched):
                warn(page.path, error)
    # The menu, styles and scripts are the same on every page.
    for page in list(pages)[:1]:
        for address, is_fetched in site.pages[_file_at(page.address, "")].around_article:
            if error := site.check(page.address, address, is_fetched):
                shared.setdefault(address, error)
    for module in sorted(code.rglob("*.py")):
        for line, address in _citations(module):
            check_book(module.relative_to(code.parent).as_posix(), "", address, False, line)
    for error in shared.values():
        warn("mkdocs.yml", error)
    problems.raise_any()


def _citations(module: Path) -> Iterator[tuple[int, str]]:
    """The rules that a calculator links to. Most appear only in answers that are not prebuilt."""
    for node in ast.walk(ast.parse(module.read_bytes())):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str(target))]) if name in _CITATIONS:
                yield node.lineno, _CITATIONS[name](target).address

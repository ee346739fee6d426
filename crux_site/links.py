"""Checks every link, anchor and asset in a built site, and the links that live answers add."""

import ast
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import calculators
from calculators.kit.answer import assumed, rule, ruling
from crux_site.problems import Problems

# Pages are resolved as if under a subpath, so that an absolute or escaping link shows up.
_BASE = "https://host.invalid/subpath/"
_CALCULATORS = Path(calculators.__file__).parent
_CITATIONS = {cite.__name__: cite for cite in (assumed, rule, ruling)}


class _References(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.ids: list[str] = []
        self.addresses: list[tuple[str, str]] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name == "id" and value:
                self.ids.append(value)
            elif name in ("href", "src") and value is not None:
                self.addresses.append((tag, value))


def check_links(site: Path, code: Path = _CALCULATORS) -> None:
    files = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    pages = {
        path: _References((site / path).read_text(encoding="utf-8"))
        for path in files
        if path.endswith(".html")
    }
    problems = Problems()
    for path, page in pages.items():
        for anchor in sorted({anchor for anchor in page.ids if page.ids.count(anchor) > 1}):
            problems.add(path, f"Two elements have the id `{anchor}`.")
        for tag, address in page.addresses:
            if fault := _fault(path, tag, address, files, pages):
                problems.add(path, f"`{address}` {fault}.")
    for module in sorted(code.rglob("*.py")):
        for line, address in _cited(module):
            if fault := _fault("index.html", "a", address, files, pages):
                name = module.relative_to(code.parent).as_posix()
                problems.add(name, f"`{address}` {fault}.", line)
    problems.raise_any()


def _cited(module: Path) -> Iterator[tuple[int, str]]:
    """The rules that a calculator links to. Most appear only in answers that are not prebuilt."""
    for node in ast.walk(ast.parse(module.read_bytes())):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str(target))]) if name in _CITATIONS:
                yield node.lineno, _CITATIONS[name](target).address


def _fault(
    path: str, tag: str, address: str, files: set[str], pages: dict[str, _References]
) -> str | None:
    written = urlsplit(address)
    if written.scheme or written.netloc:
        return None if tag == "a" or written.scheme == "data" else "loads from another origin"
    url = urlsplit(urljoin(_BASE + path, address))
    target = unquote(url.path).removeprefix("/subpath/")
    if url.path.endswith("/"):
        target += "index.html"
    if target not in files:
        return "leads nowhere"
    if url.fragment and target in pages and unquote(url.fragment) not in pages[target].ids:
        return "names an anchor that is not there"
    return None

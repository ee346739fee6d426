"""Checks every link, anchor and asset in a built site."""

from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from crux_site.problems import Problems

# Pages are resolved as if under a subpath, so that an absolute or escaping link shows up.
_BASE = "https://host.invalid/subpath/"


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


def check_links(site: Path) -> None:
    files = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    pages = {
        path: _References((site / path).read_text(encoding="utf-8"))
        for path in files
        if path.endswith(".html")
    }
    problems = Problems()
    for path, page in pages.items():
        for anchor in {anchor for anchor in page.ids if page.ids.count(anchor) > 1}:
            problems.add(path, f"Two elements have the id `{anchor}`.")
        for tag, address in page.addresses:
            if fault := _fault(path, tag, address, files, pages):
                problems.add(path, f"`{address}` {fault}.")
    problems.raise_any()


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

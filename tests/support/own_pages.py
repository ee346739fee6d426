"""The project's own pages, as their sources describe them."""

import yaml

from crux_site.assets.tools import CHECKOUT
from crux_site.notes.menu import paths_in
from crux_site.pages.front_matter import read_front_matter
from crux_site.pages.page import read_page

PATHS = paths_in(yaml.load((CHECKOUT / "mkdocs.yml").read_text("utf-8"), yaml.BaseLoader)["nav"])
SOURCES = {
    path: (CHECKOUT / "docs" / path).read_text("utf-8") for path in PATHS if path.endswith(".md")
}


def address_of(path):
    return f"/{path.removesuffix('.md')}/".removesuffix("index/").removeprefix("/")


OWN_PAGES = [
    read_page(path, address_of(path), read_front_matter(source)) for path, source in SOURCES.items()
]

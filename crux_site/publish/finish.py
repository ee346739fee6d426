"""The steps that follow the writing of the pages."""

import hashlib
import json
import shutil
from collections.abc import Collection
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from crux_rules.house_rules import HouseRules
from crux_site.assets import IMMUTABLE, Assets
from crux_site.pages.postprocess import Content
from crux_site.publish.links import check_links
from crux_site.publish.offline import write_service_worker, write_web_manifest
from crux_site.publish.output import record_files
from crux_site.search import write_search_index

# Material's scripts are replaced by our own, and its colours by our style sheet.
_UNUSED = (
    "assets/images/favicon.png",
    "assets/javascripts/*",
    "assets/stylesheets/*.map",
    "assets/stylesheets/palette.*",
    "partials/*",
)


def is_unused_theme_file(path: str) -> bool:
    return any(fnmatch(path, pattern) for pattern in _UNUSED)


@dataclass(frozen=True)
class Site:
    """`left_out` and `owners` name files as they are written in the site, or would have been."""

    folder: Path
    name: str
    content: Content
    assets: Assets
    house: HouseRules
    left_out: Collection[str]
    owners: Collection[str]

    @property
    def house_json(self) -> bytes:
        return json.dumps({"tables": self.house.tables, "numbers": self.house.numbers}).encode()

    @property
    def house_file(self) -> str:
        """The name of the file from which the browser loads the house rules, or "" if none."""
        hashed = hashlib.sha256(self.house_json).hexdigest()[:12]
        return f"house-rules-{hashed}.json" if self.house else ""


def finish_site(site: Site, *, has_address: bool, authoring: bool) -> None:
    folder, pages = site.folder, site.content.pages
    if not has_address:
        # A sitemap lists whole addresses, so without `site_url` it is empty.
        for sitemap in folder.glob("sitemap.xml*"):
            sitemap.unlink()
    shutil.copytree(site.assets.files, folder, dirs_exist_ok=True)
    if site.house:
        (folder / IMMUTABLE / site.house_file).write_bytes(site.house_json)
    # Without this, GitHub Pages leaves out folders whose names start with an underscore.
    (folder / ".nojekyll").touch()
    write_web_manifest(folder, site.name, pages)
    check_links(folder, pages.values(), site.left_out)
    write_search_index(folder, pages, site.content.articles, site.house)
    write_service_worker(folder, site.owners, authoring=authoring)
    record_files(folder)

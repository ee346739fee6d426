"""The steps that follow the writing of the pages."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from crux_site.assets import Assets
from crux_site.links import check_links
from crux_site.offline import write_service_worker, write_web_manifest
from crux_site.output import record_files
from crux_site.pages import Page
from crux_site.search import write_search_index

# Material's scripts are replaced by our own, and its colours by our style sheet.
_UNUSED = (
    "assets/images",
    "assets/javascripts",
    "assets/stylesheets/*.map",
    "assets/stylesheets/palette.*",
    "partials",
    "sitemap.xml*",
)


def finish_site(
    site: Path,
    pages: Mapping[str, Page],
    articles: Mapping[str, str],
    assets: Assets,
    *,
    authoring: bool,
) -> None:
    for unused in {found for pattern in _UNUSED for found in site.glob(pattern)}:
        if unused.is_dir():
            shutil.rmtree(unused)
        else:
            unused.unlink()
    shutil.copytree(assets.files, site, dirs_exist_ok=True)
    # Without this, GitHub Pages leaves out folders whose names start with an underscore.
    (site / ".nojekyll").touch()
    write_web_manifest(site, pages)
    check_links(site)
    write_search_index(site, pages, articles)
    write_service_worker(site, authoring=authoring)
    record_files(site)

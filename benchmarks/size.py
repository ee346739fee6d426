"""What there is to download."""

import gzip
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks import Row
from crux_site.publish.output import site_files
from tests.support.hosting import Host


def measure(site: Path, browser: Browser) -> list[Row]:
    def gzipped(names: list[str]) -> int:
        return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names)

    with Host(site) as host, browser.new_page(service_workers="block") as page:
        page.goto(f"{host.url}basics/shaping/", wait_until="networkidle")
    fetched = [name + "index.html" * name.endswith("/") for name in host.requests]
    return [
        ("The whole site, gzipped", "", f"{gzipped(site_files(site)) / 1e6:.2f} MB", "5 MB"),
        ("The Shaping page, gzipped", "", f"{gzipped(fetched) / 1e3:.0f} KB", "150 KB"),
    ]

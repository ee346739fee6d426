"""Usage: python -m benchmarks [NAME...]. Prints a Markdown table."""

import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from playwright.sync_api import sync_playwright

from crux_site.plugin import build_site
from tests.support.hosting import launch_options

BENCHMARKS = (
    "start_up",
    "examples",
    "answers",
    "largest",
    "backwards",
    "odds",
    "encounter",
    "search",
    "search_at_scale",
    "notes",
    "screen",
    "fight",
    "sheet",
    "size",
)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "site")
        build_site(site)
        browser = playwright.chromium.launch(**launch_options())
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}\n")
        print("| What | Baseline | Ours | Target |\n|---|---|---|---|")
        for name in sys.argv[1:] or BENCHMARKS:
            for row in import_module(f"benchmarks.{name}").measure(site, browser):
                print(f"| {' | '.join(row)} |", flush=True)


main()

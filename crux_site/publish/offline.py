"""Writes what makes the site an app that works offline: its manifest and its service worker."""

import base64
import gzip
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import TypedDict
from urllib.parse import quote

from crux_site.assets import IMMUTABLE, SERVICE_WORKER
from crux_site.pages.page import Page
from crux_site.publish.output import site_files

# GitHub Pages reads this file, and does not serve it.
_NOT_SERVED = "CNAME"
_SIZE_FILE = "offline.json"
# Chrome's limit. Android shows only the first few, so the list of calculators comes first.
_MOST_SHORTCUTS = 10


class _SiteFile(TypedDict):
    url: str
    revision: str | None
    integrity: str
    size: int


def write_web_manifest(site: Path, name: str, pages: Mapping[str, Page]) -> None:
    icons = [
        {"src": f"icons/{file}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for file, size, use in (
            ("icon-192", 192, "any"),
            ("icon-512", 512, "any"),
            ("maskable-512", 512, "maskable"),
        )
    ]
    hubs = [pages[path] for path in ("calculators/index.md", "screen.md") if path in pages]
    calculators = [page for page in pages.values() if page.is_calculator]
    shortcuts = [*hubs, *calculators][:_MOST_SHORTCUTS]
    manifest = {
        "name": name,
        "short_name": name,
        "description": next((page.summary for page in pages.values() if not page.address), ""),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f8f3e8",
        "theme_color": "#2a1d18",
        "icons": icons,
        "shortcuts": [{"name": page.title, "url": page.address} for page in shortcuts],
    }
    (site / "manifest.webmanifest").write_bytes(json.dumps(manifest).encode())


def write_service_worker(site: Path, *, authoring: bool) -> None:
    """Prepend the list of files to cache. Given an empty list, the worker unregisters itself."""
    unlisted = (SERVICE_WORKER, _SIZE_FILE, _NOT_SERVED)
    names = (name for name in site_files(site) if name not in unlisted)
    files = [] if authoring else [_site_file(name, (site / name).read_bytes()) for name in names]
    if files:
        # In data-saver mode, the page shows this size and asks before it downloads.
        size = json.dumps({"bytes": sum(file["size"] for file in files)}).encode()
        (site / _SIZE_FILE).write_bytes(size)
        files.insert(0, _site_file(_SIZE_FILE, size))
    worker = site / SERVICE_WORKER
    listing = json.dumps(files, separators=(",", ":"))
    worker.write_bytes(f"self.SITE_FILES={listing};\n".encode() + worker.read_bytes())


def _site_file(name: str, content: bytes) -> _SiteFile:
    hashed = hashlib.sha256(content)
    return {
        "url": quote(name),
        # A revision makes Workbox bypass the HTTP cache, which would download the wasm twice.
        "revision": None if name.startswith(IMMUTABLE) else hashed.hexdigest()[:12],
        "integrity": f"sha256-{base64.b64encode(hashed.digest()).decode()}",
        "size": len(gzip.compress(content, 6)),
    }

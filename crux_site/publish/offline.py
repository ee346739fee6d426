"""Writes what makes the site an app that works offline: its manifest and its service worker."""

import base64
import gzip
import hashlib
import json
from collections.abc import Collection, Iterable, Mapping
from itertools import accumulate
from pathlib import Path
from typing import Literal, NotRequired, TypedDict
from urllib.parse import quote

from crux_site.assets import IMMUTABLE, SERVICE_WORKER
from crux_site.pages.page import Page
from crux_site.problems import counted, tell
from crux_site.publish.output import site_files

_MB = 1_000_000
# Of an owner's files, what every device saves without being asked.
LARGEST_SAVED = 2 * _MB
MOST_SAVED = 20 * _MB
# Hosts read these files, and do not serve them.
_NOT_SERVED = (
    *("CNAME", "_headers", "_redirects", "_routes.json", "_worker.js", "netlify.toml"),
    *("staticwebapp.config.json", "vercel.json", "web.config"),
)
_SIZE_FILE = "offline.json"
# Chrome's limit. Android shows only the first few, so the list of calculators comes first.
_MOST_SHORTCUTS = 10


class _SiteFile(TypedDict):
    url: str
    revision: str | None
    integrity: str
    size: int
    owners: NotRequired[Literal["at-once", "on-request"]]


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


def write_service_worker(site: Path, owners: Collection[str] = (), *, authoring: bool) -> None:
    """Prepend the list of files to cache. Given an empty list, the worker unregisters itself."""
    served = (name for name in site_files(site) if Path(name).name not in _NOT_SERVED)
    names = (
        [] if authoring else [name for name in served if name not in (SERVICE_WORKER, _SIZE_FILE)]
    )
    on_request = _on_request(site, [name for name in names if name in owners])
    files = [_site_file(site, name, name in owners, name in on_request) for name in names]
    if files:
        # In data-saver mode, the page shows this size and asks before it downloads.
        size = sum(file["size"] for file in files if file.get("owners") != "on-request")
        (site / _SIZE_FILE).write_bytes(json.dumps({"bytes": size}).encode())
        files.insert(0, _site_file(site, _SIZE_FILE))
    if on_request:
        tell(
            f"The offline copy saves {counted(len(on_request), 'file')} only when opened or asked "
            f"for. It takes files of up to {LARGEST_SAVED // _MB} MB, and "
            f"{MOST_SAVED // _MB} MB of them in all."
        )
    worker = site / SERVICE_WORKER
    listing = json.dumps(files, separators=(",", ":"))
    worker.write_bytes(f"self.SITE_FILES={listing};\n".encode() + worker.read_bytes())


def _on_request(site: Path, owners: Iterable[str]) -> set[str]:
    """The files that do not fit, when the smallest are taken first. Pages always fit."""
    files = (name for name in owners if not name.endswith("index.html"))
    sizes = sorted(((site / name).stat().st_size, name) for name in files)
    totals = accumulate(size for size, _ in sizes)
    return {
        name
        for (size, name), total in zip(sizes, totals, strict=True)
        if size > LARGEST_SAVED or total > MOST_SAVED
    }


def _site_file(
    site: Path, name: str, is_owners: bool = False, is_on_request: bool = False
) -> _SiteFile:
    path = site / name
    with path.open("rb") as content:
        hashed = hashlib.file_digest(content, "sha256")
    is_immutable = name.startswith(f"{IMMUTABLE}/") and not is_owners
    file: _SiteFile = {
        "url": quote(name),
        # A revision makes Workbox bypass the HTTP cache, which would download the wasm twice.
        "revision": None if is_immutable else hashed.hexdigest()[:12],
        "integrity": f"sha256-{base64.b64encode(hashed.digest()).decode()}",
        # Large files are pictures, sound or video, which are compressed already.
        "size": path.stat().st_size if is_on_request else len(gzip.compress(path.read_bytes(), 6)),
    }
    if is_owners:
        file["owners"] = "on-request" if is_on_request else "at-once"
    return file

"""Lets a new profile start Python as a return visit does, from the site's own memory snapshot.

A first visit imports every calculator and then saves a snapshot, which takes seconds. That is done
once for the run. In a warm profile, a few lines ahead of the worker's script make Cache Storage
seem to hold that snapshot. The site's own code checks and restores it.
"""

import json

from tests.browser.steps.pages import live, snapshot_saved
from tests.support.hosting import Host

_COOKIE = "warm-python"
_ADDRESS = "/warm-python"

_DOWNLOAD = """async () => {
    const cache = await caches.open((await caches.keys()).find(name => name.includes("snapshot")));
    const [key] = await cache.keys();
    const saved = await cache.match(key);
    const href = URL.createObjectURL(await saved.blob());
    Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
    return { key: key.url, checksum: saved.headers.get("Checksum") };
}"""
# Another build or other house rules ask for another key, and so start cold.
_PRELUDE = """{
    const { key, checksum, address } = %s;
    const match = caches.match.bind(caches);
    caches.match = async (wanted, options) =>
        (await match(wanted, options)) ??
        (wanted === key
            ? new Response(await (await fetch(address)).blob(), { headers: { checksum } })
            : undefined);
}
"""


def save_snapshot(browser, site, folder):
    """Makes a first visit, and keeps the snapshot that it leaves."""
    with Host(site) as host, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{host.url}calculators/ship/")
        live(page)
        snapshot_saved(page)
        with page.expect_download() as started:
            entry = page.evaluate(_DOWNLOAD)
        started.value.save_as(folder / "snapshot")
        (folder / "entry.json").write_text(json.dumps(entry | {"origin": host.origin}), "utf-8")


def offer_snapshot(context, host, folder):
    """Makes this profile warm. A cookie tells the host, since other profiles may share it."""
    entry = json.loads((folder / "entry.json").read_text("utf-8"))
    # The key and the checksum name the origin, and each host has a port of its own.
    here = json.dumps(entry | {"address": _ADDRESS}).replace(entry["origin"], host.origin)

    def substitute(path, headers, file):
        if path == _ADDRESS:
            return (folder / "snapshot").read_bytes()
        is_worker = headers["Sec-Fetch-Dest"] == "worker" and file.is_file()
        if is_worker and _COOKIE in headers.get("Cookie", ""):
            return (_PRELUDE % here).encode() + file.read_bytes()
        return None

    host.substitute = substitute
    context.add_cookies([{"name": _COOKIE, "value": "1", "url": host.origin}])

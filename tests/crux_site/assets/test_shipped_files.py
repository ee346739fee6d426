import gzip
import json
import re
import struct
from io import BytesIO
from zipfile import ZipFile

from crux_site.assets.tools import CHECKOUT, NODE_MODULES
from tests.support.checkout import contents


def test_the_whole_site_is_at_most_5_mb_gzipped(site):
    assert sum(len(gzip.compress(file, 6)) for file in contents(site).values()) <= 5_000_000


def unpacked(archive):
    return ZipFile(BytesIO(gzip.decompress(archive.read_bytes())))


def test_only_part_of_the_standard_library_ships(site):
    (archive,) = site.glob("assets/app/stdlib-*.bin")
    with unpacked(archive) as shipped, ZipFile(NODE_MODULES / "pyodide/python_stdlib.zip") as whole:
        assert len(shipped.namelist()) < len(whole.namelist()) / 3


def test_no_encoding_ships_whose_tables_were_blanked(site):
    (archive,) = site.glob("assets/app/stdlib-*.bin")
    with unpacked(archive) as shipped:
        assert [
            name for name in shipped.namelist() if b"_multibytecodec" in shipped.read(name)
        ] == []


def test_pages_is_told_not_to_run_jekyll(site):
    assert (site / ".nojekyll").is_file()


def test_no_file_names_the_folder_that_it_was_built_in(site):
    files = contents(site)
    stdlib, rules = site.rglob("*.bin")
    for archive in (stdlib, rules):
        with unpacked(archive) as members:
            files |= {name: members.read(name) for name in members.namelist()}
    for folder in (CHECKOUT / "calculators", CHECKOUT / "node_modules", site):
        assert [name for name, content in files.items() if bytes(folder) in content] == []


def test_the_manifest_names_real_icons_and_pages(site):
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", (site / icon["src"]).read_bytes()[16:24])
        assert icon["sizes"] == f"{width}x{height}"
    shortcuts = [shortcut["url"] for shortcut in manifest["shortcuts"]]
    assert {"calculators/", "calculators/ship/"} < set(shortcuts)
    assert all((site / url / "index.html").is_file() for url in shortcuts)


def test_every_licence_ships(site):
    shipped = (site / "licences.txt").read_text("utf-8-sig")
    licences = list((CHECKOUT / "licences").iterdir())
    assert licences
    for licence in licences:
        assert licence.read_text("utf-8").strip() in shipped
    for name in ("Pyodide", "Python", "Material for MkDocs", "MiniSearch", "Workbox"):
        assert re.search(rf"^{name}.*\n===", shipped, re.M)

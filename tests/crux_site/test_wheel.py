"""A second checkout, with nothing cached, makes a wheel. It is then used with no Node."""

import json
import re
import shutil
import sys
import sysconfig
import venv
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from crux_site.assets.tools import CHECKOUT
from tests.support.checkout import Checkout, contents, differences, run, running
from tests.support.owner_site import NOTES, write

UV = shutil.which("uv") or CHECKOUT / ".cache/uv/bin/uv"
# Unlike this run's, so that nothing in the site can depend on them.
ELSEWHERE = {"TZ": "Pacific/Auckland", "PYTHONHASHSEED": "7", "LC_ALL": "C"}
NO_NETWORK = """import sys
def refuse(event, args):
    if event in ("socket.connect", "socket.getaddrinfo", "subprocess.Popen"):
        raise RuntimeError(f"The wheel tried {event}")
sys.addaudithook(refuse)
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The folder of a new environment's programs. It borrows only our dependencies."""
    checkout = Checkout(tmp_path_factory.mktemp("checkout"), warm=False)
    checkout.run("hatchling", "build", "--target", "wheel", **ELSEWHERE)
    home = tmp_path_factory.mktemp("installed")
    venv.create(home, symlinks=True)
    (wheel,) = checkout.root.glob("dist/*.whl")
    install = (UV, "pip", "install", "--offline", "--no-cache", "--no-deps", wheel)
    run(*install, "--python", home / "bin/python", cwd=home)
    shutil.rmtree(checkout.root)
    # Python does not follow the .pth files of a borrowed folder, so the checkout stays unseen.
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "no_network.py").write_text(NO_NETWORK)
    (packages / "borrowed.pth").write_text(f"{sysconfig.get_path('purelib')}\nimport no_network\n")
    return home / "bin"


def test_it_builds_the_same_bytes_as_the_first_checkout(installed, site, tmp_path):
    result = run("crux", "build", "out", cwd=tmp_path, PATH=str(installed), **ELSEWHERE)
    assert differences(site, tmp_path / "out") == []
    assert result.stdout.endswith("Built the site in out\n")
    assert result.stderr == ""
    assert ("more slowly" in result.stdout) == (sys.version_info[:2] != (3, 13))


def test_it_builds_an_owners_pages_and_house_rules(installed, tmp_path):
    write(tmp_path / "notes", NOTES)
    write(tmp_path, {"ours.yml": "hulls:\n  brig: {cost: 21345}"})
    options = ("--pages", "notes", "--house-rules", "ours.yml")
    result = run("crux", "build", "out", *options, cwd=tmp_path, PATH=str(installed))
    assert "campaign/index.md" in result.stderr
    assert "gone.md" in result.stderr
    built = contents(tmp_path / "out")
    assert built["campaign/img/map.png"] == NOTES["img/map.png"]
    assert b"We sailed." in built["campaign/sessions/session-2/index.html"]
    assert b"21,345" in built["gm-tools/ships-and-sailing/index.html"]


def test_it_answers_a_calculator(installed, tmp_path):
    command = ("crux", "calc", "ship", "masts=2", "features=fast,armoured", "--json")
    report = json.loads(run(*command, cwd=tmp_path, PATH=str(installed)).stdout)
    assert report["figures"]["cost"] == 22_500


def test_a_script_gets_a_typed_library_that_imports_nothing_else(installed, tmp_path):
    script = """if True:
        import sys
        from pathlib import Path
        before = set(sys.modules)
        import calculators, crux_rules
        for name in calculators.NAMES:
            calculators.run(name, {})
        for package in (calculators, crux_rules):
            assert package.__file__.startswith(sys.prefix)
            assert Path(package.__file__).with_name("py.typed").is_file()
        imported = {name.partition(".")[0] for name in set(sys.modules) - before}
        print(*sorted(imported - sys.stdlib_module_names))"""
    assert (
        run(installed / "python", "-c", script, cwd=tmp_path).stdout == "calculators crux_rules\n"
    )


def test_it_serves_every_file_with_its_type_and_then_clears_up(installed, site, tmp_path):
    types = {
        "": "text/html",
        "sw.js": "text/javascript",
        "manifest.webmanifest": "application/manifest+json",
        "icons/icon.svg": "image/svg+xml",
        next(site.rglob("*.css")).relative_to(site).as_posix(): "text/css",
        next(site.rglob("*.wasm")).relative_to(site).as_posix(): "application/wasm",
    }
    fetch = build_opener(ProxyHandler({})).open
    environment = {"PATH": str(installed), "TMPDIR": str(tmp_path)}
    with running("crux", "serve", "--port", "0", cwd=tmp_path, **environment) as says:
        (url,) = re.findall(r"http://127.0.0.1:\d+/", says("Serving on"))
        assert {path: fetch(url + path).headers.get_content_type() for path in types} == types
        for unknown in ("no/such/page/", "assets/"):
            with pytest.raises(HTTPError) as missing:
                fetch(url + unknown)
            assert missing.value.code == 404
            assert missing.value.read() == (site / "404.html").read_bytes()
    assert list(tmp_path.iterdir()) == []

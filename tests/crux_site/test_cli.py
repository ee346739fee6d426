import json
import os
import re
import shlex
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import calculators
from crux_site import cli
from crux_site.assets.tools import CHECKOUT
from crux_site.problems import BuildError
from crux_site.publish.output import record_files
from tests.support.checkout import contents, run

CRUX = Path(sys.executable).with_name("crux")
SCRIPTING = (CHECKOUT / "docs/manual/scripting.md").read_text("utf-8")


@pytest.fixture
def crux(capsys):
    def crux(*arguments):
        try:
            status = cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return crux


@pytest.fixture
def pages(monkeypatch):
    """What `crux build` will build. The wheel's tests run it on the real site."""
    pages = {"index.html": "home", "old/index.html": "old"}

    def build(site, options):
        for name, text in pages.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_text(text)
        if not pages:
            raise BuildError("The site has problems.")
        record_files(site)

    monkeypatch.setattr(cli, "_build_in", build)
    return pages


def test_calc_prints_the_report_as_text_or_json(crux):
    report = calculators.run("ship", {"masts": "2", "features": "fast"})
    assert crux("calc", "ship", "masts=2", "features=fast") == (0, report["text"] + "\n", "")
    status, out, _ = crux("calc", "ship", "masts=2", "--json", "features=fast")
    assert (status, json.loads(out)) == (0, report)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["calc", "ship", "masts=many"], "masts: "),
        (["calc", "ship", "masts"], "name=value"),
        (["calc", "ship", "masts=1", "masts=2"], "given twice"),
        (["calc", "ship", "masts=1", "sails=2"], "sails: "),
        (["calc", "boat"], "boat"),
        (["serve", "--port", "70000"], "0 to 65535"),
        (["build"], "DIR"),
    ],
)
def test_bad_input_is_named_and_exits_with_2(crux, arguments, named):
    status, out, err = crux(*arguments)
    assert (status, out) == (2, "")
    assert named in err


@pytest.mark.parametrize("name", calculators.NAMES)
def test_every_calculator_has_help_and_an_example(crux, name):
    assert re.search(rf" {name}(,|$)", crux("calc", "--help")[1], re.M)
    status, out, _ = crux("calc", name, "--help")
    assert status == 0
    assert re.search(r"^  \w+ +\S", out, re.M)
    assert crux("calc", name)[0] == 0


def test_calc_is_quiet_when_its_reader_has_gone():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        ended = subprocess.run(
            [CRUX, "calc", "test", "skill=60"], stdout=pipe, stderr=subprocess.PIPE, check=False
        )
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_calc_pipes_utf_8_whatever_the_code_page(tmp_path):
    scores = (f"{each}=12" for each in ("str", "con", "dex", "siz", "int", "pow", "cha"))
    question = ("calc", "character", "armour=leather", *scores)
    assert "− armour" in run(CRUX, *question, cwd=tmp_path, PYTHONIOENCODING="cp1252").stdout


def test_serve_says_when_its_port_is_taken(crux, monkeypatch):
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = crux("serve", "--port", taken.getsockname()[1])
    assert status == 1
    assert "Try another --port" in err


@pytest.mark.parametrize("mine", ["thesis.txt", ".git/HEAD", "index.html"])
def test_build_leaves_alone_a_folder_that_it_did_not_make(crux, pages, tmp_path, mine):
    (tmp_path / mine).parent.mkdir(exist_ok=True)
    (tmp_path / mine).write_text("mine")
    for target in (tmp_path, tmp_path / mine):
        status, _, err = crux("build", target)
        assert status == 1
        assert "Name a new or empty folder" in err
    assert contents(tmp_path) == {mine: b"mine"}


def test_a_second_build_removes_only_the_first_builds_files(crux, pages, tmp_path):
    out = tmp_path / "new/site"
    assert crux("build", out)[0] == 0
    (out / "CNAME").write_text("mine")
    (tmp_path / "outside").write_text("mine")
    with (out / ".crux-site").open("a") as record:
        record.write("\n../../outside")
    del pages["old/index.html"]
    assert crux("build", out)[0] == 0
    assert sorted(file.name for file in out.iterdir()) == [".crux-site", "CNAME", "index.html"]
    assert (tmp_path / "outside").exists()


def test_a_failed_build_leaves_the_last_one_in_place(crux, pages, tmp_path):
    crux("build", tmp_path)
    before = contents(tmp_path)
    pages.clear()
    assert crux("build", tmp_path) == (1, "", "crux: The site has problems.\n")
    assert contents(tmp_path) == before


def test_the_manuals_commands_work(crux):
    commands = re.findall(r"^crux (calc .*)", SCRIPTING, re.M)
    assert [crux(*shlex.split(command))[0] for command in commands] == [0] * 5


def test_the_manuals_python_examples_each_run_alone():
    examples = re.findall(r"^```python\n(.*?)^```", SCRIPTING, re.M | re.S)
    assert len(examples) >= 4
    for example in examples:
        assert "assert" in example
        exec(example, {})

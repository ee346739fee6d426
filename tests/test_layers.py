"""Imports run one way, and the two games share nothing but dice."""

import ast
import re
import subprocess
import sys
import tomllib
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FANTASY_CRUX = ("crux_rules.crux.", "calculators.crux.", "calculators.play.")
# Of the parsers, these are for one game alone.
FANTASY_CRUX += tuple(
    f"crux_rules.reading.{each}."
    for each in ("cells", "item_shorthand", "npcs", "roster", "weapon_lists", "weapons")
)
CORE_GAME = ("crux_rules.core.", "calculators.core.")


def imports(pattern):
    files = list(ROOT.glob(pattern))
    assert files
    for file in files:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("package", "allowed"),
    [("crux_rules", {"crux_rules"}), ("calculators", {"crux_rules", "calculators"})],
)
def test_what_runs_in_the_browser_imports_only_downwards(package, allowed):
    used = {name.split(".")[0] for name in imports(f"{package}/**/*.py")}
    assert used - sys.stdlib_module_names <= allowed


@pytest.mark.parametrize(
    ("files", "banned"),
    [
        ("crux_rules/core/**/*.py", FANTASY_CRUX),
        ("crux_rules/reading/**/*.py", CORE_GAME),
        ("crux_rules/crux/**/*.py", "crux_rules.core."),
        ("calculators/core/**/*.py", FANTASY_CRUX),
        ("calculators/crux/**/*.py", CORE_GAME),
        ("calculators/play/**/*.py", CORE_GAME),
    ],
)
def test_neither_game_uses_the_other(files, banned):
    assert [name for name in imports(files) if name.startswith(banned)] == []


def test_any_module_of_the_rules_can_be_imported_first():
    """Importing a module runs its packages' __init__ too, which can hide a cycle."""

    def with_packages(module):
        parts = module.split(".")
        return {".".join(parts[:end]) for end in range(1, len(parts) + 1)}

    graph = {}
    for file in ROOT.glob("crux_rules/**/*.py"):
        module = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        body = ast.parse(file.read_text("utf-8")).body
        sources = [node.module for node in body if isinstance(node, ast.ImportFrom)]
        graph[module] = set().union(*map(with_packages, sources)) - with_packages(module)
    assert "crux_rules.reading.weapons" in TopologicalSorter(graph).static_order()


def test_only_the_plugin_touches_mkdocs():
    files = (file.relative_to(ROOT).as_posix() for file in ROOT.glob("crux_site/**/*.py"))
    users = [file for file in files if any(name.startswith("mkdocs") for name in imports(file))]
    assert users == ["crux_site/plugin.py"]


# Each may import those before it. The first three are the ones that every view is built on.
WEB_LAYERS = [
    "ui",
    "python",
    "campaign",
    "pages",
    "play",
    "bestiary",
    "handover",
    "screen",
    "calculator",
    "fight",
    "sheet",
    "talents",
    "search",
    "offline",
    "main.ts",
]


def test_browser_code_imports_only_downwards():
    web, edges = ROOT / "web", set()
    for file in web.rglob("*.ts*"):
        for path in re.findall(r'(?:from |import ?\(?)"(\.[^"]+)"', file.read_text("utf-8")):
            if (target := (file.parent / path).resolve()).is_relative_to(web):
                edges.add((file.relative_to(web).parts[0], target.relative_to(web).parts[0]))
    assert {importer for importer, _ in edges} == set(WEB_LAYERS)
    assert [edge for edge in edges if WEB_LAYERS.index(edge[0]) < WEB_LAYERS.index(edge[1])] == []


def test_all_typescript_is_under_web():
    packages = ("calculators", "crux_rules", "crux_site", "overrides")
    assert [file for each in packages for file in (ROOT / each).rglob("*.ts*")] == []


def test_the_browsers_types_are_those_of_the_python():
    written = subprocess.check_output([sys.executable, ROOT / "scripts/write_protocol.py"])
    assert written == (ROOT / "web/python/protocol.ts").read_bytes(), "Run `make protocol`."


def test_each_package_that_the_build_imports_has_an_upper_bound():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    bounded = {re.split("[<>=]", each)[0] for each in needs if re.search("<|==", each)}
    modules = {name.split(".")[0] for name in imports("crux_site/**/*.py")}
    installed = packages_distributions()
    used = {name.lower().replace("_", "-") for each in modules for name in installed.get(each, ())}
    assert "pymdown-extensions" in used
    assert used - {"crux-rules"} <= bounded

"""The author's ready-made characters, as builds and as fighters."""

import re
import tomllib
from pathlib import Path

import pytest

from calculators.crux.character import CALCULATOR
from calculators.crux.character.building import built
from calculators.crux.character.fields import WEAPONS
from crux_rules.crux.characters.fighting import character_fighter

PUBLISHED = tomllib.loads(Path(__file__).with_name("published-characters.toml").read_text("utf-8"))


def those_with(key):
    return pytest.mark.parametrize(
        "name", [name for name, each in PUBLISHED.items() if key in each]
    )


def inputs_of(name):
    return dict(each.split("=") for each in re.split("; |\n", PUBLISHED[name]["build"]))


def build(inputs):
    return built(CALCULATOR.parse(inputs))


def fighter_of(name):
    inputs = CALCULATOR.parse(inputs_of(name))
    return character_fighter(name, built(inputs), inputs[WEAPONS].weapons)

"""The site's calculators. `run` gives the answer that the page and `crux calc` give."""

from calculators.catalogue import NAMES
from calculators.report import run

__all__ = ["NAMES", "run"]

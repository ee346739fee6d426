"""House rules as an owner writes them, and as the site shows them."""

from crux_site.house_rules.yaml_file import load_house_rules
from crux_site.problems import BuildError

__all__ = ["BuildError", "load_house_rules"]

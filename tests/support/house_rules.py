"""The house rules that the shipped file gives as examples, with their lines uncommented."""

import re

from crux_site.assets.tools import CHECKOUT

_SHIPPED = (CHECKOUT / "house-rules.yml").read_text("utf-8")
EXAMPLES = re.sub(r"(?m)^# (?!yaml-language-server)", "", _SHIPPED)

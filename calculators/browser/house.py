"""The house rules of the site that this Python runs in, as the worker hands them over."""

import json
import os

from crux_rules.house_rules import HouseRules

HOUSE = HouseRules(**json.loads(os.environ.get("CRUX_HOUSE_RULES", "{}")))

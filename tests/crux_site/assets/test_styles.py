"""Two parts that share a class's name by chance would each get the other's look."""

import re
from collections import defaultdict

from crux_site.assets.tools import CHECKOUT

# These dress other files' parts by design.
FOR_ALL = ("shared.css", "print.css")
# A rule that applies wherever its class is: `.pad {`, or `.md-typeset ul.entries:not(…),`.
ANYWHERE = re.compile(r"^(?:\.md-typeset )?[a-z]*\.(?!md-)([\w-]+)(?::[^ \n]*)?(?:,| \{)$", re.M)


def clashes(sheets):
    owners = defaultdict(set)
    for name, text in sheets.items():
        for style in ANYWHERE.findall(text):
            owners[style].add(name)
    return {style: names for style, names in owners.items() if len(names) > 1}


def test_a_clash_is_found():
    sheets = {"a": ".md-typeset p.loading {\n}", "b": ".loading::before {\n}", "c": ".c .loading {"}
    assert clashes(sheets) == {"loading": {"a", "b"}}


def test_each_class_has_one_style_sheet():
    files = [each for each in CHECKOUT.glob("overrides/styles/*.css") if each.name not in FOR_ALL]
    assert len(files) > 10
    assert clashes({each.name: each.read_text("utf-8") for each in files}) == {}

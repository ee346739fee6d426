"""The parts of [[Town#Gate|the gate]], and of ![[map.png|300]]."""

import re
from dataclasses import dataclass

# In [[1]](address), the inner brackets are the words of an ordinary link.
WIKILINK = re.compile(r"(?<!\\)(?P<embed>!)?\[\[(?P<inside>[^\[\]\n]+)\]\](?!\(\S*[/.#]\S*\))")


@dataclass(frozen=True)
class Wikilink:
    name: str
    # Each heading is under the one before it. A block's name starts with ^.
    headings: tuple[str, ...]
    label: str

    @property
    def words(self) -> str:
        """What shows if it leads nowhere. Its folders and headings may be hidden ones."""
        return self.label or self.name.rpartition("/")[2].removesuffix(".md")


def read_wikilink(found: re.Match[str]) -> Wikilink:
    # In a table, the bar has a backslash before it.
    target, _, label = found["inside"].replace("\\|", "|").partition("|")
    name, *headings = (part.strip() for part in target.split("#"))
    return Wikilink(name, tuple(filter(None, headings)), label.strip())

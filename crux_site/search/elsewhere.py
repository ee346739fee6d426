"""What the author's own rules cover and this site does not, so that search can say so."""

from crux_site.search.sections import Section

FULL_RULES = "https://github.com/karask/fantasy-crux-2.0"

# Each topic, with other ways to ask for it. A page or heading of the same name takes its place.
_TOPICS = {
    "falling": ["fall damage", "fall from a height", "fall off a cliff"],
    "burning": ["on fire", "catching fire"],
    "hunger and thirst": ["hunger", "thirst", "starvation"],
    "overland travel": ["travel on foot", "travel by horse", "walking speed per day"],
    "general gear": ["gear prices", "adventuring gear", "shopping"],
    "transport and lodging": ["lodging", "inn prices", "horse price", "buy a horse"],
}


def topics_elsewhere() -> list[Section]:
    return [
        Section("", "elsewhere", "fantasy-crux", topic, aliases=aliases)
        for topic, aliases in _TOPICS.items()
    ]

"""The four dials of a Shaping. Each table gives the meaning of ratings 0 to 5."""

HIGHEST_RATING = 5

INTENSITY_NAMES = ("Trick", "Minor", "Potent", "Major", "Greater", "Mythic")
INTENSITY_USES = (
    "cosmetic",
    "what a tool could do",
    "harm, restraint, +1B",
    "superhuman, flight",
    "control, +2B",
    "",
)
RANGES = (
    "self or touch",
    "within 15 m",
    "within 50 m",
    "in sight",
    "a linked target in this realm",
    "another realm",
)
DURATIONS = (
    "instant, or one turn",
    "a scene, 10 minutes",
    "to the next full rest, 8 hours at most",
    "a week",
    "until dismissed or Dispelled",
    "permanent",
)
# Targets, radius, and largest subject. Whichever rates highest sets the dial.
REACHES = (
    ("1 target", "no radius", "a person or door"),
    ("2 targets", "3 m radius", "a wagon"),
    ("5 targets", "10 m radius", "a room"),
    ("20 targets", "50 m radius", "a building or ship"),
    ("100 targets", "500 m radius", "a settlement"),
    ("an army", "a city", "a landscape"),
)
MOST_TARGETS = (1, 2, 5, 20, 100, 10**6)

IN_SIGHT = 3
INDEFINITE = 4
PERMANENT = 5
# From these ratings up, a dial calls for a ritual.
RITUAL_RATINGS = {"Intensity": 5, "Range": 4, "Duration": 3, "Reach": 3, "Wait": 3}


def intensity_meaning(rating: int) -> str:
    return ": ".join(filter(None, (INTENSITY_NAMES[rating], INTENSITY_USES[rating])))

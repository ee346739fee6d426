"""Plays a question's fights, in slices if the asker is in a hurry.

A sample is kept between one asking and the next. Where the slices fall never changes its figures.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from time import monotonic

from crux_rules.crux.combat.fighters import Fighter
from crux_rules.crux.encounters.sample import STAGES, Sample, Tally

Side = tuple[Fighter, ...]

# An edit, or a tap in the tracker, waits for no more than one slice.
_SLICE_SECONDS = 0.05
_FIRST_TALLY_SECONDS = 0.15

_sample = lru_cache(maxsize=32)(Sample)


class OutOfTimeError(Exception):
    pass


class Sampler:
    def __init__(self, *, is_hurried: bool) -> None:
        self._started = monotonic() if is_hurried else inf
        self._is_late = False

    def tallies(self, party: Side, foes: Side) -> Iterator[Tally]:
        """One for each stage, played only when it is asked for. Raises OutOfTimeError."""
        sample = _sample(party, foes)
        for stage in range(len(STAGES)):
            allowed = _SLICE_SECONDS if stage else _FIRST_TALLY_SECONDS
            while len(sample.tallies) <= stage:
                if self._is_late:
                    raise OutOfTimeError
                sample.play()
                self._is_late = monotonic() - self._started > allowed
            yield sample.tallies[stage]

    def latest(self, party: Side, foes: Side) -> tuple[Tally, bool]:
        """The best tally that there is time for, and whether it is the last."""
        try:
            return [*self.tallies(party, foes)][-1], True
        except OutOfTimeError:
            sample = _sample(party, foes)
            return sample.tallies[-1] if sample.tallies else sample.tally(), False

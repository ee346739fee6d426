"""Gathers what is wrong with the sources, so that one build reports all of it."""

import logging
from collections.abc import Collection, Mapping, Sequence

# Not one of MkDocs's loggers, whose warnings would stop a strict build.
_log = logging.getLogger("crux")
_MOST_LISTED = 10


class BuildError(Exception):
    """The site cannot be built. The message says why, for its author."""


def require_known(name: object, known: Collection[str], what: str) -> str:
    """Return `name` if it is among `known`, or else raise an error that lists them."""
    if not isinstance(name, str) or name not in known:
        raise BuildError(f"There is no {what} called `{name}`. Use {', '.join(known)}.")
    return name


def warn(file: str, message: str) -> None:
    """Tell an owner of something that should not keep their site from being published."""
    _log.warning("Warning: %s: %s", file, message)


def warn_of_many(heading: str, files_by_name: Mapping[str, Sequence[str]]) -> None:
    """One short list, however many there are. What comes up most often is first."""
    ranked = sorted(files_by_name.items(), key=lambda each: -len(each[1]))
    lines = [
        f"  `{name}` in {first}" + (f", and {len(others)} more" if others else "")
        for name, files in ranked[:_MOST_LISTED]
        for first, *others in [dict.fromkeys(files)]
    ]
    if len(ranked) > _MOST_LISTED:
        lines.append(f"  and {len(ranked) - _MOST_LISTED} other names")
    if lines:
        _log.warning("Warning: %s:\n%s", heading, "\n".join(lines))


def tell(message: str) -> None:
    """Something that an owner should know. At a lower level, `crux build` would not show it."""
    _log.warning("%s", message)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


class Problems:
    def __init__(self) -> None:
        self._found: list[tuple[str, int, str]] = []

    def add(self, file: str, message: str, line: int = 0) -> None:
        self._found.append((file, line, message))

    def raise_any(self) -> None:
        lines = [
            f"{file}:{line}: {message}" if line else f"{file}: {message}"
            for file, line, message in sorted(self._found, key=lambda each: each[:2])
        ]
        if len(lines) > 1:
            lines.insert(0, f"There are {len(lines)} problems.")
        if lines:
            raise BuildError("\n".join(lines))

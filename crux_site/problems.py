"""Gathers what is wrong with the sources, so that one build reports all of it."""

from collections import defaultdict


class BuildError(Exception):
    """The site cannot be built. The message says why, for its author."""


class Problems:
    def __init__(self) -> None:
        self._by_file: dict[str, list[tuple[int, str]]] = defaultdict(list)

    def add(self, file: str, message: str, line: int = 0) -> None:
        self._by_file[file].append((line, f"line {line}: {message}" if line else message))

    def raise_any(self) -> None:
        lines = []
        for file, messages in sorted(self._by_file.items()):
            in_order = sorted(messages, key=lambda each: each[0])
            lines += [f"{file}:", *(f"  - {message}" for _, message in in_order)]
        if lines:
            raise BuildError("\n".join(["The site has problems.", *lines]))

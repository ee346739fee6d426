"""Reads a house-rules file, and reports each problem with its line number."""

from os import PathLike
from pathlib import Path
from typing import cast

import yaml

from calculators.house_rules.parser import HouseRulesError, Keys, parse_house_rules
from crux_rules.house_rules import BOOK, HouseRules
from crux_rules.reading.text import single_spaced
from crux_site.problems import BuildError, Problems, warn
from crux_site.yaml_text import cut_short_warnings

LARGEST_FILE = 100_000
_DEEPEST = 8
_LONGEST_KEY_SHOWN = 40


def load_house_rules(file: str | PathLike[str]) -> HouseRules:
    """Raises BuildError, whose message has a line for each problem in the file."""
    path = Path(file)
    name = str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise BuildError(f"{name}: House rules can take at most {LARGEST_FILE:,} bytes.")
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise BuildError(f"{name}: This is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise BuildError(f"{name}: {error.strerror}.") from None

    source = _YamlFile(name)
    written = source.read(text)
    for warning in cut_short_warnings(text):
        warn(name, warning)
    house = BOOK
    try:
        house = parse_house_rules(written)
    except HouseRulesError as error:
        for keys, message in error.problems:
            source.report(keys, message, source.lines.get(keys, 1))
    source.problems.raise_any()
    return house


class _YamlFile:
    def __init__(self, name: str) -> None:
        self.name = name
        self.problems = Problems()
        self.lines: dict[Keys, int] = {}

    def report(self, keys: Keys, message: str, line: int) -> None:
        path = ".".join(single_spaced(key)[:_LONGEST_KEY_SHOWN] for key in keys)
        self.problems.add(self.name, f"{path}: {message}" if path else message, line)

    def read(self, text: str) -> object:
        """Parse into mappings, lists and strings. Numbers stay strings, so 010 is not octal."""
        has_tabs = False
        for number, line in enumerate(text.split("\n"), 1):
            entry = line.partition("#")[0].rstrip()
            if "\t" in entry:
                has_tabs = True
                key = entry.strip().partition(":")[0]
                self.report((key,), "This line has a tab, which YAML forbids. Use spaces.", number)
        # Text pasted from a web page can be indented with no-break spaces.
        text = text.expandtabs(2).replace("\N{NO-BREAK SPACE}", " ")
        try:
            _reject_aliases_and_deep_nesting(text)
            root = yaml.compose(text, yaml.BaseLoader)
        except yaml.MarkedYAMLError as error:
            # The tabs are reported already, and expanding them may have caused this error.
            if not has_tabs:
                self._not_yaml(error, text)
        except yaml.reader.ReaderError as error:
            line_number = text.count("\n", 0, error.position) + 1
            self.report((), "This line has a control character. Type it again.", line_number)
        else:
            return self._to_data(root, ()) if root else {}
        return {}

    def _not_yaml(self, error: yaml.MarkedYAMLError, text: str) -> None:
        # A bracket or quotation mark left open is found only later, but this is where it opened.
        left_open = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
        mark = error.context_mark if left_open else error.problem_mark
        at = mark.line if mark else 0
        advice = error.note or (
            "Check the indent and brackets, and put quotes around text that has a colon in it."
        )
        if isinstance(error, yaml.composer.ComposerError):
            at = error.problem_mark.line if error.problem_mark else at
            self.report((), "Delete this line of dashes. It ends the file early.", at + 1)
            return
        key = text.split("\n")[at].strip().partition(":")[0]
        self.report((key,), f"This cannot be read: {error.problem}. {advice}", at + 1)

    def _to_data(self, node: yaml.Node, keys: Keys) -> object:
        if isinstance(node, yaml.SequenceNode):
            return [self._to_data(each, keys) for each in node.value]
        if not isinstance(node, yaml.MappingNode):
            return node.value
        found = {}
        for key, value in _with_thousands_rejoined(node.value):
            name = key.value if isinstance(key, yaml.ScalarNode) else "?"
            path, line = (*keys, name), key.start_mark.line + 1
            if name in found:
                self.report(path, f"This is also on line {self.lines[path]}. Join the two.", line)
            else:
                self.lines[path] = line
                found[name] = self._to_data(value, path)
        return found


def _reject_aliases_and_deep_nesting(text: str) -> None:
    depth = 0
    for event in yaml.parse(text, yaml.BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST or isinstance(event, yaml.AliasEvent):
            problem = "it is nested too deeply" if depth > _DEEPEST else "it refers to an anchor"
            note = "Write each value out plainly."
            mark = cast("yaml.Mark", event.start_mark)
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=mark, note=note)


def _with_thousands_rejoined(
    pairs: list[tuple[yaml.Node, yaml.Node]],
) -> list[tuple[yaml.Node, yaml.Node]]:
    """YAML reads {cost: 20,000} as a cost of 20, and a key 000 with no value."""
    kept: list[tuple[yaml.Node, yaml.Node]] = []
    for key, value in pairs:
        last = kept[-1][1] if kept else None
        if (
            isinstance(last, yaml.ScalarNode)
            and key.start_mark.index == last.end_mark.index + 1
            and str(key.value)[:1].isdigit()
            and value.value == ""
        ):
            last.value, last.end_mark = f"{last.value},{key.value}", key.end_mark
        else:
            kept.append((key, value))
    return kept

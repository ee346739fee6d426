"""The Markdown extension: `crux` fences, and values such as {=storm_chance} in running text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from textwrap import dedent

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.preprocessors import Preprocessor

from calculators.kit.html.markup import Markup
from crux_rules.house_rules import HouseRules
from crux_site.markdown.directives import run_directive
from crux_site.markdown.obsidian import add_obsidian_syntax
from crux_site.markdown.values import VALUE, value_html
from crux_site.pages.page import Page
from crux_site.problems import BuildError, Problems

# In an admonition, a tab, a list or a quotation, every line of a fence has the same margin.
_FENCE = re.compile(r"(?P<margin>[ >]*)(?P<fence>`{3,}|~{3,}) *(?P<info>[^`]*?) *")


@dataclass(frozen=True)
class Rendering:
    """The page being rendered. `source` is its file's text, searched for an error's line number."""

    page: Page
    source: str
    house: HouseRules
    problems: Problems

    def report(self, error: BuildError, excerpt: str) -> None:
        pattern = r"[\s>]+".join(map(re.escape, excerpt.split()))
        found = re.search(pattern, self.source)
        line = self.source.count("\n", 0, found.start()) + 1 if found else 0
        self.problems.add(self.page.path, str(error), line)


class CruxExtension(Extension):
    def __init__(self, current: Callable[[], Rendering]) -> None:
        super().__init__()
        self.current = current

    def extendMarkdown(self, md: Markdown) -> None:
        # After tabs have become spaces, and before superfences turns the block into code.
        md.preprocessors.register(_Directives(md, self.current), "crux", 28)
        # After code spans and backslash escapes, so that those can show {=this} literally.
        md.inlinePatterns.register(_Values(md, self.current), "crux", 175)
        add_obsidian_syntax(md, is_note=self.current().page.is_note)


class _Directives(Preprocessor):
    def __init__(self, md: Markdown, current: Callable[[], Rendering]) -> None:
        super().__init__(md)
        self.current = current

    def run(self, lines: list[str]) -> list[str]:
        return list(self._expanded(lines))

    def _expanded(self, lines: list[str]) -> Iterator[str]:
        at = 0
        while at < len(lines):
            opening = _FENCE.fullmatch(lines[at])
            end = _closing_line(lines, at, opening["fence"]) if opening else at
            if opening and opening["info"] == "crux" and end > at:
                margin = opening["margin"]
                body = dedent("\n".join(line[len(margin) :] for line in lines[at + 1 : end]))
                yield from (
                    (margin + line).rstrip() for line in ["", *self._result(body).split("\n"), ""]
                )
            else:
                yield from lines[at : end + 1]
            at = end + 1

    def _result(self, body: str) -> str:
        rendering = self.current()
        try:
            result = run_directive(body, rendering.page, rendering.house, self.md.htmlStash)
        except BuildError as error:
            rendering.report(error, f"crux {body}")
            return ""
        return self.md.htmlStash.store(result) if isinstance(result, Markup) else result


def _closing_line(lines: list[str], start: int, fence: str) -> int:
    """The index of the closing fence, or `start` if the fence is never closed."""
    for at in range(start + 1, len(lines)):
        found = _FENCE.fullmatch(lines[at])
        if found and found["fence"].startswith(fence) and not found["info"]:
            return at
    return start


class _Values(InlineProcessor):
    def __init__(self, md: Markdown, current: Callable[[], Rendering]) -> None:
        super().__init__(VALUE.pattern, md)
        self.current = current

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        rendering = self.current()
        try:
            html = value_html(m, rendering.page, rendering.house)
        except BuildError as error:
            rendering.report(error, m[0])
            html = ""
        return self.md.htmlStash.store(html), m.start(), m.end()

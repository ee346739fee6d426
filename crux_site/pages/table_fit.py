"""Estimates each table's width. In less room, tables.css stacks its rows as cards."""

from collections.abc import Sequence

from bs4 import BeautifulSoup
from bs4.element import Tag

# Widths are in ems of the table's text, and a little generous: fonts differ between devices.
_CELL_PADDING = 0.7
_HEADING_SIZE = 0.9
_BOLD = 1.1
# A cell wider than _WIDEST_TERSE may wrap, into a column of at least _NARROWEST_WORDY.
_WIDEST_TERSE = 11.0
_NARROWEST_WORDY = 6.5
_MOST_ROOMY_COLUMNS = 3


def fit_tables(article: BeautifulSoup) -> None:
    for table in article.select("table:not([class])"):
        # A table that still does not fit scrolls, and a keyboard needs the focus to do that.
        box = table.wrap(article.new_tag("div", attrs={"class": "table-box", "tabindex": "0"}))
        head = table.select("thead th")
        table["class"] = "ruled wide" if len(head) > _MOST_ROOMY_COLUMNS else "ruled"
        rows = [row.find_all(["th", "td"], recursive=False) for row in table.select("tbody > tr")]
        # An owner's own HTML may have merged cells, which belong under no one heading.
        is_regular = rows and all(len(row) == len(head) for row in rows)
        # A live example's table is a form, which example.css fits.
        if len(head) > 2 and is_regular and not table.find_parent("crux-try"):
            box["class"] = "table-box stacks"
            box["style"] = f"--needs:{_label_and_measure(head, rows):.1f}"


def _label_and_measure(head: Sequence[Tag], rows: Sequence[Sequence[Tag]]) -> float:
    columns = zip(*rows, strict=True)
    padding = _CELL_PADDING if len(head) > _MOST_ROOMY_COLUMNS else 2 * _CELL_PADDING
    needs = 0.0
    for index, (heading, cells) in enumerate(zip(head, columns, strict=True)):
        label = heading.get_text().strip()
        weight = 1 if index else _BOLD
        widest = max(_width(cell.get_text()) for cell in cells)
        wordy = widest > _WIDEST_TERSE
        label_width = _widest_word(heading) * _HEADING_SIZE * _BOLD
        narrowest = max(label_width, *(_widest_word(cell) * weight for cell in cells))
        needs += padding + (max(narrowest, _NARROWEST_WORDY) if wordy else narrowest)
        # A row called "3" needs its heading, where one called "Brig" does not.
        named = index == 0 and all(cell.get_text()[:1].isalpha() for cell in cells)
        for cell in cells:
            if label and not named:
                cell["data-label"] = label
            if wordy:
                cell["class"] = "wordy"
            elif " " not in cell.get_text():
                # Keeps a value such as "26–50%" from wrapping at its dash.
                cell["class"] = "whole"
    return needs


def _widest_word(cell: Tag) -> float:
    widest = max(map(_width, cell.get_text().split()), default=0)
    return widest * _BOLD + _CELL_PADDING if cell.select_one("[data-dice]") else widest


def _width(text: str) -> float:
    return sum(map(_letter_width, text.strip()))


def _letter_width(letter: str) -> float:
    if letter in " .,:;'’()-fijlrtI":
        return 0.36
    if letter in "mwMW%+×":
        return 0.9
    return 0.68 if letter.isupper() else 0.61

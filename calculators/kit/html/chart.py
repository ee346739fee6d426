"""A chart of chances. The marks are SVG that stretches; the labels are HTML that stays legible."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, count

from calculators.kit.answer import Chart
from calculators.kit.html.markup import Markup, join, tag

_CEILINGS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0)
_MOST_LABEL_CHARACTERS = 36
# The plot is drawn in whole numbers, which are far quicker to write out than floats.
_HEIGHT = 1000
_POINT_WIDTH = 30
_COLUMNS_WIDTH = 24


def chart_html(chart: Chart) -> Markup:
    series = [list(map(float, chances)) for chances in chart.series.values()]
    highest = max(chain(*series, [float(chart.goal or 0)]))
    ceiling = next((each for each in _CEILINGS if each >= highest), 1.0)

    marks = []
    for place, chances in enumerate(series):
        tops = [round(_HEIGHT * (1 - chance / ceiling)) for chance in chances]
        lines = chart.style == "lines" and len(tops) > 1
        outline = _line(tops) if lines else _columns(tops, place, len(series))
        marks.append(tag("path", d=outline, class_=f"series-{place} {'line' * lines}"))
    if chart.goal is not None:
        top, width = round(_HEIGHT * (1 - chart.goal / ceiling)), _POINT_WIDTH * len(chart.points)
        marks.append(tag("path", d=f"M0 {top}H{width}", class_="line goal"))
    if mark := chart.mark:
        left, top = (
            round(_POINT_WIDTH * (mark.place + 0.5)),
            round(_HEIGHT * (1 - mark.chance / ceiling)),
        )
        # A round end on a line of no length stays round, however the plot is stretched.
        marks.append(tag("path", d=f"M{left} {_HEIGHT}V{top}", class_="line goal"))
        marks.append(tag("path", d=f"M{left} {top}h0", class_="line mark"))
    box = f"0 0 {_POINT_WIDTH * len(chart.points)} {_HEIGHT}"
    plot = tag("svg", *marks, viewBox=box, preserveAspectRatio="none")
    legend = _legend(chart.axis, tuple(chart.points), tuple(chart.series))
    drawing = tag("div", _scale(ceiling), plot, legend, aria_hidden="true")
    marked = tag("span", chart.mark.label, class_="marked") if chart.mark else ""
    return tag("figure", tag("figcaption", chart.title, " ", marked), drawing, class_="chart")


@cache
def _scale(ceiling: float) -> Markup:
    labels = (tag("span", f"{ceiling * share:g}%") for share in (100, 50, 0))
    return tag("div", *labels, class_="chart-scale")


@lru_cache(maxsize=32)
def _legend(axis: str, points: tuple[str, ...], names: tuple[str, ...]) -> Markup:
    key = (tag("span", name, class_=f"series-{place}") for place, name in enumerate(names))
    return join(
        [
            tag("div", *_axis_labels(points), class_="chart-axis"),
            tag("div", axis, class_="chart-axis-name"),
            tag("div", *key, class_="chart-key") if len(names) > 1 else "",
        ]
    )


def _line(tops: Sequence[int]) -> str:
    middles = count(_POINT_WIDTH // 2, _POINT_WIDTH)
    return "M" + "L".join([f"{x} {top}" for x, top in zip(middles, tops, strict=False)])


def _columns(tops: Sequence[int], place: int, places: int) -> str:
    width = _COLUMNS_WIDTH // places
    lefts = count((_POINT_WIDTH - _COLUMNS_WIDTH) // 2 + place * width, _POINT_WIDTH)
    corners = zip(lefts, tops, strict=False)
    return "".join([f"M{x} {_HEIGHT}V{top}h{width}V{_HEIGHT}z" for x, top in corners])


def _axis_labels(points: Sequence[str]) -> list[Markup]:
    """As many labels as fit across a phone."""
    room = max(2, _MOST_LABEL_CHARACTERS // (max(map(len, points), default=0) + 1))
    least = max(1, -(-len(points) // room))
    # Where it can, the last point gets a label too.
    stride = next((each for each in (least, least + 1) if (len(points) - 1) % each == 0), least)
    return [
        tag("span", points[at], style=f"left:{(at + 0.5) / len(points):.1%}")
        for at in range(0, len(points), stride)
    ]

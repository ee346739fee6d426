"""A chart of chances. The marks are SVG that stretches; the labels are HTML that stays legible."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain

from calculators.kit.answer import Chart
from calculators.kit.markup import Markup, join, tag

_CEILINGS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0)
_MOST_LABEL_CHARACTERS = 36
_COLUMN_SHARE = 0.8


def chart_html(chart: Chart) -> Markup:
    series = [list(map(float, chances)) for chances in chart.series.values()]
    highest = max(chain(*series), default=0)
    ceiling = next((each for each in _CEILINGS if each >= highest), 1.0)

    marks = []
    for place, chances in enumerate(series):
        tops = [100 - 100 * chance / ceiling for chance in chances]
        lines = chart.style == "lines" and len(tops) > 1
        outline = _line(tops) if lines else _columns(tops, place, len(series))
        marks.append(tag("path", d=outline, class_=f"series-{place} {'line' * lines}"))
    plot = tag("svg", *marks, viewBox=f"0 0 {len(chart.points)} 100", preserveAspectRatio="none")
    legend = _legend(chart.axis, tuple(chart.points), tuple(chart.series))
    drawing = tag("div", _scale(ceiling), plot, legend, aria_hidden="true")
    return tag("figure", tag("figcaption", chart.title), drawing, class_="chart")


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


def _line(tops: Sequence[float]) -> str:
    return "M" + "L".join(f"{at + 0.5} {top:.1f}" for at, top in enumerate(tops))


def _columns(tops: Sequence[float], place: int, places: int) -> str:
    width = _COLUMN_SHARE / places
    inset = (1 - _COLUMN_SHARE) / 2 + place * width
    return "".join(
        f"M{at + inset:.2f} 100V{top:.1f}h{width:.2f}V100z" for at, top in enumerate(tops)
    )


def _axis_labels(points: Sequence[str]) -> list[Markup]:
    """As many labels as fit across a phone."""
    room = max(2, _MOST_LABEL_CHARACTERS // (max(map(len, points), default=0) + 1))
    stride = max(1, -(-len(points) // room))
    return [
        tag("span", points[at], style=f"left:{(at + 0.5) / len(points):.1%}")
        for at in range(0, len(points), stride)
    ]

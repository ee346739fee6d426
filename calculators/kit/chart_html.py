"""A chart of chances. The marks are SVG that stretches; the labels are HTML that stays legible."""

from collections.abc import Sequence

from calculators.kit.answer import Chart
from calculators.kit.markup import Markup, tag

_CEILINGS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0)
_MOST_LABEL_CHARACTERS = 36
_COLUMN_SHARE = 0.8


def chart_html(chart: Chart) -> Markup:
    series = [[float(chance) for chance in chances] for chances in chart.series.values()]
    highest = max((chance for chances in series for chance in chances), default=0)
    ceiling = next((each for each in _CEILINGS if each >= highest), 1.0)

    marks = []
    for place, chances in enumerate(series):
        tops = [100 - 100 * chance / ceiling for chance in chances]
        lines = chart.style == "lines" and len(tops) > 1
        outline = _line(tops) if lines else _columns(tops, place, len(series))
        marks.append(tag("path", d=outline, class_=f"series-{place} {'line' * lines}"))
    plot = tag("svg", *marks, viewBox=f"0 0 {len(chart.points)} 100", preserveAspectRatio="none")
    scale = (tag("span", f"{ceiling * share:g}%") for share in (100, 50, 0))
    key = (tag("span", name, class_=f"series-{place}") for place, name in enumerate(chart.series))
    drawing = tag(
        "div",
        tag("div", *scale, class_="chart-scale"),
        plot,
        tag("div", *_axis_labels(chart.points), class_="chart-axis"),
        tag("div", chart.axis, class_="chart-axis-name"),
        tag("div", *key, class_="chart-key") if len(series) > 1 else "",
        aria_hidden="true",
    )
    return tag("figure", tag("figcaption", chart.title), drawing, class_="chart")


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

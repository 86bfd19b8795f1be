"""A chart as SVG, which takes its colours from the page."""

from markupsafe import Markup

from cubecards.maths.rounding import Number
from cubecards.project.project import Project
from cubecards.render.templates import render
from cubecards.views.charts import Chart, Point

# Narrow enough for its labels to stay at 12 px on the smallest phone.
_WIDTH, _HEIGHT = 320, 270
_LEFT, _TOP, _BOTTOM = 34, 30, 226


def chart_html(project: Project, chart: Chart) -> Markup:
    right = _WIDTH - (58 if any(series.label for series in chart.series) else 12)
    ticks = list(chart.y_ticks)

    def x(value: Number) -> float:
        return _scaled(value, chart.x_ticks[0], chart.x_ticks[-1], _LEFT, right)

    def y(value: Number) -> float:
        return _scaled(value, ticks[0], ticks[-1], _BOTTOM, _TOP)

    def at(point: Point) -> tuple[float, float]:
        return x(point[0]), y(point[1])

    return Markup(
        render(
            project,
            "site/chart.html",
            chart=chart,
            box={"width": _WIDTH, "height": _HEIGHT, "left": _LEFT, "right": right, "bottom": _BOTTOM},
            x_ticks=[(x(tick), tick) for tick in chart.x_ticks],
            y_ticks=[(y(tick), label) for tick, label in chart.y_ticks.items()],
            lines=[(series, [at(point) for point in series.points]) for series in chart.series],
            markers=[(marker.label, at(marker.point)) for marker in chart.markers],
        )
    )


def _scaled(value: Number, first: Number, last: Number, start: int, end: int) -> float:
    return round(float(start + (value - first) / ((last - first) or 1) * (end - start)), 1)

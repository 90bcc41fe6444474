"""Plotly figures as plain dicts. Plotly reads tags in its labels, so all text passes through `_text`."""

import html
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

Figure = dict[str, Any]
Span = tuple[float, float] | None

INK, GRID, GREY = "#1f2933", "#e8ebee", "#7b8794"
BLUE, ORANGE, GREEN = "#1f66a8", "#c8560b", "#0b8a68"
PALETTE = (BLUE, ORANGE, GREEN, "#8e5aa8", "#b8860b", "#c23b6b", "#2a97b8", "#7a5843", "#6b8e23", "#3d3f8f")
SHADES = [[0, "#f6f9fc"], [0.35, "#bcd7ec"], [0.7, "#4f94c8"], [1, "#0d3f75"]]
ROW = 27
"""The height of a chart's line, in pixels."""


@dataclass(frozen=True)
class Mark:
    """One value in a chart."""

    label: str
    value: float | None
    text: str
    """The value in words."""
    where: dict[str, Any] | None = None
    interval: Span = None
    bounds: Span = None
    """Given when the value is incomplete."""
    colour: str = BLUE
    symbol: str = "circle"


def _text(text: str, width: int = 200) -> str:
    lines = textwrap.wrap(text, width, max_lines=2, placeholder=" …") if len(text) > width else [text]
    return "<br>".join(html.escape(line, quote=False) for line in lines)


def _axis(title: str = "", /, **more: Any) -> dict[str, Any]:
    style = {"gridcolor": GRID, "zeroline": False, "automargin": True, "linecolor": GREY, "ticks": "outside"}
    return {"title": {"text": _text(title), "standoff": 10}, "tickcolor": GREY, "fixedrange": True} | style | more


def _names(labels: Sequence[str], width: int, **more: Any) -> dict[str, Any]:
    """An axis of names by position, so that names that look like numbers or dates stay names."""
    ticks = {"tickvals": list(range(len(labels))), "ticktext": [_text(label, width) for label in labels]}
    return _axis(showgrid=False, showline=False, ticks="", ticklabelstandoff=8, **ticks) | more


def _figure(data: list[dict[str, Any]], height: int, **layout: Any) -> Figure:
    base = {
        "height": height,
        "font": {"family": "Helvetica Neue, Helvetica, Arial, sans-serif", "size": 13, "color": INK},
        "margin": {"l": 10, "r": 16, "t": 16, "b": 10},
        "showlegend": False,
        "hovermode": "closest",
        "hoverlabel": {"bgcolor": "white", "bordercolor": GREY, "font": {"color": INK}},
    }
    return {"data": data, "layout": base | layout}


def _point(mark: Mark, x: float | None, y: float | None, size: int) -> dict[str, Any]:
    fill = "white" if mark.bounds else mark.colour
    return {
        "x": [x],
        "y": [y],
        "mode": "markers",
        "marker": {"size": size, "symbol": mark.symbol, "color": fill, "line": {"color": mark.colour, "width": 1.5}},
        "hovertext": [f"{_text(mark.label)}<br>{_text(mark.text)}"],
        "hoverinfo": "text",
        "customdata": [mark.where],
        "cliponaxis": False,
    }


def _line(x: Sequence[float], y: Sequence[float], colour: str, width: float, dash: str = "solid") -> dict[str, Any]:
    line = {"color": colour, "width": width, "dash": dash}
    return {"x": x, "y": y, "mode": "lines", "line": line, "hoverinfo": "skip", "showlegend": False}


def forest(marks: Sequence[Mark], title: str, rules: Sequence[Mark] = ()) -> Figure:
    """One line a mark, with its interval. Each rule is drawn down through all of them."""
    data, shapes, notes = [], [], []
    for y, mark in enumerate(marks):
        if span := mark.bounds or mark.interval:
            data.append(_line(span, [y, y], mark.colour, 2, "dot" if mark.bounds else "solid"))
        data.append(_point(mark, mark.value, y, 9))
    for rule in rules:
        down = {"yref": "paper", "y0": 0, "y1": 1, "layer": "below"}
        if rule.interval:
            band = {"x0": rule.interval[0], "x1": rule.interval[1], "fillcolor": rule.colour, "line": {"width": 0}}
            shapes.append({"type": "rect", "opacity": 0.1} | down | band)
        line = {"color": rule.colour, "width": 1.2, "dash": "4px,3px"}
        shapes.append({"type": "line", "x0": rule.value, "x1": rule.value, "line": line} | down)
    for y, mark in enumerate(marks):
        place = {"xref": "paper", "x": 1, "xanchor": "left", "xshift": 10, "y": y, "showarrow": False}
        notes.append(place | {"text": _text(mark.text, 36), "align": "left", "font": {"size": 12}})
    longest = max((len(mark.text) for mark in marks), default=0)
    tall = longest > 36 or any(len(mark.label) > 48 for mark in marks)
    return _figure(
        data,
        70 + (ROW + 10 * tall) * len(marks),
        xaxis=_axis(title, showline=True),
        yaxis=_names([mark.label for mark in marks], 48, range=[len(marks) - 0.4, -0.6]),
        shapes=shapes,
        annotations=notes,
        margin={"l": 10, "r": 24 + 6.2 * min(longest, 36), "t": 16, "b": 10},
    )


def scatter(points: Sequence[tuple[int, float, Mark]], x_title: str, y_title: str, log: bool = False) -> Figure:
    """Each point is its rank, its x and its mark. Ranks stand in for names, which would overlap."""
    data = []
    for rank, x, mark in points:
        if span := mark.bounds or mark.interval:
            data.append(_line([x, x], span, mark.colour, 1.5, "dot" if mark.bounds else "solid"))
        label = {"text": [str(rank)], "textfont": {"size": 10, "color": mark.colour if mark.bounds else "white"}}
        name = {"mode": "markers+text", "name": f"{rank}  {_text(mark.label, 34)}"}
        data.append(_point(mark, x, mark.value, 16) | label | name)
    listed = len(points) <= 20
    legend = {"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom", "font": {"size": 11}}
    return _figure(
        data,
        380 + 10 * len(points) * listed,
        xaxis=_axis(x_title, showline=True, type="log" if log else "linear"),
        yaxis=_axis(y_title, showline=True),
        showlegend=listed,
        legend=legend | {"itemsizing": "constant", "textfont": {"size": 11}},
    )


def heat_map(
    rows: Sequence[str], columns: Sequence[str], cells: Sequence[Sequence[Mark | None]], title: str, top: float
) -> Figure:
    """On a scale from 0 to `top`. An incomplete cell is starred."""

    def each(read: Any) -> list[list[Any]]:
        return [[read(mark) if mark else None for mark in line] for line in cells]

    digits = 2 if top <= 1 else 1
    trace: dict[str, Any] = {
        "type": "heatmap",
        "z": each(lambda mark: mark.value),
        "text": each(lambda mark: "" if mark.value is None else f"{mark.value:.{digits}f}{'*' * bool(mark.bounds)}"),
        "texttemplate": "%{text}" if len(columns) <= 24 else "",
        "textfont": {"size": 12},
        "hovertext": each(lambda mark: f"{_text(mark.label)}<br>{_text(mark.text)}"),
        "hoverinfo": "text",
        "customdata": each(lambda mark: mark.where),
        "colorscale": SHADES,
        "colorbar": {"title": {"text": _text(title), "side": "right"}, "thickness": 10, "outlinewidth": 0},
    }
    trace |= {"zmin": 0, "zmax": top, "xgap": 2, "ygap": 2}
    slanted = len(columns) * max(map(len, columns)) > 110
    return _figure(
        [trace],
        max(150, 60 + 60 * slanted + ROW * len(rows)),
        xaxis=_names(columns, 32, side="top", tickangle=-35 if slanted else 0),
        yaxis=_names(rows, 48, autorange="reversed"),
    )


def radar(spokes: Sequence[str], shapes: Sequence[tuple[Mark, Sequence[float]]]) -> Figure:
    """Each shape's values are shares of the highest possible, so all spokes have one scale."""
    data = []
    for index, (mark, values) in enumerate(shapes):
        line = {"color": PALETTE[index % len(PALETTE)], "width": 2, "dash": "dot" if mark.bounds else "solid"}
        ring = {"r": [*values, values[0]], "theta": [_text(spoke) for spoke in (*spokes, spokes[0])]}
        style = {"type": "scatterpolar", "mode": "lines+markers", "line": line, "name": _text(mark.label, 48)}
        data.append(style | ring | {"customdata": [mark.where] * (len(values) + 1), "cliponaxis": False})
    radial = {"range": [0, 1], "dtick": 0.25, "tickformat": ".0%", "gridcolor": "#d5dae0", "showline": False}
    polar = {
        "radialaxis": radial | {"angle": 30, "tickangle": 30, "ticks": "", "tickfont": {"size": 11, "color": GREY}},
        "angularaxis": {"rotation": 90, "direction": "clockwise", "gridcolor": "#d5dae0", "linecolor": GREY},
    }
    margin = {"l": 130, "r": 130, "t": 40, "b": 24}
    return _figure(data, 420, polar=polar, showlegend=True, legend={"y": 0.5}, margin=margin)

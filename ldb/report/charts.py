"""Plotly figures as plain dicts. Plotly reads tags in its labels, so all text passes through `_text`."""

import html
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

Figure = dict[str, Any]
Span = tuple[float, float] | None

INK, GRID, GREY = "#1f2933", "#e8ebee", "#7b8794"
BLUE, ORANGE, GREEN = "#1f66a8", "#c8560b", "#0b8a68"
PALETTE = (BLUE, ORANGE, GREEN, "#8e5aa8", "#b8860b", "#c23b6b", "#2a97b8", "#7a5843", "#6b8e23", "#3d3f8f")
SHADES = [[0, "#f6f9fc"], [0.35, "#cbe0f1"], [0.65, "#7fb3dc"], [0.8, "#3478b4"], [1, "#0d3f75"]]
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "triangle-down")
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
    """Wrapped. Long text loses its middle, since a label's warnings come last."""
    if len(text) > 2 * width:
        text = f"{text[: width // 2]}…{text[-width:]}"
    lines = textwrap.wrap(text, width) if len(text) > width else [text]
    return "<br>".join(html.escape(line, quote=False) for line in lines)


def _axis(title: str = "", /, **more: Any) -> dict[str, Any]:
    style = {"gridcolor": GRID, "zeroline": False, "automargin": True, "linecolor": GREY, "ticks": "outside"}
    return (
        {"title": {"text": _text(title), "standoff": 10, "font": {"size": 13}}, "tickcolor": GREY, "fixedrange": True}
        | style
        | more
    )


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
        "legend": {"itemclick": False, "itemdoubleclick": False},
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


def _range(marks: Iterable[Mark]) -> list[float]:
    ends = (end for mark in marks for end in (mark.value, *(mark.bounds or mark.interval or ())))
    return _padded([end for end in ends if end is not None])


def _padded(values: Sequence[float]) -> list[float]:
    low, high = min(values, default=0), max(values, default=1)
    if low == high:
        low, high = sorted((0, high or 1))
    margin = 0.05 * (high - low)
    return [low - margin, high + margin]


def forest(marks: Sequence[Mark], title: str, rules: Sequence[Mark] = ()) -> Figure:
    """One line a mark, with its interval. Each rule is drawn down through all of them."""
    data, shapes, notes = [], [], []
    for y, mark in enumerate(marks):
        if span := mark.bounds or mark.interval:
            data.append(_line(span, [y, y], mark.colour, 2, "dot" if mark.bounds else "solid"))
        data.append(_point(mark, mark.value, y, 9))
    for rule in rules:
        down = {"yref": "paper", "y0": 0, "y1": 1}
        if rule.interval:
            band = {"x0": rule.interval[0], "x1": rule.interval[1], "fillcolor": rule.colour, "line": {"width": 0}}
            shapes.append({"type": "rect", "opacity": 0.1, "layer": "below"} | down | band)
        line = {"color": rule.colour, "width": 1, "dash": "4px,3px"}
        shapes.append({"type": "line", "x0": rule.value, "x1": rule.value, "line": line} | down)
    for y, mark in enumerate(marks):
        place = {"xref": "paper", "x": 1, "xanchor": "left", "xshift": 10, "y": y, "showarrow": False}
        notes.append(place | {"text": _text(mark.text, 36), "align": "left", "font": {"size": 12}})
    longest = max((len(mark.text) for mark in marks), default=0)
    tall = longest > 36 or any(len(mark.label) > 48 for mark in marks)
    return _figure(
        data,
        80 + (ROW + 10 * tall) * max(2, len(marks)),
        xaxis=_axis(title, showline=True, range=_range([*marks, *rules])),
        yaxis=_names([mark.label for mark in marks], 48, range=[len(marks) - 0.4, -0.6]),
        shapes=shapes,
        annotations=notes,
        margin={"l": 10, "r": 24 + 6.2 * min(longest, 36), "t": 16, "b": 10},
    )


def dots(labels: Sequence[str], series: Mapping[str, Sequence[Mark | None]], title: str) -> Figure:
    """One line a label, on which each series has a mark of its own colour and shape."""
    data, drawn = [], []
    for index, (name, marks) in enumerate(series.items()):
        colour, symbol = PALETTE[index % len(PALETTE)], SYMBOLS[index % len(SYMBOLS)]
        shift = (index - (len(series) - 1) / 2) * 0.7 / len(series)
        for y, mark in enumerate(marks):
            if mark:
                drawn.append(replace(mark, colour=colour, symbol=symbol))
                if span := mark.bounds or mark.interval:
                    data.append(_line(span, [y + shift] * 2, colour, 1.3, "dot" if mark.bounds else "solid"))
                data.append(_point(drawn[-1], mark.value, y + shift, 6) | {"showlegend": False})
        data.append(_point(Mark("", None, "", colour=colour, symbol=symbol), None, None, 7) | {"name": _text(name, 32)})
    stripe = {"type": "rect", "xref": "paper", "x0": 0, "x1": 1, "fillcolor": "#f5f7f9", "line": {"width": 0}}
    return _figure(
        data,
        max(70 + max(ROW, 8 * len(series)) * len(labels), 60 + 22 * len(series)),
        xaxis=_axis(title, showline=True, range=_range(drawn)),
        yaxis=_names(labels, 48, range=[len(labels) - 0.5, -0.5]),
        shapes=[stripe | {"y0": y - 0.5, "y1": y + 0.5, "layer": "below"} for y in range(0, len(labels), 2)],
        showlegend=True,
    )


def scatter(points: Sequence[tuple[int, float, Mark]], x_title: str, y_title: str, legend: bool) -> Figure:
    """Each point is its rank, its x and its mark. Ranks stand in for names, which would overlap."""
    data = []
    for rank, x, mark in points:
        if span := mark.bounds or mark.interval:
            data.append(_line([x, x], span, mark.colour, 1.5, "dot" if mark.bounds else "solid"))
        label = {"text": [str(rank)], "textfont": {"size": 10, "color": mark.colour if mark.bounds else "white"}}
        name = {"mode": "markers+text", "name": f"{rank}  {_text(mark.label, 48)}"}
        data.append(_point(mark, x, mark.value, 16) | label | name)
    return _figure(
        data,
        400 if legend else 340,
        xaxis=_axis(x_title, showline=True, range=_padded([x for _, x, _ in points])),
        yaxis=_axis(y_title, showline=True, range=_range(mark for _, _, mark in points)),
        showlegend=legend,
    )


def heat_map(
    rows: Sequence[str], columns: Sequence[str], cells: Sequence[Sequence[Mark | None]], title: str, top: float
) -> Figure:
    """On a scale from 0 to `top`. An incomplete cell is starred."""

    def each(read: Any) -> list[list[Any]]:
        return [[read(mark) if mark else None for mark in line] for line in cells]

    digits, width = 2 if top <= 1 else 1, min(1, 0.14 * len(columns))
    caption = {"text": _text(title), "side": "right", "font": {"size": 13}}
    bar = {"x": width, "y": 1, "yanchor": "top", "lenmode": "pixels", "len": min(240, ROW * max(3, len(rows)))}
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
        "colorbar": bar | {"title": caption, "thickness": 10, "outlinewidth": 0},
    }
    trace |= {"zmin": 0, "zmax": top, "xgap": 2, "ygap": 2}
    slanted = max(map(len, columns)) > 110 * width / len(columns)
    return _figure(
        [trace],
        60 + 5 * min(32, max(map(len, columns))) * slanted + ROW * max(3, len(rows)),
        xaxis=_names(columns, 32, side="top", domain=[0, width], tickangle=-35 if slanted else 0),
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
    radial = {
        "range": [0, 1],
        "dtick": 0.25,
        "tick0": 0.25,
        "tickformat": ".0%",
        "gridcolor": "#d5dae0",
        "showline": False,
    }
    polar = {
        "domain": {"x": [0, 0.5]},
        "radialaxis": radial | {"angle": -90, "tickangle": -90, "ticks": "", "tickfont": {"size": 11, "color": GREY}},
        "angularaxis": {"rotation": 90, "direction": "clockwise", "gridcolor": "#d5dae0", "linecolor": GREY},
    }
    margin = {"l": 90, "r": 16, "t": 40, "b": 24}
    return _figure(data, 420, polar=polar, showlegend=True, legend={"x": 0.55, "y": 1}, margin=margin)

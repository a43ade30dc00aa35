"""Draws a track as a bar, a row of boxes or a clock."""

from __future__ import annotations

from dicewright.dice.results import with_minus
from dicewright.language import _
from widgets.core.dom import bind, h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.sheet import Track
    from widgets.core.dom import Edit, Node

MOST_SEGMENTS = 24
"""A longer track is drawn as a bar, whatever its style."""
MOST_ACROSS = 6
"""More boxes than a narrow phone has room for are set in even rows."""
MOST_GAUGES = 300
_gauges: dict[tuple[object, ...], Node] = {}


def style_of(track: Track) -> str:
    return track.style if 0 < track.maximum <= MOST_SEGMENTS else "bar"


def track_picture(track: Track) -> Node:
    """The track without its label or its numbers. It takes a warning color in its last third."""
    filled = max(0, min(track.current, track.maximum))
    left = track.maximum - filled if track.fills else filled
    low = ".low" if 3 * left <= track.maximum else ""
    style = style_of(track)
    if style == "boxes":
        boxes = [h("span.on" if place < filled else "span") for place in range(track.maximum)]
        return h("span.boxes" + low, boxes)
    if style == "clock":
        return h("span.dial" + low, style=f"--filled:{filled};--segments:{track.maximum}")
    return h("span.track" + low, h("span", style=f"width:{100 * filled // max(track.maximum, 1)}%"))


def gauge(track: Track) -> Node:
    """A small track with its label. A fight shows dozens and a tap changes few, so they are remembered."""
    key = (track.label, track.current, track.maximum, track.style, track.fills)
    if key not in _gauges:
        if len(_gauges) >= MOST_GAUGES:
            _gauges.clear()
        amount = h("b", with_minus(track.current), h("span.quiet", f"/{track.maximum} "))
        _gauges[key] = h("span.gauge", h("span", track.label, " "), amount, track_picture(track))
    return _gauges[key]


def box_buttons(track: Track, edit: Edit) -> Node:
    """A tap on a box fills the track up to it, and a tap on the last full one empties that."""
    buttons = [
        h(
            "button",
            click=bind(edit, str(number - 1 if number == track.current else number)),
            aria_pressed=number <= track.current,
            aria_label=_("{label}: box {number}").format(label=track.label, number=number),
        )
        for number in range(1, track.maximum + 1)
    ]
    rows = (track.maximum + MOST_ACROSS - 1) // MOST_ACROSS
    across = (track.maximum + rows - 1) // rows
    return h("div.box-buttons", buttons, role="group", aria_label=track.label, style=f"--across:{across}")

"""Lays out a keyed map, for the GM or as the players' copy."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from dicewright.language import _
from rulewright.pages.diagrams.floor import Floor, Side, Square, floor_of
from rulewright.pages.diagrams.lettering import NOTE, WIDTH, Line, caption, measure
from rulewright.pages.diagrams.refusal import refusal
from rulewright.source.library import Entry

MARGIN = 6
LARGEST_SQUARE = 28
TALLEST = 560
BADGE = 17
LEGEND_ROW = 18
DOORS = ("door", "locked", "airlock", "secret")


@dataclass(frozen=True)
class Symbol:
    """A door, a marker or a room's key, about its center."""

    name: str
    x: float
    y: float
    turn: int = 0


@dataclass(frozen=True)
class Plan:
    """`paths` has the path data for each way of painting: room, passage, secret, grid, wall and edge."""

    square: float
    outline: str
    paths: dict[str, str]
    symbols: list[Symbol]
    keys: list[Symbol]
    lines: list[Line]
    height: float
    description: str


@dataclass(frozen=True)
class Scale:
    """Turns corners of the grid into points of the drawing."""

    square: float
    left: float
    top: float
    bottom: float

    def __call__(self, x: float, y: float) -> tuple[float, float]:
        return round(self.left + x * self.square, 1), round(self.top + y * self.square, 1)

    def path(self, corners: Iterable[tuple[float, float]]) -> str:
        return "M" + "L".join("{:g},{:g}".format(*self(x, y)) for x, y in corners)


def lay_out(entry: Entry, *, players: bool) -> Plan:
    _check(entry)
    floor = floor_of(entry, players=players)
    if not floor.areas:
        raise refusal(entry, "there is no room to draw on this copy of the map.", "rooms")
    outline = [(x, y) for x, y in entry.fields.get("outline") or []]
    rooms = [room for room in entry.fields["rooms"] if not (players and room["secret"])]
    markers = [marker for marker in entry.fields.get("markers") or [] if marker["public"] or not players]
    squares = [*floor.areas, *((marker["x"], marker["y"]) for marker in markers)]
    scale = _fit([*squares, *((x + 1, y + 1) for x, y in squares), *outline])

    symbols = [_door(side, style, scale) for side, style in floor.doors.items()]
    symbols += [Symbol(marker["symbol"], *scale(marker["x"] + 0.5, marker["y"] + 0.5)) for marker in markers]
    meanings = _meanings(entry, floor, markers)
    legend, lines, height = _legend(meanings, scale)
    keys = []
    for room in rooms:
        key, name = _title(room, floor, scale, players=players)
        keys += key
        lines += name
    hull = f"{scale.path(outline)}Z" if outline else ""
    description = _describe(rooms, players=players)
    return Plan(scale.square, hull, _paths(floor, scale), symbols + legend, keys, lines, height, description)


def _check(entry: Entry) -> None:
    keys = [room["key"] for room in entry.fields["rooms"]]
    for index, key in enumerate(keys):
        if key in keys[:index]:
            raise refusal(entry, f'two rooms have the key "{key}".', "rooms", index, "key")
    for index, corner in enumerate(entry.fields.get("outline") or []):
        if len(corner) != 2:
            raise refusal(entry, "each corner of an outline is two numbers, such as [3, 0].", "outline", index)


def _fit(corners: list[tuple[float, float]]) -> Scale:
    xs, ys = zip(*corners, strict=True)
    across = max(xs) - min(xs)
    down = max(ys) - min(ys)
    square = min(LARGEST_SQUARE, (WIDTH - 2 * MARGIN) / across, TALLEST / down)
    left = (WIDTH - across * square) / 2 - min(xs) * square
    return Scale(square, left, MARGIN - min(ys) * square, 2 * MARGIN + down * square)


def _paths(floor: Floor, scale: Scale) -> dict[str, str]:
    paths = dict.fromkeys(("room", "passage", "secret", "grid", "wall", "edge"), "")
    for (x, y), length in _runs(floor):
        area = floor.areas[x, y]
        paint = "room" if area.key else "passage"
        if area.secret:
            paint = "secret"
        if not area.outside:
            paths[paint] += scale.path([(x, y), (x + length, y), (x + length, y + 1), (x, y + 1)]) + "Z"
    lengths: dict[tuple[Side, str], int] = {}
    for side, paint in reversed([(side, paint) for side, paint in floor.sides() if side not in floor.doors]):
        following = Side(side.x + (not side.upright), side.y + side.upright, side.upright)
        lengths[side, paint] = 1 + lengths.pop((following, paint), 0)
    for (side, paint), length in lengths.items():
        end = (side.x, side.y + length) if side.upright else (side.x + length, side.y)
        paths[paint] += scale.path([(side.x, side.y), end])
    return paths


def _runs(floor: Floor) -> Iterable[tuple[Square, int]]:
    """Each row of each area as its first square and its length, which keeps the drawing small."""
    lengths: dict[Square, int] = {}
    for x, y in sorted(floor.areas, reverse=True):
        joined = floor.areas.get((x + 1, y)) == floor.areas[x, y]
        lengths[x, y] = 1 + (lengths.pop((x + 1, y)) if joined else 0)
    return lengths.items()


def _door(side: Side, style: str, scale: Scale) -> Symbol:
    middle = scale(side.x, side.y + 0.5) if side.upright else scale(side.x + 0.5, side.y)
    return Symbol(style, *middle, turn=90 * side.upright)


def _title(room: Mapping[str, Any], floor: Floor, scale: Scale, *, players: bool) -> tuple[list[Symbol], list[Line]]:
    """A room's key over its name, in the middle of what later rooms have left of it. A name must fit to be shown."""
    squares = [square for square, area in floor.areas.items() if area.key == room["key"]]
    if not squares:
        return [], []
    x, y = scale(fmean(square[0] for square in squares) + 0.5, fmean(square[1] for square in squares) + 0.5)
    name = room.get("label") or ("" if players else room["name"])
    badge = 0 if players else BADGE
    width = room["width"] * scale.square - 4
    height = room["height"] * scale.square - 2
    for size in (NOTE, 11, 9.5):
        text = caption(name, None, width, size=size)
        if badge + text.height <= height and all(measure(word, size, bold=True) <= width for word in name.split()):
            break
    else:
        text = caption(None, None, width)
    top = y - (badge + text.height) / 2
    return [Symbol(room["key"], x, top + badge / 2)] if badge else [], text.at(x, top + badge)


def _meanings(entry: Entry, floor: Floor, markers: list[Mapping[str, Any]]) -> dict[str, str]:
    labels: dict[str, dict[str, None]] = {}
    for marker in markers:
        labels.setdefault(marker["symbol"], {})[marker["label"]] = None
    meanings = {"square": entry.fields["square"]} if entry.fields.get("square") else {}
    doors = {"door": _("Door"), "locked": _("Locked"), "airlock": _("Airlock"), "secret": _("Secret door")}
    meanings |= {style: name for style, name in doors.items() if style in floor.doors.values()}
    if any(area.secret for area in floor.areas.values()):
        meanings["hidden"] = _("Hidden")
    return meanings | {symbol: ", ".join(names) for symbol, names in labels.items()}


def _legend(meanings: Mapping[str, str], scale: Scale) -> tuple[list[Symbol], list[Line], float]:
    """Set symbols and their meanings in rows under the map."""
    symbols = []
    lines = []
    x = float(MARGIN)
    top = scale.bottom + 4
    bottom = scale.bottom
    for name, meaning in meanings.items():
        width = scale.square + 2 if name in DOORS or name == "square" else 14
        text = caption(None, meaning, WIDTH - 2 * MARGIN - width - 4)
        if x > MARGIN and x + width + 4 + text.width > WIDTH - MARGIN:
            x = MARGIN
            top = bottom
        symbols.append(Symbol(name, x + width / 2, top + 7))
        lines += text.at(x + width + 4, top, "start")
        x += width + text.width + 14
        bottom = max(bottom, top + max(LEGEND_ROW, text.height))
    return symbols, lines, bottom


def _describe(rooms: list[Mapping[str, Any]], *, players: bool) -> str:
    if players:
        labels = ", ".join(room["label"] for room in rooms if room.get("label"))
        if labels:
            return _("The players' copy of a map, showing {labels}.").format(labels=labels)
        return _("The players' copy of a map.")
    return _("A keyed map: {rooms}.").format(rooms="; ".join(f"{room['key']}, {room['name']}" for room in rooms))

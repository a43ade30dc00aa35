"""Shows a finished roll: the verdict, the dice as faces, and the arithmetic."""

from __future__ import annotations

from dicewright.language import _
from widgets.core.dom import h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from dicewright.dice.results import Group, Result
    from widgets.core.dom import Child, Node

MOST_FACES = 120
MOST_LINES = 24
_faces: dict[tuple[int, str, bool], Node] = {}


def face_view(face: int, state: str, sides: int) -> Node:
    """One die. Its number is there as text, under the pips of a six-sided one."""
    key = (face, state, sides == 6)
    node = _faces.get(key)
    if node is None:
        tag = "s" if "dropped" in state or "rerolled" in state else "b" if "counted" in state else "span"
        pips = f".pips.pips-{face}" if sides == 6 and 1 <= face <= 6 else ""
        node = h(f"{tag}.face{pips}." + state.replace(" ", "."), f"{face} ")
        if face <= 20:
            _faces[key] = node
    return node


def group_view(group: Group, room: int) -> Node:
    faces = [face_view(face, state, group.sides) for face, state in zip(group.faces[:room], group.states)]
    hidden = len(group.faces) - len(faces)
    rest = None
    if hidden:
        rest = h("span.quiet", _("and {count} more").format(count=f"{hidden:,}"))
    elif not faces:
        rest = h("span.quiet", _("none"))
    return h("div.group", h("span.group-label", group.label, " "), h("span.faces", faces, rest))


def faces_text(result: Result) -> str:
    """The dice in one line, for the history. It says how many it leaves out."""
    room = MOST_FACES
    parts = []
    for group in result.groups:
        if room > 0:
            parts.append(" ".join(map(str, group.faces[:room])))
        room -= len(group.faces)
    if room < 0:
        parts.append(_("and {count} more").format(count=f"{-room:,}"))
    return " · ".join(parts)


def option_notes(result: Result, game: GameData | None) -> list[Node]:
    """A line for each table option that bore on the roll."""
    return [
        h("div.option-note", _("Table option · {name}: {label}").format(name=option["name"], label=choice["label"]))
        for option in (game.plain["options"] if game else ())
        if game and option["id"] in result.options
        for choice in option["choices"]
        if choice["id"] == game.option(option["id"])
    ]


def result_view(result: Result, remark: str = "", title: bool = False) -> Child:
    groups = result.groups[:MOST_LINES]
    room = MOST_FACES // max(len(groups), 1)
    count = sum([len(group.faces) for group in groups])
    length = len(result.verdict)
    left_out = len(result.groups) - len(groups)
    return [
        h("div.verdict" + (".prose" if length > 80 else ".long" if length > 24 else ""), result.verdict, " "),
        h("div.quiet", result.title, " ") if title else None,
        h(
            "div.groups.many" if count > 8 or len(groups) > 2 else "div.groups",
            [group_view(group, room) for group in groups],
        ),
        h("div.quiet", _("and the dice of {count} more").format(count=f"{left_out:,}")) if left_out else None,
        h("div.steps", [h("div", step, " ") for step in result.steps], h("div", remark) if remark else None),
    ]

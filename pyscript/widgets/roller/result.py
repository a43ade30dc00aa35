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
SAMPLE_LINES = 8
"""How many groups of dice are shown of a roll that has more than can be."""
# In characters.
LONGEST_LEAD = 20
LONGEST_HEADLINE = 80
FATE_MARKS = {-1: "−", 0: "", 1: "+"}
_faces: dict[tuple[int, str, str], Node] = {}


def shape_of(group: Group) -> str:
    """The class that draws a group's dice. The stylesheet makes a disk of any that it does not know."""
    is_fate = group.sides == 3 and "dF" in group.label.split(" ")[0]
    return "fate" if is_fate else f"d{group.sides}"


def face_view(face: int, state: str, shape: str) -> Node:
    """One die. Its number is there as text, under the pips of a six-sided one."""
    key = (face, state, shape)
    node = _faces.get(key)
    if node is None:
        tag = "b" if "counted" in state else "span"
        if "dropped" in state or "rerolled" in state:
            tag = "s"
        pips = f".pips.pips-{face}" if shape == "d6" and 1 <= face <= 6 else ""
        text: Child = f"{face} "
        if shape == "fate":
            text = [h("span", FATE_MARKS.get(face, face), aria_hidden=True), h("span.rw-unseen", text)]
        node = h(f"{tag}.face.{shape}{pips}." + state.replace(" ", "."), text)
        if face <= 20:
            _faces[key] = node
    return node


def group_view(group: Group, room: int) -> Node:
    shape = shape_of(group)
    faces = [face_view(face, state, shape) for face, state in zip(group.faces[:room], group.states)]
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


def option_notes(result: Result, game: GameData | None) -> list[str]:
    """A line for each table option that bore on the roll."""
    if game is None:
        return []
    return [
        _("Table option · {name}: {label}").format(name=option["name"], label=choice["label"])
        for option in game.plain["options"]
        if option["id"] in result.options
        for choice in option["choices"]
        if choice["id"] == game.option(option["id"])
    ]


def verdict_view(verdict: str) -> Node:
    """The largest type that suits it. Only what comes before a colon or a bracket has to carry across a table."""
    for mark in (": ", " ("):
        end = verdict.find(mark)
        if 0 < end <= LONGEST_LEAD:
            lead = verdict[: verdict.index(" ", end) + 1]
            rest = verdict[len(lead) :]
            return h("div.verdict", lead, h("small.long" if len(rest) > LONGEST_LEAD else "small", rest), " ")
    if len(verdict) > LONGEST_HEADLINE:
        return h("div.verdict.prose", verdict, " ")
    return h("div.verdict.long" if len(verdict) > LONGEST_LEAD else "div.verdict", verdict, " ")


def result_view(result: Result, notes: list[str], remark: str = "", title: bool = False) -> Child:
    groups = result.groups if len(result.groups) <= MOST_LINES else result.groups[:SAMPLE_LINES]
    room = MOST_FACES // max(1, min(len(result.groups), MOST_LINES))
    count = sum([len(group.faces) for group in groups])
    size = ""
    if count > 8 or len(groups) > 2:
        size = ".many"
    elif count <= 4:
        size = ".few"
    left_out = len(result.groups) - len(groups)
    return [
        verdict_view(result.verdict),
        h("div.groups" + size, [group_view(group, room) for group in groups]),
        h("div.quiet", _("and the dice of {count} more").format(count=f"{left_out:,}")) if left_out else None,
        h("div.quiet", result.title, " ") if title else None,
        h("div.steps", [h("div", step, " ") for step in result.steps], h("div", remark) if remark else None),
        [h("div.option-note", note) for note in notes],
    ]

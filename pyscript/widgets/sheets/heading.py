"""The headings and warnings that a character's screens share."""

from __future__ import annotations

from dicewright.language import _, ngettext
from widgets.core.dom import h

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.characters.sheet import Section
    from dicewright.data.gamedata import GameData
    from widgets.core.dom import Child, Node


def back_link(game: GameData) -> Node:
    return h("a.back", _("All characters"), href=f"#{game.id}/characters")


def identity_view(name: str, section: Section) -> Child:
    """The first section, as a heading and a line."""
    facts = [(row.label, row.cells[0]) for row in section.rows[1:] if row.cells and row.cells[0]]
    line = " · ".join([f"{label} {text}" if text.isdigit() else text for label, text in facts])
    return [h("h1", name), h("div.quiet", line)]


def problems_view(problems: Sequence[str]) -> Child:
    if not problems:
        return None
    return h("div.alert", h("ul", [h("li", problem) for problem in problems]), key="problems")


def problem_count(count: int) -> str:
    return ngettext("{count} thing to fix", "{count} things to fix", count).format(count=count)


def refusal_view(game: GameData, title: str, refusal: str) -> Node:
    """The whole screen, for a link that cannot be opened."""
    alert = h("div.alert", h("p", _("{refusal} Nothing was changed.").format(refusal=refusal)), role="alert")
    return h("div.scroll", back_link(game), h("h1", title), alert, key="refused")

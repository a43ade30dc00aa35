"""The steps that Undo and Redo can take on one save, and the rolls that it owes. They last as long as the tab."""

from __future__ import annotations

import json

from widgets.core import session
from widgets.roller.result_data import offers_data, offers_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.characters.saves import Saved
    from dicewright.dice.results import Offer

MOST_STEPS = 50
MOST_KEPT = 500_000
"""Characters of saved text, for Undo and again for Redo. Sheets are far smaller, but a large fight has fewer steps."""
_KEY = "steps:"
"""A tab outlives an update of the site, so a change to what is kept needs another key. Version 0.1.0 used "undo:"."""


class Step:
    """A change's label, and what it replaced: the save as JSON on one line, and the rolls that were owed.

    `opened` holds that save's subject and data, if they are still at hand, which spares opening it again.
    """

    def __init__(self, label: str, text: str, owed: list[Offer], opened: tuple[Any, Saved] | None = None) -> None:
        self.label = label
        self.text = text
        self.owed = owed
        self.opened = opened


def _latest(steps: list[Step]) -> list[Step]:
    room = MOST_KEPT
    count = 0
    for step in reversed(steps):
        room -= len(step.text)
        if room < 0:
            break
        count += 1
    return steps[len(steps) - count :]


def keep(name: str, present: Step, undos: list[Step], redos: list[Step]) -> None:
    """One line of JSON with the labels and the owed rolls, and then a line for each state of the save."""
    undos = _latest(undos)
    steps = [present] + undos + _latest(redos)
    heading = json.dumps([len(undos), [[step.label, offers_data(step.owed)] for step in steps]])
    lines = [heading] + [step.text for step in steps]
    session.write(_KEY + name, "\n".join(lines) if len(steps) > 1 or present.owed else "")


def kept(name: str, present: str) -> tuple[list[Offer], list[Step], list[Step]]:
    """The owed rolls, the undos and the redos, unless the save has changed since.

    An undo would then silently take that change with it, and an owed roll may have been made already.
    """
    lines = session.read(_KEY + name).split("\n")
    if lines[1:2] != [present]:
        return [], [], []
    undo_count, headings = json.loads(lines[0])
    steps = [Step(label, text, offers_from(owed)) for (label, owed), text in zip(headings, lines[1:])]
    return steps[0].owed, steps[1 : 1 + undo_count], steps[1 + undo_count :]

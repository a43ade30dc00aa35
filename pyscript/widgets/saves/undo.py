"""The steps that Undo and Redo can take on one save. They last as long as the tab, through reloads and the rules.

They are kept in the tab's session storage, which takes no room from the saves, and only when the page is left.
"""

from __future__ import annotations

import json

from dicewright.dice.results import Offer
from widgets.core.browser import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.characters.saves import Saved

MOST_STEPS = 50
MOST_KEPT = 500_000
"""Characters of saved text, for Undo and again for Redo. Sheets are far smaller, but a large fight has fewer steps."""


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


def keep(name: str, present: str, undos: list[Step], redos: list[Step]) -> None:
    """One line of labels, the save that the steps lead away from, and then a line for each step."""
    undos = _latest(undos)
    redos = _latest(redos)
    labels = json.dumps([[step.label for step in steps] for steps in (undos, redos)])
    lines = [labels, present] + [step.text for step in undos + redos]
    host.writeSession("undo:" + name, "\n".join(lines) if undos or redos else None)


def kept(name: str, present: str) -> tuple[list[Step], list[Step]]:
    """The undos and redos, unless the save has changed since: they would silently take that change with them."""
    lines = (host.readSession("undo:" + name) or "").split("\n")
    if lines[1:2] != [present]:
        return [], []
    undos, redos = json.loads(lines[0])
    steps = [Step(label, text, []) for label, text in zip(undos + redos, lines[2:])]
    return steps[: len(undos)], steps[len(undos) :]


def keep_owed(name: str, owed: list[Offer]) -> None:
    host.writeSession("owed:" + name, json.dumps([offer.plain() for offer in owed]) if owed else None)


def kept_owed(name: str) -> list[Offer]:
    offers = json.loads(host.readSession("owed:" + name) or "[]")
    return [Offer(each["label"], each["procedure"], each["inputs"]) for each in offers]

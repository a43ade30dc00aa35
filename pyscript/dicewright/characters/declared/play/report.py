"""Gathers what an action has rolled and changed into one result."""

from __future__ import annotations

from dicewright.dice.results import Result
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.actor import Actor
    from dicewright.dice.results import Group


class Report:
    """The verdict is the outcome of the first roll, and then the `changes`. Anyone but the `subject` is named."""

    def __init__(self, subject: Actor) -> None:
        self.subject = subject
        self.first: Result | None = None
        self.groups: list[Group] = []
        self.lines: list[str] = []
        self.changes: list[str] = []
        self._last_changed = subject

    def rolled(self, actor: Actor, result: Result) -> None:
        self.groups += result.groups
        if self.first is None and not self.changes and actor is self.subject:
            self.first = result
            self.lines += result.steps
        else:
            line = f"{result.title}: {result.verdict}"
            self.lines.append(line if actor is self.subject else f"{actor.name}: {line}")

    def changed(self, actor: Actor, text: str) -> None:
        self.changes.append(text if actor is self._last_changed else f"{actor.name}: {text}")
        self._last_changed = actor

    def result(self, title: str = "") -> Result:
        first = self.first or Result("")
        parts = [first.verdict] if first.outcome is not None or not self.changes else []
        return Result(
            ". ".join([part for part in parts + self.changes if part]) or _("Nothing changes"),
            total=first.total,
            outcome=first.outcome,
            groups=self.groups,
            steps=self.lines,
            details=first.details,
            next=first.next,
            options=first.options,
            title=title,
        )

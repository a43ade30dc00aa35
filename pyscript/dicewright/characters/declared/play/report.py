"""Gathers what an action has rolled and changed into one result."""

from __future__ import annotations

from dicewright.dice.results import Result
from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.characters.actor import Actor
    from dicewright.dice.results import Group


def table_lines(result: Result) -> list[str]:
    """Each line of a generator, or each column of a table. Any other result is one line."""
    lines = result.details.get("lines") or [{"label": result.title, "text": result.verdict}]
    return [f"{line['label']}: {line['text']}" if line["label"] else line["text"] for line in lines]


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
        if self.first is not None or self.changes or actor is not self.subject:
            self.lines += [line if actor is self.subject else f"{actor.name}: {line}" for line in table_lines(result)]
        elif result.details.get("lines"):
            self.first = Result(result.title, total=result.total, details=result.details)
            self.lines += table_lines(result)
        else:
            self.first = result
            self.lines += result.steps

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

"""What was rolled: every die, the arithmetic and the verdict."""

from __future__ import annotations

from collections import namedtuple

from dicewright.language import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

Die = namedtuple("Die", ("face", "state"))

_MARKS = (("exploded", "{}!"), ("counted", "{}*"), ("failed", "{}f"), ("rerolled", "{}r"), ("dropped", "({})"))


def plural(count: int, one: str, many: str = "") -> str:
    """A count with its noun: "1 die", "3 dice"."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def with_minus(number: int) -> str:
    """A number as it is printed, with a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    """A bonus or a penalty as it is printed: "+2", "−1"."""
    return with_minus(number) if number < 0 else f"+{number}"


class Group:
    """Dice rolled together. Each is kept, dropped, rerolled, counted, missed or failed, and maybe exploded too."""

    def __init__(self, label: str, faces: list[int], sides: int = 6, states: list[str] | None = None) -> None:
        self.label = label
        self.faces = faces
        self.sides = sides
        self.states = states or ["kept"] * len(faces)

    @classmethod
    def counting(cls, label: str, faces: list[int], at_least: int, sides: int = 6) -> Group:
        """A pool in which each die of `at_least` or more is a success."""
        return cls(label, faces, sides, ["counted" if face >= at_least else "missed" for face in faces])

    @property
    def dice(self) -> list[Die]:
        return [Die(face, state) for face, state in zip(self.faces, self.states)]

    def plain(self) -> dict[str, Any]:
        dice = [{"face": face, "state": state} for face, state in zip(self.faces, self.states)]
        return {"label": self.label, "sides": self.sides, "dice": dice}

    def __str__(self) -> str:
        shown = " ".join([_marked(face, state) for face, state in zip(self.faces, self.states)])
        return self.label + ": " + (shown or _("no dice"))


def _marked(face: int, state: str) -> str:
    text = str(face)
    for word, mark in _MARKS:
        if word in state:
            text = mark.format(text)
    return text


class Offer:
    """A roll that may follow this one, such as damage after a hit."""

    def __init__(self, label: str, procedure: str, inputs: dict[str, Any]) -> None:
        self.label = label
        self.procedure = procedure
        self.inputs = inputs

    def plain(self) -> dict[str, Any]:
        return {"label": self.label, "procedure": self.procedure, "inputs": self.inputs}


class Result:
    """A finished roll. `steps` are lines for people, `details` are values for programs."""

    def __init__(
        self,
        verdict: str,
        *,
        total: int | None = None,
        outcome: str | None = None,
        groups: Sequence[Group] = (),
        steps: Sequence[str] = (),
        details: dict[str, Any] | None = None,
        next: Sequence[Offer] = (),
        options: Sequence[str] = (),
        title: str = "",
    ) -> None:
        self.verdict = verdict
        self.total = total
        self.outcome = outcome
        self.groups = list(groups)
        self.steps = list(steps)
        self.details = details or {}
        self.next = list(next)
        self.options = list(options)
        self.title = title

    def plain(self) -> dict[str, Any]:
        """The result as JSON-ready data."""
        plain: dict[str, Any] = {"title": self.title}
        if self.outcome is not None:
            plain["outcome"] = self.outcome
        if self.total is not None or self.outcome is None:
            plain["total"] = self.total
        plain["verdict"] = self.verdict
        plain["groups"] = [group.plain() for group in self.groups]
        plain["steps"] = self.steps
        plain["details"] = self.details
        plain["next"] = [offer.plain() for offer in self.next]
        plain["options"] = self.options
        return plain

    def __str__(self) -> str:
        lines = [self.title] + [str(group) for group in self.groups] + self.steps + [self.verdict]
        return "\n".join([line for line in lines if line])

    def __repr__(self) -> str:
        return f"<{self.title or 'Result'}: {self.verdict}>"

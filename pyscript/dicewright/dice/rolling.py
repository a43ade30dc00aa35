"""Rolls an expression. Modifiers apply in one order: reroll, explode, keep or drop, count."""

from __future__ import annotations

from dicewright.dice.results import Group, Result
from dicewright.dice.syntax import Chain, Dice, Negative, apply
from dicewright.limits import MAX_DICE, too_many_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from dicewright.dice.sources import Source
    from dicewright.dice.syntax import Expression, Node

_WORDED = ("title", "verdict", "steps", "details", "next", "options")


class Roll(Result):
    """A rolled expression. With `6x`, there is no `total` or `outcome`: read `totals` and `margins`."""

    total = None
    outcome = None
    margin: int | None = None
    """By how much the total beat its target, or (below zero) fell short."""
    _extra_dice = 0

    def __init__(self, expression: Expression, source: Source) -> None:
        self.expression = expression
        self.label = expression.label
        self.groups = []
        self.values: list[int] = []
        """What each group of dice came to."""
        self.totals: list[int] = []
        self.margins: list[int] = []
        for _ in range(expression.repeats):
            total = self._value(expression.body, source)
            self.totals.append(total)
            if expression.target is not None:
                self.margins.append(total - self._value(expression.target, source))
        if expression.repeats == 1:
            self.total = total
            if self.margins:
                self.margin = self.margins[0]
                self.outcome = judge(self.margin)

    def __getattr__(self, name: str) -> Any:
        # Wording costs more than rolling, and many callers want only the total.
        if name not in _WORDED:
            raise AttributeError(name)
        from dicewright.dice.words import steps, title, verdict

        if name in ("title", "steps", "verdict"):
            value: Any = (
                title(self.expression) if name == "title" else steps(self) if name == "steps" else verdict(self)
            )
        else:
            value = {} if name == "details" else []
        setattr(self, name, value)
        return value

    def plain(self) -> dict[str, Any]:
        plain: dict[str, Any] = {"expression": self.expression.text, "label": self.label}
        if self.expression.repeats > 1:
            plain["totals"] = self.totals
        if self.margins:
            plain.update({"margins": self.margins} if self.margin is None else {"margin": self.margin})
        plain.update(Result.plain(self))
        return plain

    def _value(self, node: Node, source: Source) -> int:
        if isinstance(node, Dice):
            faces = source.roll(node.count, node.sides) if node.low == 1 else source.fate(node.count)
            group = Group(node.text + " " + node.label if node.label else node.text, faces, node.sides)
            value = self._modify(node, group, source) if node.modified else sum(faces)
            self.groups.append(group)
            self.values.append(value)
            return value
        if isinstance(node, Chain):
            value = self._value(node.first, source)
            for operator, operand in node.rest:
                value = apply(operator, value, operand if isinstance(operand, int) else self._value(operand, source))
            return value
        if isinstance(node, Negative):
            return -self._value(node.inner, source)
        assert isinstance(node, int)
        return node

    def _modify(self, dice: Dice, group: Group, source: Source) -> int:
        faces, states = self._reroll(dice, group.faces, source) if dice.rerolls else (group.faces, group.states)
        places = [place for place, state in enumerate(states) if state == "kept"]
        exploded = self._explode(dice, faces, places, source) if dice.explodes else []
        states += ["kept"] * (len(faces) - len(states))
        if dice.keeps:
            places, dropped = _kept_and_dropped(dice, faces, places)
            for place in dropped:
                states[place] = "dropped"
        if dice.counts:
            low, high = dice.counts
            for place in places:
                states[place] = "counted" if low <= faces[place] <= high else "missed"
        value = states.count("counted") if dice.counts else sum([faces[place] for place in places])
        for place in exploded:
            states[place] += " exploded"
        group.faces, group.states = faces, states
        return value

    def _reroll(self, dice: Dice, first: list[int], source: Source) -> tuple[list[int], list[str]]:
        faces, states = [], []
        for face in first:
            while dice.is_rerolled(face):
                faces.append(face)
                states.append("rerolled")
                face = self._more(dice, 1, source)[0]
                if dice.reroll_once:
                    break
            faces.append(face)
            states.append("kept")
        return faces, states

    def _explode(self, dice: Dice, faces: list[int], places: list[int], source: Source) -> list[int]:
        """Add each wave of new dice to `faces` and `places`, and return the places of the dice that exploded."""
        assert dice.explodes
        low, high = dice.explodes
        exploded: list[int] = []
        wave = places
        while bursts := [place for place in wave if low <= faces[place] <= high]:
            exploded += bursts
            wave = list(range(len(faces), len(faces) + len(bursts)))
            faces += self._more(dice, len(bursts), source)
            places += wave
        return exploded

    def _more(self, dice: Dice, count: int, source: Source) -> list[int]:
        self._extra_dice += count
        if self._extra_dice + self.expression.count > MAX_DICE:
            raise too_many_dice(", with the rerolls and explosions")
        return source.roll(count, dice.sides) if dice.low == 1 else source.fate(count)


def judge(margin: int) -> str:
    """Outside a game, meeting the target succeeds."""
    return "success" if margin >= 0 else "failure"


def _kept_and_dropped(dice: Dice, faces: list[int], places: list[int]) -> tuple[list[int], list[int]]:
    # Of equal dice the earlier is kept. The place is part of the key, since MicroPython's sort is not stable.
    size = -len(faces) if dice.keeps in ("kh", "dl") else len(faces)
    best_first = [key % len(faces) for key in sorted([faces[place] * size + place for place in places])]
    kept = dice.keep_count if dice.keeps in ("kh", "kl") else len(places) - dice.keep_count
    return best_first[:kept], best_first[kept:]

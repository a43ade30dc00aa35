"""What was asked for: the tree that the parser builds. A number is a plain int."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol, TypeAlias

    from dicewright.dice.results import Group
    from dicewright.dice.sources import Source

    Node: TypeAlias = "int | Dice | Nested | Chain | Negative"
    Span: TypeAlias = tuple[int, int]

    class Rolling(Protocol):
        """A roll in progress, as its terms see it."""

        groups: list[Group]
        values: list[int]

        def value_of(self, node: Node, source: Source) -> int: ...

        def count_extra_dice(self, count: int) -> None: ...


class Term:
    """An operand that rolls dice. All but plain dice roll themselves, so their code loads only when used."""

    label = ""

    def roll(self, rolling: Rolling, source: Source) -> int:
        raise NotImplementedError

    def what_counts(self) -> str:
        """The faces that are successes, in words, if the term counts them."""
        return ""


class Dice(Term):
    """A term such as 4d6kh3. A span is the lowest and highest face that a modifier matches."""

    faces: Sequence[int] = ()
    """Every face, where they do not simply run from `low` to `high`."""
    digits = 0
    """How many dice are read as the digits of one face."""
    rerolls: tuple[Span, ...] = ()
    reroll_once = False
    explodes: Span | None = None
    compounds = False
    """Whether an explosion adds to its own die."""
    keeps: str | None = None
    """kh, kl, dh or dl, for `keep_count` dice."""
    keep_count = 0
    counts: Span | None = None
    counts_low = False
    fails: Span | None = None
    """The faces that take away a success."""
    modified = False
    """Whether it is anything but a sum of fair dice from `low` to `high`."""

    def __init__(self, count: int, low: int, high: int, text: str) -> None:
        self.count = count
        self.low = low
        self.high = high
        self.sides = high - low + 1
        self.text = text

    def is_rerolled(self, face: int) -> bool:
        return any(low <= face <= high for low, high in self.rerolls)

    def score(self, face: int) -> int:
        """What a kept face adds to the total."""
        if not self.counts:
            return face
        if self.fails and self.fails[0] <= face <= self.fails[1]:
            return -1
        return int(self.counts[0] <= face <= self.counts[1])

    def reading(self) -> str:
        """Modified dice in words."""
        raise NotImplementedError


class Nested(Term):
    """A term that holds whole expressions. It is put into words with a function that does so for each of those."""

    def spoken(self, say: Callable[[Node], str]) -> str:
        raise NotImplementedError

    def written(self, write: Callable[[Node], str]) -> str:
        raise NotImplementedError


class Chain:
    """Terms joined by operators of one precedence. It is flat, since MicroPython's stack is shallow."""

    def __init__(self, first: Node, rest: list[tuple[str, Node]]) -> None:
        self.first = first
        self.rest = rest


class Negative:
    def __init__(self, inner: Node) -> None:
        self.inner = inner


class Expression:
    """A whole input: `repeats` rolls of `body`, each against `target` if there is one, with `count` dice in all."""

    def __init__(
        self, text: str, body: Node, target: Node | None, repeats: int, exploding: list[Dice], count: int, label: str
    ) -> None:
        self.text = text
        self.body = body
        self.target = target
        self.repeats = repeats
        self.exploding = exploding
        self.count = count
        self.label = label


def apply(operator: str, left: int, right: int) -> int:
    if operator == "+":
        return left + right
    if operator == "-":
        return left - right
    return left * right if operator == "*" else left // right

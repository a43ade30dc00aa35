"""What was asked for: the tree that the parser builds. A number is a plain int."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Node: TypeAlias = "int | Dice | Chain | Negative | Name | Call"
    Span: TypeAlias = tuple[int, int]


class Dice:
    """A term such as 4d6kh3. A span is the lowest and highest face that a modifier matches."""

    rerolls: tuple[Span, ...] = ()
    reroll_once = False
    explodes: Span | None = None
    keeps: str | None = None
    """kh, kl, dh or dl, for `keep_count` dice."""
    keep_count = 0
    counts: Span | None = None
    counts_low = False
    modified = False
    label = ""

    def __init__(self, count: int, low: int, high: int, text: str) -> None:
        self.count = count
        self.low = low
        self.high = high
        self.sides = high - low + 1
        self.text = text

    def is_rerolled(self, face: int) -> bool:
        return any(low <= face <= high for low, high in self.rerolls)


class Chain:
    """Terms joined by operators of one precedence. It is flat, since MicroPython's stack is shallow."""

    def __init__(self, first: Node, rest: list[tuple[str, Node]]) -> None:
        self.first = first
        self.rest = rest


class Negative:
    def __init__(self, inner: Node) -> None:
        self.inner = inner


class Name:
    """A field, in a formula."""

    def __init__(self, name: str) -> None:
        self.name = name


class Call:
    """min, max or a look-up in a table, in a formula."""

    def __init__(self, function: str, arguments: list[Node]) -> None:
        self.function = function
        self.arguments = arguments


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

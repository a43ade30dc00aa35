"""The shape of a compiled roll. Only type checkers import this."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypeAlias, TypedDict

    from dicewright.formulas.evaluation import Tree

    class Slot(TypedDict):
        """A `$name` in dice or text. A `count` cannot be negative, and `dice` is an expression of its own."""

        name: str
        holds: Literal["count", "number", "dice", "words"]

    Template: TypeAlias = list[str | Slot]

    class PlainChoice(TypedDict):
        id: str
        label: str
        value: int | None

    class PlainInput(TypedDict):
        """`fields` are those of a picked entry that the roll reads."""

        name: str
        label: str
        help: str
        type: Literal["int", "bool", "choice", "entry", "dice"]
        min: int | None
        max: int | None
        default: str | None
        start: str | None
        optional: bool
        advanced: bool
        choices: list[PlainChoice]
        kinds: list[str]
        field: str | None
        fields: list[str]
        dice_fields: list[str]
        when: Tree | None

    class PlainDice(TypedDict):
        """Plain dice have a `pool`: the trees of their count and their sides.

        They are `questioned` if a formula asks more of them than their total.
        """

        name: str
        notation: Template
        pool: list[Tree] | None
        questioned: bool

    class PlainLet(TypedDict):
        """`size` is how many parts its formula has, with those of the formulas that it uses."""

        name: str
        tree: Tree
        size: int
        labeled: bool

    class PlainArgument(TypedDict):
        """An input of the next roll: a formula's value, one of this roll's inputs passed on, or fixed text."""

        name: str
        tree: Tree | None
        passed: str | None
        text: str | None

    class PlainOffer(TypedDict):
        label: str
        procedure: str
        inputs: list[PlainArgument]

    class PlainOutcome(TypedDict):
        id: str
        label: str
        when: Tree | None
        text: Template
        next: list[PlainOffer]

    class PlainRoll(TypedDict):
        """`random` gives the dice that each name depends on, if it depends on any."""

        id: str
        title: str
        summary: str
        gm: bool
        unit: str
        inputs: list[PlainInput]
        dice: list[PlainDice]
        lets: list[PlainLet]
        random: dict[str, list[str]]
        labels: dict[str, str]
        outcomes: list[PlainOutcome]
        total: Tree | None
        next: list[PlainOffer]
        options: list[str]

"""The shape of a compiled character or creature. Only type checkers import this."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NotRequired, TypedDict

    from dicewright.formulas.evaluation import Tree
    from dicewright.procedures.declared.plain import PlainInput

    class PlainStart(TypedDict, total=False):
        """How a field is left to chance: on `tables`, as `any` choice, or with dice, which an entry may hold."""

        tables: list[str]
        any: bool
        dice: str
        entry: str
        field: str

    class PlainAdvance(TypedDict):
        cost: Tree
        max: Tree | None
        kept_in: str | None

    class PlainBudget(TypedDict):
        label: str
        unit: str
        fields: list[str]
        when: Tree
        array: list[int]
        points: Tree
        cost: Tree
        min: Tree | None
        max: Tree | None

    class PlainLimit(TypedDict):
        label: str
        section: str
        of: Tree
        most: Tree

    class PlainCondition(TypedDict):
        id: str
        name: str
        label: str
        summary: str
        out: bool
        skips: bool
        when: Tree | None
        modifies: list[list[Any]]
        """Pairs of a value's name and a formula."""

    class PlainAction(TypedDict):
        """It is `offered` and has a `button` while those formulas hold. A package may supply what it does."""

        id: str
        label: str
        summary: str
        inputs: list[PlainInput]
        step: dict[str, Any]
        offered: Tree
        button: Tree
        asks: bool
        section: str
        call: str
        in_package: bool

    class PlainLayout(TypedDict):
        """A character alone has the last four. Each of its `fields` holds the attributes of a Field."""

        kind: str
        is_character: bool
        fields: list[dict[str, Any]]
        conditions: list[PlainCondition]
        actions: list[PlainAction]
        line: list[str]
        drains: list[str]
        tracks: list[str]
        out: Tree | None
        armor: Tree | None
        after_damage: dict[str, Any] | None
        weapons: list[str]
        weapon_values: list[list[str]]
        budgets: NotRequired[list[PlainBudget]]
        limits: NotRequired[list[PlainLimit]]
        experience: NotRequired[str | None]
        revision: NotRequired[str]

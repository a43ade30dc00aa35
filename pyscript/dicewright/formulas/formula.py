"""A formula as an author wrote it, and the derived values of an entry."""

from __future__ import annotations

from dicewright.errors import DiceError
from dicewright.formulas.evaluation import FormulaError, compile_formula
from dicewright.formulas.parser import FormulaParser, Vocabulary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence
    from typing import Any

    LookUp = Callable[[str, int], Any]

__all__ = ["Formula", "Vocabulary", "derive", "map_keys_in"]

_LARGEST = 10**100


class _Fields:
    """A scope of plain values. It stands in for the game too, of which it has only the tables."""

    def __init__(self, values: Mapping[str, Any], look_up: LookUp | None) -> None:
        self.game = self
        self._values = values
        self._look_up = look_up

    def __getitem__(self, name: str) -> Any:
        field, _, key = name.partition(".")
        if not key:
            return self._values[name]
        numbers = self._values.get(field) or {}
        return numbers.get(key, numbers.get(key.replace("_", "-"), 0))

    def look_up(self, table: str, number: int) -> Any:
        if self._look_up is None:
            raise FormulaError(f"needs the table {table}")
        return self._look_up(table, number)


class Formula:
    """`known` is the names that it may use, or a whole Vocabulary.

    `tree` is plain data, for `compile_formula`. `names`, `tables` and `constants` list what it reads.
    """

    def __init__(self, text: str, known: Iterable[str] | Vocabulary) -> None:
        parser = FormulaParser(text, known if isinstance(known, Vocabulary) else Vocabulary(list(known)))
        self.text = text
        self.tree = parser.formula()
        self.names = parser.names
        self.tables = parser.tables
        self.constants = parser.constants
        self._evaluate = compile_formula(self.tree) if parser.vocabulary.pools is None else None

    def evaluate(self, values: Mapping[str, Any], look_up: LookUp | None = None) -> Any:
        """The value, or None if a field that it uses has none."""
        assert self._evaluate, "Only a declared roll can evaluate a formula about dice."
        if any(values.get(name) is None and "." not in name for name in self.names):
            return None
        try:
            value = self._evaluate(_Fields(values, look_up))
        except FormulaError as error:
            raise DiceError(f'The formula "{self.text}" {error.reason}.') from None
        except OverflowError:
            value = _LARGEST
        if type(value) in (int, float) and not -_LARGEST < value < _LARGEST:
            raise DiceError(f'The formula "{self.text}" gives too large a number.')
        return int(value) if isinstance(value, float) and value == int(value) else value


def map_keys_in(text: str, maps: Sequence[str]) -> list[str]:
    """The names in a formula that read a key of one of these maps, such as `skills.first_aid`."""
    for symbol in "+-*/(),=<>!":
        text = text.replace(symbol, " ")
    return [word for word in text.split() if "." in word and word.partition(".")[0] in maps]


def derive(
    formulas: Sequence[tuple[str, Formula]], values: Mapping[str, Any], look_up: LookUp | None = None
) -> dict[str, Any]:
    """The values with each formula's result added. A formula may use another, in any order."""
    derived = dict(values)
    waiting = list(formulas)
    while waiting:
        unknown = [name for name, _ in waiting]
        ready = [pair for pair in waiting if not any(name in unknown for name in pair[1].names)]
        if not ready:
            raise DiceError("These formulas depend on each other in a loop: " + ", ".join(unknown) + ".")
        for name, formula in ready:
            derived[name] = formula.evaluate(derived, look_up)
        waiting = [pair for pair in waiting if pair not in ready]
    return derived

"""Dice, exact odds and game rules. The same files run on CPython, Pyodide and MicroPython."""

from __future__ import annotations

from dicewright.dice.notation import parse
from dicewright.dice.results import Result
from dicewright.dice.rolling import Roll
from dicewright.dice.sources import SECURE, FacesSource, SecureSource, SeededSource, Source
from dicewright.errors import DiceError, FacesError, InputError, LimitError, NotationError
from dicewright.limits import WORK_LIMIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from dicewright.data.gamedata import GameData
    from dicewright.probability.distribution import Distribution
    from dicewright.probability.fraction import percent

__all__ = [
    "DiceError",
    "Distribution",
    "FacesError",
    "FacesSource",
    "GameData",
    "InputError",
    "LimitError",
    "NotationError",
    "Result",
    "Roll",
    "SecureSource",
    "SeededSource",
    "Source",
    "odds",
    "parse",
    "percent",
    "roll",
]


def roll(
    text: str, *, seed: int | str | None = None, faces: Sequence[int] | None = None, source: Source | None = None
) -> Roll:
    """Roll a dice expression: with secure dice, or else from a seed, hand-rolled faces or a source."""
    expression = parse(text)
    if seed is None and faces is None:
        return Roll(expression, source or SECURE)
    if source is not None:
        raise InputError("Give a source, a seed or faces, but only one.")
    if faces is None and seed is not None:
        return Roll(expression, SeededSource(seed))
    from dicewright.dice.faces import roll_with

    return roll_with(lambda chosen: Roll(expression, chosen), seed, faces)


def odds(text: str, *, work_limit: int = WORK_LIMIT, depth: int | None = None) -> Distribution:
    """The exact odds of a dice expression. `depth` sets how many explosions of each die are followed."""
    import dicewright.probability.exact

    return dicewright.probability.exact.expression_odds(parse(text), work_limit, depth)


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import these names, and submodules, on first use, so that a phone's first roll does not wait for them."""
        home = {
            "Distribution": "probability.distribution",
            "percent": "probability.fraction",
            "GameData": "data.gamedata",
        }.get(name)
        try:
            module = __import__("dicewright." + (home or name), None, None, ("__name__",))
        except ImportError as error:
            if "dicewright." + name + "'" not in str(error):
                raise
            raise AttributeError(f"module 'dicewright' has no attribute '{name}'") from None
        return getattr(module, name) if home else module

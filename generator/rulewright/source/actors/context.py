"""What every part of compiling a character or a fight needs: the names that formulas know, and a place for mistakes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from dicewright import games
from dicewright.data.gamedata import GameData
from dicewright.errors import DiceError
from dicewright.formulas.formula import Formula, Vocabulary
from dicewright.procedures.procedure import Procedure
from rulewright.problems import suggestion
from rulewright.source.library import Game
from rulewright.source.plain import plain_game
from rulewright.source.rolls.inputs import Mistake, Path

if TYPE_CHECKING:
    from dicewright.formulas.evaluation import Tree

SLOT = re.compile(r"\$(?:\{\s*([A-Za-z][\w.]*)\s*\}|([A-Za-z]\w*(?:\.[A-Za-z]\w*)*))")
FROM_PACKAGE = re.compile(r"(?<![\w.])package\.(\w+)")
Compiled = dict[str, Any]
"""Plain data for the engine."""


@dataclass(frozen=True)
class Names:
    """What a formula or a roll may mention. `words` are dice and other text, which only a roll can take."""

    numbers: tuple[str, ...] = ()
    choices: Mapping[str, list[str]] = field(default_factory=dict)
    dice: tuple[str, ...] = ()
    words: tuple[str, ...] = ()

    def __add__(self, other: Names) -> Names:
        choices = {
            name: [*self.choices.get(name, ()), *other.choices.get(name, ())]
            for name in (*self.choices, *other.choices)
        }
        numbers = tuple(dict.fromkeys(self.numbers + other.numbers))
        return Names(numbers, choices, self.dice + other.dice, self.words + other.words)

    def under(self, prefix: str) -> Names:
        def prefixed(names: Iterable[str]) -> tuple[str, ...]:
            return tuple(f"{prefix}.{name}" for name in names)

        choices = dict(zip(prefixed(self.choices), self.choices.values(), strict=True))
        return Names(prefixed(self.numbers), choices, prefixed(self.dice), prefixed(self.words))

    def __contains__(self, name: str) -> bool:
        return name in (*self.numbers, *self.choices, *self.dice, *self.words)


class Context:
    """`reads` lists each name that was used, with where.

    `formulas`, `tables` and `dice` are checked later against the game's entries, and `supplied` against its package.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.mistakes: list[Mistake] = []
        self.formulas: list[tuple[Path, Formula]] = []
        self.reads: list[tuple[Path, str]] = []
        self.tables: list[tuple[Path, str]] = []
        self.dice: list[tuple[Path, str, str]] = []
        self.supplied: list[tuple[Path, str]] = []
        self._options = {name: list(option.choices) for name, option in game.options.items()}

    @cached_property
    def data(self) -> GameData:
        return GameData(plain_game(self.game))

    def procedure(self, path: Path, name: str) -> Procedure | None:
        """The roll with this id, if the game has it."""
        found = games.find_procedure(self.data, name)
        if found is None:
            self.is_among(path, name, [games.short_id(each.id) for each in games.procedures_of(self.data)], "roll")
        elif found.gm:
            self.refuse(path, f"The roll {games.short_id(name)} is for the GM only, and players need it here.")
        return found

    def trial(self) -> Context:
        """A context for the same game, whose mistakes and reads are its own."""
        twin = copy(self)
        twin.mistakes = []
        twin.formulas = []
        twin.reads = []
        twin.tables = []
        return twin

    def refuse(self, path: Path, message: str) -> None:
        self.mistakes.append((path, message))

    def from_package(self, path: Path, name: str) -> str:
        """Note a name that the Python of the game's character must supply."""
        if path[:1] != ("character",) or not (self.game.package and "character" in self.game.package.parts):
            self.refuse(path, f'Only a character can use "{name}" from a rules package, and that needs a character.py.')
        self.supplied.append((path, name))
        return name

    def is_among(self, path: Path, name: str, known: Iterable[str], what: str) -> bool:
        known = list(dict.fromkeys(known))
        if name not in known:
            hint = suggestion(name, known) or (f" There are: {', '.join(known[:12])}." if known else "")
            self.refuse(path, f'There is no {what} called "{name}".{hint}')
        return name in known

    def formula(self, path: Path, text: str, names: Names) -> Tree:
        """Its tree, or 0 after a mistake. A name may be written with a dollar sign, as it is in dice."""
        supplied = ["package." + self.from_package(path, name) for name in FROM_PACKAGE.findall(text)]
        vocabulary = Vocabulary(
            [*names.numbers, *supplied], choices=names.choices, options=self._options, constants=True, noun="value"
        )
        try:
            formula = Formula(without_dollars(text), vocabulary)
        except DiceError as error:
            dice = [name for name in names.dice if re.search(rf"(?<![\w.]){re.escape(name)}(?![\w.])", text)]
            advice = f'{dice[0]} is dice. Put it under "roll", and use its "total" here.' if dice else str(error)
            self.refuse(path, advice)
            return 0
        self.formulas.append((path, formula))
        self.reads += [(path, name) for name in formula.names]
        return formula.tree

    def read_under(self, *path: str) -> list[str]:
        """The names that were read at or below a path."""
        return [name for at, name in self.reads if at[: len(path)] == path]


def without_dollars(text: str) -> str:
    return SLOT.sub(lambda slot: slot[1] or slot[2], text)

"""Finds the question that a route within a game names."""

from __future__ import annotations

from dicewright.games import short_id
from widgets.roller import last_used
from widgets.roller.games import ProcedureQuestion, procedure_question, procedures
from widgets.roller.question import DiceQuestion
from widgets.roller.tables import TableQuestion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from dicewright.data.gamedata import GameData
    from widgets.roller.question import Question


def question_at(game: GameData, steps: list[str], query: dict[str, str]) -> Question:
    """The question at a route. A game's own address opens its common roll, with the numbers last used."""
    known = procedures(game)
    if steps[:1] == ["table"] and len(steps) > 1:
        return TableQuestion(game, steps[1], query.get("modifier", ""))
    if steps[:1] == ["dice"] or not (steps or known):
        return DiceQuestion(query.get("roll", ""), game, box=True)
    if steps:
        return procedure_question(game, steps[0], query)
    return as_last_used(game, next((each for each in known if each.common), known[0]).id)


def as_last_used(game: GameData, name: str) -> Question:
    """Modifiers are for one roll, so only the basic inputs come back."""
    procedure = next(each for each in procedures(game) if short_id(each.id) == short_id(name))
    basic = [each.name for each in procedure.inputs if not each.advanced]
    return ProcedureQuestion(game, procedure, last_used.values(f"{game.id}/{short_id(name)}", basic))

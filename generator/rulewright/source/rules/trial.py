"""Imports an author's package and tries each part of it once, so that its first use is not at the table."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from importlib import import_module

from dicewright import games
from dicewright.characters.character import Character
from dicewright.combat.declared.fight import Fight as DeclaredFight
from dicewright.combat.fight import Fight
from dicewright.data.gamedata import GameData
from dicewright.dice.sources import SeededSource
from dicewright.errors import DiceError
from dicewright.limits import PHONE_WORK_LIMIT
from dicewright.procedures.decorators import FunctionProcedure
from dicewright.procedures.procedure import Procedure
from rulewright.problems import Place, Problem
from rulewright.source.rules.importing import make_importable, problem_in_rules
from rulewright.source.rules.package import RulesPackage

CLASSES: dict[str, type] = {"character": Character, "fight": Fight}


def import_problems(package: RulesPackage, game_id: str) -> Iterator[Problem]:
    make_importable(package)
    for part, name in package.parts.items():
        place = Place(package.modules[name].file)
        try:
            module = import_module(name)
        except Exception as error:
            yield problem_in_rules(error) or Problem(place, f"This cannot be imported: {error}")
            continue
        if part == "rolls":
            yield from (Problem(place, message) for message in _list_mistakes(vars(module).get("PROCEDURES"), game_id))
            continue
        base = CLASSES[part]
        found = vars(module).get(base.__name__)
        if not (isinstance(found, type) and issubclass(found, base) and found is not base):
            yield Problem(place, f"This should define a class {base.__name__} that extends the engine's.")


def undeclared_fight_problems(package: RulesPackage) -> Iterator[Problem]:
    """For a game that has no `fight` declaration."""
    name = package.parts.get("fight")
    if name and issubclass(import_module(name).Fight, DeclaredFight):
        message = 'This extends a declared fight, and the game declares no "fight".'
        yield Problem(Place(package.modules[name].file), message)


def _list_mistakes(procedures: object, game_id: str) -> Iterator[str]:
    if not isinstance(procedures, list | tuple) or not all(isinstance(each, Procedure) for each in procedures):
        yield "PROCEDURES should be a list of Procedure objects. Put @procedure above each function."
        return
    seen = set()
    for each in procedures:
        name = each.id.removeprefix(f"{game_id}.")
        if not (name.isascii() and name.isidentifier() and name.islower()):
            yield f'The id "{each.id}" should be a lowercase word such as "attack", or "{game_id}.attack".'
        elif name in seen:
            yield f'Two procedures have the id "{name}".'
        seen.add(name)
        if isinstance(each, FunctionProcedure):
            yield from _parameter_mistakes(each)


def _parameter_mistakes(procedure: FunctionProcedure) -> Iterator[str]:
    first = ["game"] if procedure.calculates else ["game", "dice"]
    names = [each.name for each in procedure.inputs]
    try:
        inspect.signature(procedure.function).bind(*first, **dict.fromkeys(names))
    except TypeError as error:
        yield f"{procedure.function.__name__} should take ({', '.join(first + names)}), but {error}."


def trial_problems(game: GameData) -> Iterator[Problem]:
    """What the rules raise on their starting inputs. A refusal is their right, and no mistake."""
    trials: list[Callable[[], object]] = [partial(_try_procedure, each, game) for each in games.procedures_of(game)]
    if "character" in game.plain["offers"]:
        trials.append(partial(_try_character, game))
    if "fight" in game.plain["offers"]:
        trials.append(lambda: games.fight_class(game)(game).save())
    for trial in trials:
        try:
            with suppress(DiceError):
                trial()
        except Exception as error:
            place = Place(f"data/{game.id}/game.yaml")
            yield problem_in_rules(error) or Problem(place, f"rules: Trying them raised {error!r}.")


def _try_character(game: GameData) -> None:
    blank = games.character_class(game).blank(game)
    blank.paper()
    blank.builder()
    blank.problems()
    blank.actions()


def _try_procedure(procedure: Procedure, game: GameData) -> None:
    values = {each.name: each.low if each.start is None else each.start for each in procedure.inputs if each.required}
    if procedure.can_roll:
        procedure.roll(game, values, SeededSource(0))
    if procedure.has_odds:
        procedure.odds(game, values, PHONE_WORK_LIMIT)

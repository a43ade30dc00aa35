"""The checks that need the engine: rules packages, and ready-made characters."""

from collections.abc import Iterator

from dicewright import games
from dicewright.data.gamedata import GameData
from dicewright.errors import DiceError
from rulewright.problems import Problem
from rulewright.source.library import Game
from rulewright.source.plain import plain_game
from rulewright.source.rules.phone_check import phone_problems
from rulewright.source.rules.trial import import_problems, trial_problems, undeclared_fight_problems


def package_problems(game: Game) -> Iterator[Problem]:
    """What in an author's own package a phone cannot run, or fails when it is imported and tried."""
    if not (game.package and game.package.modules):
        return
    found = list(phone_problems(game.package)) or list(import_problems(game.package, game.id))
    if game.sound and not (found or (game.actors and game.actors.fight)):
        found = list(undeclared_fight_problems(game.package))
    yield from found
    if game.sound and not found:
        yield from trial_problems(GameData(plain_game(game)))


def character_problems(game: Game) -> Iterator[Problem]:
    """An illegal character is an error in the standard game. Homebrew or a table's options only flag one."""
    for entry_id, faults in character_faults(game).items():
        message = f"{entry_id}: This ready-made character is not legal. {' '.join(faults)}"
        yield Problem(game.entries[entry_id].place(), message, warning=game.standard is not None)


def character_faults(game: Game) -> dict[str, list[str]]:
    ready_made = [entry.id for entry in game.entries.values() if game.kinds[entry.kind].character]
    if not ("character" in game.offers and ready_made and game.sound):
        return {}
    data = GameData(plain_game(game))
    character = games.character_class(data)
    faults = {}
    for entry_id in ready_made:
        try:
            faults[entry_id] = character.from_entry(data, data.entry(entry_id)).problems()
        except DiceError as error:
            faults[entry_id] = [str(error)]
    return {entry_id: found for entry_id, found in faults.items() if found}

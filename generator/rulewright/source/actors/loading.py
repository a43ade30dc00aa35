"""Gives a game its declared character and fight, and tries them on its entries."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from dicewright import games
from dicewright.characters.character import Character
from dicewright.data.gamedata import GameData
from dicewright.dice.sources import SeededSource
from dicewright.errors import DiceError
from rulewright.problems import Place, Problem, collecting, suggestion
from rulewright.source.actors.compiled import CompiledActors
from rulewright.source.actors.compiling import ActorCompiler
from rulewright.source.actors.context import Context
from rulewright.source.kinds.gamefile import DeclaredGame
from rulewright.source.library import Entry, Game
from rulewright.source.plain import plain_game
from rulewright.source.rolls.checking import read_mistakes
from rulewright.source.rules.importing import reporting_rules_exceptions
from rulewright.source.rules.trial import import_problems

TRIED_CHARACTERS = 3


def with_actors(game: Game, declared: DeclaredGame, place: Place, problems: list[Problem]) -> Game:
    """The game with its declarations compiled, or marked as incomplete if they cannot be."""
    file = declared.file
    if game.package and "character" in game.package.parts and not file.character:
        message = 'rules: The package extends a character, so declare that under "character", in its rules.yaml.'
        problems.append(Problem(declared.rules_place, message))
        return replace(game, incomplete=True)
    if not (file.character or file.fight) or not game.sound:
        return game
    if game.package and game.package.modules and list(import_problems(game.package, game.id)):
        return replace(game, incomplete=True)
    context = Context(game)
    character, fight = ActorCompiler(context, file.character, file.fight).compile()
    actors = CompiledActors(
        character, fight, context.formulas, context.tables, context.dice, context.supplied, declared.block, place
    )
    problems += [actors.problem(path, message) for path, message in context.mistakes]
    if context.mistakes:
        return replace(game, incomplete=True)
    game = replace(game, actors=actors)
    unsupplied: list[Problem] = []
    # A character that the data cannot make is reported with its cause by the later checks.
    with collecting(unsupplied), reporting_rules_exceptions(), suppress(DiceError):
        unsupplied += _unsupplied(GameData(plain_game(game)), actors) if actors.supplied else ()
    problems += unsupplied
    return replace(game, incomplete=True) if unsupplied else game


def actor_problems(game: Game) -> Iterator[Problem]:
    actors = game.actors
    if not (actors and game.sound):
        return
    mistakes = [(path, message) for path, formula in actors.formulas for message in read_mistakes(formula, game)]
    for path, name in actors.tables:
        if name not in game.entries:
            mistakes.append((path, f'The table "{name}" has been removed, and this needs it.'))
        elif game.entries[name].gm:
            mistakes.append(
                (path, f"The table {game.entries[name].name} is for the GM only, and players need it here.")
            )
    for path, entry_id, field in actors.dice:
        holder = game.entries.get(entry_id)
        if holder is None or holder.gm or not holder.fields.get(field):
            mistakes.append((path, f'Players need the dice "{entry_id}.{field}" here, and the game gives them none.'))
    yield from (actors.problem(path, message) for path, message in mistakes)
    if mistakes:
        return
    data = GameData(plain_game(game))
    if actors.character and not actors.supplied:
        for seed in range(TRIED_CHARACTERS):
            if cause := _refusal(partial(_try_character, data, seed)):
                yield actors.problem(
                    ("character",), f"{'A character made by chance' if seed else 'A blank sheet'} fails. {cause}"
                )
                return
    for kind in actors.fight["kinds"] if actors.fight else ():
        for entry in game.of_kind(kind):
            if cause := _refusal(partial(_try_fighter, data, entry)):
                yield Problem(entry.place(), f"{entry.id}: This cannot fight as the game declares. {cause}")


def _unsupplied(data: GameData, actors: CompiledActors) -> Iterator[Problem]:
    """The names that neither the package's character nor its actor has."""
    character = games.character_class(data).from_entry(data, {})
    known = [*dir(character), *dir(character.actor())]
    for path, name in actors.supplied:
        if name not in known:
            hint = suggestion(name, known)
            yield actors.problem(path, f'Neither the package\'s Character nor its actor has "{name}".{hint}')


def _refusal(trial: Callable[[], None]) -> str:
    try:
        trial()
    except DiceError as error:
        return str(error)
    return ""


def _try_character(data: GameData, seed: int) -> None:
    """With the seed 0 it is blank. A package's own Python is tried elsewhere."""
    made = Character.generate(data, SeededSource(seed)) if seed else Character.blank(data)
    Character.load(data, made.save())
    made.sheet()
    made.builder()
    made.problems()
    made.actions()


def _try_fighter(data: GameData, entry: Entry) -> None:
    """One round against itself reads all that the fight needs of it."""
    fight = games.fight_class(data)(data)
    for side in (0, 1):
        fight.add(entry.id, 1, side)[0].tracks()
    if fight.PLAYS_ITSELF and not fight.outcome():
        fight.step(SeededSource(0))

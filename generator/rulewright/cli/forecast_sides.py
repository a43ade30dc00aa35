"""Reads a fight from the words of `rulewright forecast`."""

from dataclasses import dataclass, field
from pathlib import Path

from dicewright.characters.character import Character
from dicewright.characters.saves import LONGEST_SAVE, SaveError
from dicewright.combat.fight import Fight
from dicewright.data.gamedata import GameData
from dicewright.dice.sources import whole_number
from dicewright.errors import InputError, either
from dicewright.games import fight_class
from dicewright.lineup import find_fighter, line_up, party
from rulewright.problems import RulewrightError, suggestion

Member = tuple[str | Character, int]


@dataclass
class Sides:
    first: list[Member] = field(default_factory=list)
    second: list[Member] = field(default_factory=list)
    encounter: str | None = None


def read_fight(game: GameData, words: list[str], players: int | None) -> Fight:
    settings = _settings(game, [word for word in words if "=" in word and not _is_file(word)])
    game = game.with_options({name: value for name, value in settings.items() if name in game.options})
    sides = _sides(game, [word for word in words if "=" not in word or _is_file(word)])
    if not (sides.second or sides.encounter):
        raise InputError(f"Say whom to fight. {game.title} has {either(_foes(game), 'and')}.")
    if players is not None or not sides.first:
        sides.first += [(name, 1) for name in party(game, players)]
    switches = {name: value for name, value in settings.items() if name not in game.options}
    return line_up(game, sides.first, sides.second, switches, sides.encounter)


def _foes(game: GameData) -> list[str]:
    kinds = [kind for kind in (*fight_class(game).KINDS, "encounter") if not game.kind(kind)["character"]]
    return [entry["id"] for kind in kinds for entry in game.of_kind(kind)]


def _settings(game: GameData, words: list[str]) -> dict[str, str]:
    known = [*(each.name for each in fight_class(game).SWITCHES), *game.options]
    settings: dict[str, str] = {}
    for name, _, value in (word.partition("=") for word in words):
        if name not in known:
            advice = suggestion(name, known) or f" Choose from {either(known)}."
            raise InputError(f'A fight has no setting "{name}".{advice}')
        if name in settings:
            raise InputError(f"{name} is given twice.")
        settings[name] = value
    return settings


def _sides(game: GameData, words: list[str]) -> Sides:
    """Without a "vs", characters take the first side and everyone else the second."""
    sides = Sides()
    dividers = [place for place, word in enumerate(words) if word.lower() == "vs"]
    if len(dividers) > 1:
        raise InputError('A fight has two sides, so write "vs" once.')
    if dividers:
        sides.first = _members(game, words[: dividers[0]], sides)
        sides.second = _members(game, words[dividers[0] + 1 :], sides)
        return sides
    for who, count in _members(game, words, sides):
        is_character = isinstance(who, Character) or game.kind(find_fighter(game, who)["kind"])["character"]
        (sides.first if is_character else sides.second).append((who, count))
    return sides


def _members(game: GameData, words: list[str], sides: Sides) -> list[Member]:
    members: list[Member] = []
    waiting = iter(words)
    for word in waiting:
        count = whole_number(word)
        name = word if count is None else next(waiting, None)
        if name is None:
            raise InputError(f"{word} of what? A count goes before its name.")
        if encounter := game.find(name, "encounter"):
            if sides.encounter or count is not None:
                raise InputError("Forecast one encounter at a time.")
            sides.encounter = encounter["id"]
        else:
            members.append((_character(game, Path(name)) if _is_file(name) else name, 1 if count is None else count))
    return members


def _is_file(word: str) -> bool:
    return word.lower().endswith(".json")


def _character(game: GameData, path: Path) -> Character:
    try:
        with path.open(encoding="utf-8") as file:
            return fight_class(game).CHARACTER.load(game, file.read(LONGEST_SAVE + 1))
    except OSError as error:
        raise RulewrightError(f"{path}: {error.strerror}.") from None
    except UnicodeError:
        raise RulewrightError(f"{path}: This is not a saved character.") from None
    except SaveError as error:
        raise RulewrightError(f"{path}: {error}") from None

"""Scripted dice, and changed copies of the game."""

import copy

from dicewright import FacesSource, GameData
from dicewright.dice.faces import roll_with
from dicewright.games import procedure


def pool(dice, successes, sixes=0):
    return [6] * sixes + [5] * (successes - sixes) + [1] * (dice - successes)


def damage(dice, total):
    """Damage dice that add up to a total."""
    threes, twos = divmod(total - dice, 2)
    return [5] * threes + [3] * twos + [1] * (dice - threes - twos)


def dice(*groups):
    return FacesSource([face for group in groups for face in group])


def roll(game, name, faces=(), **values):
    return roll_with(lambda source: procedure("force9." + name).roll(game, values, source), faces=list(faces))


def odds(game, name, **values):
    return procedure("force9." + name).odds(game, values)


def edited(game, id, **fields):
    plain = copy.deepcopy(game.plain)
    next(entry for entry in plain["entries"] if entry["id"] == id).update(fields)
    return GameData(plain, game.options)


def without(game, *ids):
    return GameData(game.plain | {"entries": [entry for entry in game.plain["entries"] if entry["id"] not in ids]})

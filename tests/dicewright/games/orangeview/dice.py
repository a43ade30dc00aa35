"""Scripted dice for Orangeview's tests."""

from dicewright.dice.sources import FacesSource
from dicewright.games import procedure

LOW, TEN, HIGH = [1, 1, 2], [3, 3, 4], [6, 6, 5]
HIT, MISS, TIE = HIGH + LOW, LOW + HIGH, TEN + TEN


def roll(game, name, faces=(), **values):
    source = FacesSource(faces)
    result = procedure("orangeview." + name).roll(game, values, source)
    source.finish()
    return result


def odds(game, name, **values):
    return procedure("orangeview." + name).odds(game, values)


def act(fight, who, action, faces=(), /, **values):
    return fight.act(action, values, FacesSource(faces), who)

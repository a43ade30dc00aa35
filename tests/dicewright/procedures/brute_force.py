"""Odds found the slow way, by rolling a rule on every sequence of faces."""

from collections import Counter
from fractions import Fraction

from dicewright import Source


class NeedsDie(Exception):
    pass


class GivenFaces(Source):
    def __init__(self, faces):
        self.faces = iter(faces)

    def roll(self, count, sides):
        faces = [next(self.faces, None) for _ in range(count)]
        if None in faces:
            raise NeedsDie(sides)
        return faces


def brute_force(roll):
    """The chance of each thing that `roll(source)` returns."""
    chances = Counter()
    waiting = [((), 1)]
    while waiting:
        faces, ways = waiting.pop()
        try:
            chances[roll(GivenFaces(faces))] += Fraction(1, ways)
        except NeedsDie as needed:
            sides = needed.args[0]
            waiting += [((*faces, face), ways * sides) for face in range(1, sides + 1)]
    return dict(chances)


def chances(odds):
    return {outcome: Fraction(weight, odds.total) for outcome, weight in odds.weights.items()}

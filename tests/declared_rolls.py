"""Games made of declared rolls, for tests and benchmarks."""

import textwrap

from dicewright import GameData, games
from rulewright.source.plain import plain_game
from tests.scratch import GAME, Scratch
from tests.support import ROOT

TWELVE = (ROOT / "tests" / "cases" / "rolls.yaml").read_text()


def with_rolls(project, rolls):
    """Give the tiny game these rolls, in place of any that it has."""
    text = textwrap.dedent(rolls).strip("\n")
    if "rolls:" not in text:
        text = "rolls:\n" + textwrap.indent(text, "  ")
    project.write("data/tiny/game.yaml", f"{GAME}{text}\n")
    return project


class Rolls:
    """A project's game, with its procedures by their short names."""

    def __init__(self, project):
        self.game = GameData(plain_game(project.game()))
        self.procedures = {each.id.partition(".")[2]: each for each in games.procedures_of(self.game)}

    @classmethod
    def made_in(cls, folder, rolls):
        return cls(with_rolls(Scratch.tiny(folder), rolls))

    def roll(self, name, source=None, /, **inputs):
        return self.procedures[name].roll(self.game, inputs, source)

    def odds(self, name, /, **inputs):
        return self.procedures[name].odds(self.game, inputs)

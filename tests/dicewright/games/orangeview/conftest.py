import copy

import pytest

from dicewright import GameData


@pytest.fixture(scope="session")
def game(plain_games):
    return GameData(plain_games["orangeview"])


@pytest.fixture
def changed(game):
    """The game as homebrew might leave it: changed(rifle=None, rules={"points": 40})."""

    def change(**entries):
        plain = copy.deepcopy(game.plain)
        edits = {name.replace("_", "-"): fields for name, fields in entries.items()}
        plain["entries"] = [each for each in plain["entries"] if edits.get(each["id"], {}) is not None]
        for each in plain["entries"]:
            each.update(edits.get(each["id"], {}))
        return GameData(plain)

    return change

import pytest

from dicewright import GameData


@pytest.fixture(scope="session")
def game(plain_games):
    return GameData(plain_games["force9"])

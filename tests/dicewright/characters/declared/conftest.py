import pytest

from tests.declared_actors import barrow, ready_made


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    return barrow(tmp_path_factory.mktemp("barrow"))


@pytest.fixture
def odo(game):
    return ready_made(game)

"""Dice that are asked for ahead."""

import importlib.util

from dicewright import SeededSource
from tests.support import ROOT


def test_every_die_that_is_read_ahead_is_used_once():
    # The package around it needs a browser.
    spec = importlib.util.spec_from_file_location("crowd", ROOT / "pyscript/widgets/tracker/crowd.py")
    crowd = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(crowd)
    crowd.SECURE = SeededSource(1)
    dice = crowd.ManyDice()
    count = crowd.FEW_ROLLS + crowd.READ_AHEAD + 1
    rolled = [dice.roll(1, 1000)[0] for _ in range(count)]
    assert sorted(rolled) == sorted(SeededSource(1).roll(count, 1000))
    assert set(dice.roll(50, 2)) == {1, 2}

"""Actions that pick among things, and what follows an action."""

import pytest

from dicewright import FacesSource, GameData, InputError
from dicewright.rules import action
from dicewright.rules.characters import Pick

GAME = GameData({"id": "bare", "title": "Bare", "options": [], "entries": []})
TOOLS = [{"id": "awl", "name": "Awl"}, {"id": "saw", "name": "Saw"}]


@action("Pack")
def pack(bag, main, lent, spare):
    return " ".join(tool["name"] if tool else "none" for tool in [main, lent, *spare])


@action("Saw", unit="inches")
def saw(plank, dice):
    return dice.pool("Saw", 1).total()


@pytest.mark.parametrize(
    ("values", "verdict"),
    [({}, "Saw none"), ({"main": "Awl", "spare": "saw,awl,saw"}, "Awl none Saw Awl"), ({"lent": "awl"}, "Saw Awl")],
)
def test_a_pick_hands_over_the_thing_itself(values, verdict):
    inputs = [
        Pick("main", "Main", TOOLS, TOOLS[1]),
        Pick("lent", "Lent", TOOLS, nobody=True),
        Pick("spare", "Spare", TOOLS, many=True),
    ]
    packing = pack.on([], *inputs)
    assert packing.roll(GAME, values).verdict == verdict
    with pytest.raises(InputError, match="main cannot be"):
        packing.roll(GAME, {"main": "axe"})


def test_what_follows_an_action_is_done_after_a_roll_and_not_for_its_odds():
    told = []
    sawing = saw.on("plank", then=lambda result: told.append(result.verdict))
    assert sawing.odds(GAME, {}).max() == 6
    sawing.roll(GAME, {}, FacesSource([3]))
    assert told == ["3 inches"]

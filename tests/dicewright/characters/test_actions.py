"""An action is a plain function, whose parameters are its inputs."""

import pytest

from dicewright import FacesSource, GameData, InputError
from dicewright.rules import Input, Result
from dicewright.rules.characters import Action, Pick

GAME = GameData({"id": "bare", "title": "Bare", "options": [], "entries": []})
TOOLS = [{"id": "awl", "name": "Awl"}, {"id": "saw", "name": "Saw"}]


def names(tools):
    return " ".join(tool["name"] if tool else "none" for tool in tools)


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
    action = Action("pack", "Pack", lambda main, lent, spare: names([main, lent, *spare]), inputs)
    assert (action.roll(GAME, values).verdict, action.calculates) == (verdict, True)
    with pytest.raises(InputError, match="main cannot be"):
        action.roll(GAME, {"main": "axe"})


def test_an_action_with_a_unit_rolls_and_has_odds():
    def saw(dice, effort):
        return Result("", total=dice.pool("Saw", 1).total() + effort)

    action = Action("saw", "Saw", saw, [Input("effort", "Effort", default=2)], unit="inches")
    result = action.roll(GAME, {}, FacesSource([3]))
    assert (result.verdict, result.groups[0].faces, action.odds(GAME, {"effort": 1}).max()) == ("5 inches", [3], 7)

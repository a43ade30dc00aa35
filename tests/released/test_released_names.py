"""The Python names that a release's manual shows stay where its readers import them from."""

from pkgutil import resolve_name

import pytest

SHOWN_IN_0_1_0 = {
    "dicewright": "roll odds parse percent GameData SeededSource FacesSource Distribution"
    " DiceError NotationError LimitError FacesError InputError",
    "dicewright.forecast": "Forecast",
    "dicewright.lineup": "line_up opponents party",
    "dicewright.tables": "roll_table table_odds",
    "dicewright.games": "load procedure",
    "dicewright.games.force9.character": "Character",
    "dicewright.games.force9.fight": "Fight",
    "dicewright.games.orangeview.character": "Character",
    "dicewright.games.orangeview.fight": "Fight",
    "rulewright.source": "load",
    "rulewright.source.plain": "plain_game",
}


@pytest.mark.parametrize("module", SHOWN_IN_0_1_0)
def test_each_name_can_still_be_called(module):
    for name in SHOWN_IN_0_1_0[module].split():
        assert callable(resolve_name(f"{module}:{name}"))

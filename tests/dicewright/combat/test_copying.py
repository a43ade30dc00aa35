"""A combatant is copied whole, whatever a game puts in it."""

from dicewright.characters import saves
from dicewright.combat.combatant import Combatant


class Packhorse(Combatant):
    SHAPE = {"load": saves.maybe(saves.list_of(saves.text(), 9))}  # noqa: RUF012
    load = None


def test_a_copy_has_attributes_that_were_set_later_and_shares_no_saved_list():
    horse = Packhorse(1, 0, "Dobbin", None, None)
    horse.load = None
    assert vars(horse.copy()) == vars(horse)
    horse.load = ["salt"]
    horse.copy().load.append("rope")
    horse.rider = "Ida"
    assert (horse.load, vars(horse.copy())) == (["salt"], vars(horse))
